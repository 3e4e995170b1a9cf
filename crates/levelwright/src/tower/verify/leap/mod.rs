//! Generator 2's guarantee for one hop: every player in the margin makes it, from any landing.

mod approach;
mod ends;
mod flights;
mod gate;
mod guarantee;
mod pickups;
mod player;
mod search;
mod stretches;
mod tables;

pub(super) use search::Leaps;
pub(crate) use tables::Tables;
