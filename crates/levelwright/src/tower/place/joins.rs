//! Where two levels meet.

use super::tuning::CellRange;
use crate::tower::movement::World;
use crate::tower::units::Length;
use crate::{Draws, Seed};

/// Where `level` starts and the one below ends, within `spread` of the world's middle. It reads no
/// tuning, so no overlay can move it.
pub(super) fn join_x(world: &World, spread: Length, seed: Seed, level: u64) -> Length {
    let spread = spread.cells();
    let offset =
        CellRange { low: -spread, high: spread }.draw(Draws::new(seed, level).named("join"));
    (world.width / 2).on_grid() + offset.length()
}
