//! What is drawn once for a level, and then decides each of its spawns.

use super::tuning::Tuning;
use crate::Draws;
use crate::tower::level::Falling;
use crate::tower::movement::World;

pub(super) struct Mix {
    /// In the order of `Method::ALL`.
    pub weights: [u64; 5],
    pub swap_chance: i64,
    pub fork_chance: i64,
    pub falling: Falling,
}

impl Mix {
    /// Generator 1's levels rest on the names of these draws.
    #[inline]
    pub fn draw(world: &World, tuning: &Tuning, level: u64, draws: Draws) -> Self {
        let weight = |index: usize| {
            tuning.weights[index].draw(level, draws.named("weight").at(index as u64))
        };
        let ticks = |milliseconds: i64| world.setup.whole_ticks(milliseconds as f64 / 1000.0);
        Self {
            weights: std::array::from_fn(|index| weight(index).cast_unsigned()),
            swap_chance: tuning.swap_chance.draw(level, draws.named("swap chance")),
            fork_chance: tuning.fork_chance.draw(level, draws.named("fork chance")),
            falling: Falling {
                hold_ticks: ticks(tuning.hold_milliseconds.draw(level, draws.named("hold"))),
                return_ticks: tuning
                    .return_milliseconds
                    .as_ref()
                    .map(|time| ticks(time.draw(level, draws.named("return")))),
            },
        }
    }
}
