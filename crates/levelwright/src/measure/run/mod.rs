//! Measuring how the player moves sideways.

mod excerpts;
mod gaps;
mod moves;
mod replay;
mod search;

pub(super) use moves::{Moves, note_take_off_speeds};
pub(super) use replay::{half_second_distance, worst_miss};
pub(super) use search::fit;
