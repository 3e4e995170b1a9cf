//! Generator 1's placing. Released levels rest on it, so nothing here may change a level.
//!
//! A level is a stack of rows, each of one or two platforms at one height. Every platform of a row
//! can be reached from every platform of the row below, at any phase of their motion, by a hop that
//! starts and ends at rest near a platform's middle.

mod items;
mod jump_table;
mod placer;
mod platforms;
mod reach;
mod row;

pub(crate) use reach::Reach;

use super::tuning::Tuning;
use crate::Place;
use crate::tower::level::ExactLevel;
use crate::tower::movement::World;
use placer::Placer;

pub(super) fn level(world: &World, reach: &Reach, tuning: &Tuning, place: Place) -> ExactLevel {
    let placer = Placer { world, reach, tuning };
    let exit_x = placer.join_x(place.seed, place.level + 1);
    let (platforms, rows) = platforms::build(&placer, place, exit_x);
    let mut level = ExactLevel {
        height: rows[rows.len() - 1].y + reach.highest_gap,
        exit_x,
        items: Vec::with_capacity(platforms.len() / 2),
        platforms,
        ..ExactLevel::default()
    };
    items::add_pickups(&placer, place, &mut level);
    items::add_enemies(&placer, place, &rows, &mut level);
    level
}
