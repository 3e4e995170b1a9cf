//! Measuring how the player moves up and down.

mod bonus;
mod kinds;
mod release;
mod replay;
mod search;
mod table;

pub(super) use bonus::{with_run_bonus, worst_running_miss};
pub(super) use kinds::Jumps;
pub(super) use release::with_release;
pub(super) use replay::worst_miss;
pub(super) use search::fit;
