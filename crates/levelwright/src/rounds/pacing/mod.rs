//! Generator 2's order of modes and tiers.

mod keys;

pub(crate) use keys::PacingRules;
