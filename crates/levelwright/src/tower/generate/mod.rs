//! Builds a level that is beatable by construction.
//!
//! A level is a ladder of rungs, each of one or two platforms at one height. Every platform of a
//! rung can be reached from every platform of the rung below, at any phase of their motion.

mod items;
mod ladder;
mod reach;
mod rung;

pub(super) use reach::Reach;

use super::frame::{Frame, GRAIN, whole_ticks};
use super::layout::{Layout, Path};
use super::{Falling, TowerGame};
use crate::{Dial, Draws, Place, Seed};

/// A path's period is at most this, which keeps its arithmetic inside 64 bits.
pub(super) const MAX_PERIOD: u32 = 500_000;

pub(super) fn layout(game: &TowerGame, place: Place) -> Layout {
    let (tuning, draws) = (&game.tuning, place.draws());
    let ticks = |time: &Dial, draws| {
        whole_ticks(time.draw(place.level, draws) as f64 / 1000.0, &game.frame.setup) as u32
    };
    let exit_x = join_x(game, place.seed, place.level + 1);
    let falling = Falling {
        hold_ticks: ticks(&tuning.hold_time, draws.named("hold")),
        return_ticks: tuning.return_time.map(|time| ticks(&time, draws.named("return"))),
    };
    let (ledges, rungs) = ladder::build(game, place, exit_x, falling);
    let mut layout = Layout {
        height: rungs[rungs.len() - 1].y + game.reach.highest_gap,
        exit_x,
        items: Vec::with_capacity(ledges.len() / 2),
        ledges,
    };
    items::add_pickups(game, place, &mut layout);
    items::add_enemies(game, place, &rungs, &mut layout);
    layout
}

/// Where `level` starts and the one below ends. No overlay can move it.
pub(super) fn join_x(game: &TowerGame, seed: Seed, level: u64) -> i64 {
    let spread = game.reach.join_spread / GRAIN;
    let offset = Draws::new(seed, level).named("join").integer(-spread..=spread);
    on_grid(game.frame.width / 2) + offset * GRAIN
}

/// Rounds towards zero.
#[inline]
const fn on_grid(length: i64) -> i64 {
    length / GRAIN * GRAIN
}

/// A path of `sweep` to each side of `x`, at a speed in grains a second.
fn patrol(frame: &Frame, x: i64, sweep: i64, speed: i64, phase: Draws) -> Path {
    let one_way = 2 * sweep / GRAIN * frame.ticks_per_kilosecond / (1000 * speed);
    let period = 2 * one_way.clamp(1, i64::from(MAX_PERIOD) / 2) as u32;
    Path { left: x - sweep, right: x + sweep, period, phase: phase.below(period.into()) as u32 }
}
