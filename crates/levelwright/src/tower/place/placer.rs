//! All that shapes the levels of one set of rules.

use std::sync::Arc;

use super::reach::Reach;
use super::tuning::{CellRange, Tuning};
use crate::tower::movement::World;
use crate::tower::units::Length;
use crate::{Draws, Seed};

#[derive(Debug)]
pub(crate) struct Placer {
    pub world: Arc<World>,
    pub reach: Reach,
    pub tuning: Tuning,
}

impl Placer {
    /// Where `level` starts and the one below ends. It reads no tuning, so no overlay can move it.
    pub fn join_x(&self, seed: Seed, level: u64) -> Length {
        let spread = self.reach.join_spread.cells();
        let offset =
            CellRange { low: -spread, high: spread }.draw(Draws::new(seed, level).named("join"));
        (self.world.width / 2).on_grid() + offset.length()
    }
}
