//! Generator 2's order of modes and tiers. Any level's are found from the few levels around it.

mod debuts;
mod deck;
mod keys;
mod modes;
mod order;
mod tiers;

pub(crate) use deck::ONE;
pub(crate) use keys::{Limit, PacingRules};
pub(crate) use modes::ModeOrder;
pub(crate) use order::{Lotteries, Pacing};
