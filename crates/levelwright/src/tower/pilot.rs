//! Turns a choice of platforms into the inputs that hop along them.

use super::flight::Flight;
use super::frame::Frame;
use super::layout::Ledge;
use super::{Edges, Input, Jump, Layer, Steer};

/// One input, held for some ticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Held {
    pub input: Input,
    pub ticks: u32,
}

/// Keeps track of where the simulation will have the player at each landing.
#[derive(Clone, Debug)]
pub(super) struct Pilot {
    /// Near the last platform, so it may be just outside a world that wraps.
    x: i64,
    tick: u64,
    pub front: Layer,
}

impl Held {
    pub fn each_tick(&self) -> impl Iterator<Item = Input> + use<> {
        std::iter::repeat_n(self.input, self.ticks as usize)
    }
}

impl Pilot {
    pub fn new(x: i64) -> Self {
        Self { x, tick: 0, front: Layer::Front }
    }

    /// Hops to the middle of a platform that is `rise` higher. `lap` says which way round to go.
    pub fn hop(
        &mut self,
        frame: &Frame,
        flight: &Flight,
        (target, lap): (&Ledge, i64),
        rise: i64,
        inputs: &mut Vec<Held>,
    ) {
        let ticks = flight.landing(rise).unwrap_or(0);
        self.tick += ticks as u64;
        let distance = target.path.x_at(self.tick) + lap - self.x;
        let (hold, covered) = flight.nearest_stop(distance.abs(), ticks);
        self.x += distance.signum() * covered - lap;
        if frame.edges == Edges::Walls {
            self.x = frame.confine(self.x);
        }

        let steer = if distance < 0 { Steer::Left } else { Steer::Right };
        let swap_at = if target.layer == self.front { usize::MAX } else { frame.swap_ticks };
        self.front = target.layer;
        let mut tick = 0;
        while tick < ticks {
            let jump = tick == 0 && frame.jump == Jump::Button;
            let input = Input {
                steer: if tick < hold { steer } else { Steer::None },
                jump,
                swap: tick == swap_at,
            };
            let next_change = |at: usize| if at > tick { at } else { ticks };
            let end = if jump || input.swap {
                tick + 1
            } else {
                next_change(hold).min(next_change(swap_at)).min(ticks)
            };
            inputs.push(Held { input, ticks: (end - tick) as u32 });
            tick = end;
        }
    }
}
