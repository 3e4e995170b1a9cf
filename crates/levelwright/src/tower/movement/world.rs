//! All that is the same at every level, in the simulation's integers.

use super::body::{Body, Footing};
use super::details::{Movement, Steering};
use super::envelope::Envelope;
use super::physics::Physics;
use super::setup::{Edges, Jump, Setup};
use crate::tower::units::{Length, Speed};

/// No revision or pack can change any of it, which is why levels under different rules still join.
#[derive(Clone, Debug)]
pub(crate) struct World {
    /// The same in the rules' units, for users.
    pub setup: Setup,
    /// Generator 1 has none, since its setup says it all.
    pub movement: Option<Movement>,
    /// What one of the rules' units is as a [`Length`]: a power of ten.
    pub scale: i64,
    pub ticks_per_kilosecond: i64,
    pub physics: Physics,
    /// The physics with the margin taken off. Every hop must work under both.
    pub weak_physics: Physics,
    /// Generator 1 has none, since it promises only those two.
    pub envelope: Option<Envelope>,
    pub jump: Jump,
    /// Of a standing, fully held jump.
    pub jump_height: Length,
    /// Of the highest jump that the guarantees allow for. Generator 1 allows for none above the declared.
    pub highest_jump: Length,
    pub width: Length,
    pub edges: Edges,
    pub view_height: Length,
    pub camera_height: Length,
    pub layers: u8,
    pub player_half_width: Length,
    pub player_height: Length,
    /// How many ticks late a press or a release may be.
    pub input_window_ticks: usize,
    /// The ticks that a double tap takes.
    pub swap_ticks: usize,
}

impl World {
    /// A length in the rules' units.
    #[inline]
    pub fn in_units(&self, length: Length) -> f64 {
        length.0 as f64 / self.scale as f64
    }

    #[inline]
    pub fn length(&self, units: f64) -> Length {
        Length((units * self.scale as f64).round() as i64)
    }

    /// A speed that is given in units a second.
    pub fn speed(&self, each_second: f64) -> Speed {
        Speed(self.length(each_second / self.setup.ticks_per_second).0)
    }

    /// How much of the view is always above the player's feet.
    #[inline]
    pub fn view_above(&self) -> Length {
        self.view_height - self.camera_height
    }

    /// How far under the top of a launch or a boost the player may start to steer for the landing. From
    /// there on, all that they can land on is in view.
    pub fn lead(&self) -> Length {
        self.view_above().min(2 * self.jump_height)
    }

    /// The ticks in the five seconds that a player may have to wait for a safe take-off.
    pub fn longest_wait(&self) -> usize {
        (self.ticks_per_kilosecond / 200) as usize
    }

    /// For what only generator 2's levels come to.
    #[inline]
    pub fn envelope(&self) -> &Envelope {
        self.envelope.as_ref().expect("generator 2's worlds have one")
    }

    #[inline]
    pub fn steering(&self) -> Steering {
        self.movement.as_ref().map_or(Steering::Keys, |movement| movement.steering)
    }

    /// How far above a platform a jump carries the player's head.
    #[inline]
    pub fn headroom(&self) -> Length {
        self.highest_jump + self.player_height
    }

    /// What to add to a sideways distance to go the shorter way round a world that wraps.
    #[inline]
    pub fn wrap_offset(&self, distance: Length) -> Length {
        match self.edges {
            Edges::Wrap if 2 * distance > self.width => -self.width,
            Edges::Wrap if 2 * distance < -self.width => self.width,
            _ => Length::ZERO,
        }
    }

    /// How far apart two places are, the shorter way round.
    #[inline]
    pub fn apart(&self, a: Length, b: Length) -> Length {
        let distance = (a - b).abs();
        if self.edges == Edges::Walls {
            return distance;
        }
        let distance =
            if distance > self.width { Length(distance.0 % self.width.0) } else { distance };
        distance.min(self.width - distance)
    }

    /// Brings a place back into a world that wraps.
    #[inline]
    pub fn wrap(&self, x: Length) -> Length {
        if self.edges == Edges::Walls {
            return x;
        }
        // Once round is nearly always enough, and is far cheaper than a division.
        let x = x + self.width * (i64::from(x < Length::ZERO) - i64::from(x >= self.width));
        if (Length::ZERO..self.width).contains(&x) {
            x
        } else {
            Length(x.0.rem_euclid(self.width.0))
        }
    }

    /// The way from one place to another, the shorter way round.
    #[inline]
    pub fn way(&self, from: Length, to: Length) -> Length {
        to - from + self.wrap_offset(to - from)
    }

    /// The footing of a player who has landed.
    #[inline]
    pub fn footing_after_landing(&self) -> Footing {
        if self.jump == Jump::Button { Footing::Ground } else { Footing::Air }
    }

    /// One tick of the player's motion sideways, with the world's edges.
    #[inline]
    pub fn run(&self, body: &mut Body, tilt: i64, footing: Footing) {
        self.physics.run.step(body, tilt, footing);
        let x = self.confine(body.x);
        if x != body.x && self.edges == Edges::Walls {
            body.vx = Speed::ZERO;
        }
        body.x = x;
    }

    /// Where a player who heads for `x` ends up.
    #[inline]
    pub fn confine(&self, x: Length) -> Length {
        match self.edges {
            Edges::Wrap => self.wrap(x),
            Edges::Walls => x.max(self.player_half_width).min(self.width - self.player_half_width),
        }
    }
}
