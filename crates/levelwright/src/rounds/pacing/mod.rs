//! Generator 2's order of modes and tiers. Any level's are found from the few levels around it.

mod changes;
mod debuts;
mod deck;
mod fitting;
mod keys;
mod layout;
mod modes;
mod order;
mod tiers;

pub(crate) use changes::changes;
pub(crate) use keys::{Limit, PacingRules};
pub(crate) use layout::ONE;
pub(crate) use modes::ModeOrder;
pub(crate) use order::{Lotteries, Pacing};
