//! A bot's feel for jumping: when it will come down to a height.

use crate::tower::{Body, Length, World};

/// For each tick of a fully held jump, the highest that the feet will be from then on.
#[derive(Clone, Debug, Default)]
pub(super) struct Fall {
    heights: Vec<Length>,
    /// How many of them are over.
    past: usize,
}

impl Fall {
    /// The rest of the jump, launch or boost that the player is in, down to `bottom`.
    pub fn foresee(&mut self, world: &World, mut body: Body, bottom: Length) {
        let physics = &world.physics;
        let (mut apex, mut rising) = (body.y, 1);
        physics.fly(&mut body, true);
        while body.y >= apex {
            (apex, rising) = (body.y, rising + 1);
            physics.fly(&mut body, true);
        }
        self.forget();
        self.heights.resize(rising, apex);
        while body.y >= bottom && self.heights.len() < 20_000 {
            self.heights.push(body.y);
            physics.fly(&mut body, true);
        }
    }

    /// A whole jump from height 0. A run may raise a jump or lower it, and this is the lower.
    pub fn of_a_jump(world: &World) -> Self {
        let launch = world.physics.lift.least_launch_speed();
        let mut fall = Self::default();
        fall.foresee(world, Body { vy: launch, launch, ..Body::default() }, Length::ZERO);
        fall
    }

    #[inline]
    pub fn pass_a_tick(&mut self) {
        self.past += 1;
    }

    pub fn forget(&mut self) {
        self.heights.clear();
        self.past = 0;
    }

    pub fn is_known(&self) -> bool {
        self.past < self.heights.len()
    }

    pub fn apex(&self) -> Length {
        self.heights[self.past]
    }

    /// The ticks until the feet come down through a height, if they will be that high.
    #[inline]
    pub fn ticks_to(&self, height: Length) -> Option<u64> {
        let rest = &self.heights[self.past..];
        (self.apex() >= height).then(|| rest.partition_point(|&it| it >= height) as u64)
    }
}
