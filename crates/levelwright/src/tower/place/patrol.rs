//! The motion of a platform or an enemy that goes from side to side.

use crate::Draws;
use crate::tower::level::ExactMotion;
use crate::tower::movement::World;
use crate::tower::units::{Cells, Length};

/// It goes `sweep` to each side of `x`, and covers `each_second` in a second.
pub(crate) fn patrol(
    world: &World,
    x: Length,
    sweep: Length,
    each_second: Cells,
    phase: Draws,
) -> ExactMotion {
    let one_way_ticks = (2 * sweep).cells().0 * world.ticks_per_kilosecond / (1000 * each_second.0);
    let period = 2 * one_way_ticks.clamp(1, i64::from(ExactMotion::MAX_PERIOD) / 2) as u32;
    let phase = phase.below(period.into()) as u32;
    ExactMotion { left: x - sweep, right: x + sweep, period, phase }
}
