//! The `[pacing]` table.

use serde::Deserialize;

/// Limits on the order of modes and tiers. One that you leave out gives way to the weights.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(deny_unknown_fields))]
pub(crate) struct PacingRules {
    /// The most levels in a row that have one mode. The default is 2.
    pub max_repeats: Option<u64>,
    /// Whether a mode or variant comes at the level where it opens. The default is true.
    pub debut: Option<bool>,
    /// The most places in the list of tiers between one level and the next. The default is 1.
    pub max_tier_step: Option<u64>,
    /// The most levels in a row that lack an open mode. The default is 22.
    pub max_absence: Option<u64>,
}
