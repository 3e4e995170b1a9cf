//! Builds a level that is beatable by construction.
//!
//! A level is a stack of rows, each of one or two platforms at one height. Every platform of a row
//! can be reached from every platform of the row below, at any phase of their motion.
//! docs/architecture.md has the whole argument.

mod items;
mod jump_table;
mod patrol;
mod placer;
mod platforms;
mod reach;
mod row;
mod tuning;

pub(crate) use placer::Placer;
pub(crate) use reach::Reach;
pub(crate) use tuning::{CellDial, ItemKind, MILLION, Patrol, Tuning};

use super::level::{ExactLevel, LevelData};
use crate::Place;

impl Placer {
    pub fn exact_level(&self, place: Place) -> ExactLevel {
        let exit_x = self.join_x(place.seed, place.level + 1);
        let (platforms, rows) = platforms::build(self, place, exit_x);
        let mut level = ExactLevel {
            height: rows[rows.len() - 1].y + self.reach.highest_gap,
            exit_x,
            items: Vec::with_capacity(platforms.len() / 2),
            platforms,
        };
        items::add_pickups(self, place, &mut level);
        items::add_enemies(self, place, &rows, &mut level);
        level
    }

    pub fn level_data(&self, place: Place) -> LevelData {
        self.exact_level(place).to_data(&self.world, |item| self.tuning.kind_of(item))
    }
}
