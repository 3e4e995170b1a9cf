//! Turns a choice of platforms into the inputs that hop along them.

use super::flight::Flight;
use super::input::{HeldInput, Input, Steer};
use crate::tower::level::{ExactPlatform, Layer};
use crate::tower::movement::{Edges, Jump, World};
use crate::tower::units::Length;

/// Keeps track of where the simulation will have the player at each landing.
#[derive(Clone, Debug)]
pub(crate) struct Pilot {
    /// Near the last platform, so it may be just outside a world that wraps.
    x: Length,
    tick: u64,
    pub front: Layer,
}

impl Pilot {
    pub fn new(x: Length) -> Self {
        Self { x, tick: 0, front: Layer::Front }
    }

    /// Hops to the middle of a platform that is `rise` higher. `wrap_offset` says which way round to go.
    pub fn hop(
        &mut self,
        world: &World,
        flight: &Flight,
        (target, wrap_offset): (&ExactPlatform, Length),
        rise: Length,
        inputs: &mut Vec<HeldInput>,
    ) {
        let ticks = flight.landing(rise).unwrap_or(0);
        self.tick += ticks as u64;
        let distance = target.motion.x_at(self.tick) + wrap_offset - self.x;
        let (hold, covered) = flight.nearest_stop(distance.abs(), ticks);
        self.x += distance.0.signum() * covered - wrap_offset;
        if world.edges == Edges::Walls {
            self.x = world.confine(self.x);
        }

        let steer = if distance < Length::ZERO { Steer::Left } else { Steer::Right };
        let swap_at = if target.layer == self.front { usize::MAX } else { world.swap_ticks };
        self.front = target.layer;
        let mut tick = 0;
        while tick < ticks {
            let jump = tick == 0 && world.jump == Jump::Button;
            let input = Input {
                steer: if tick < hold { steer } else { Steer::None },
                jump,
                swap: tick == swap_at,
                ..Input::default()
            };
            let next_change = |at: usize| if at > tick { at } else { ticks };
            let end = if jump || input.swap {
                tick + 1
            } else {
                next_change(hold).min(next_change(swap_at)).min(ticks)
            };
            inputs.push(HeldInput { input, ticks: (end - tick) as u32 });
            tick = end;
        }
    }
}
