//! One tick of the player's motion.

use super::setup::Integrator;
use crate::tower::units::{Acceleration, Length, Speed};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Physics {
    pub gravity: Acceleration,
    pub fall_gravity: Acceleration,
    pub max_fall_speed: Option<Speed>,
    pub jump_speed: Speed,
    pub run_speed: Speed,
    pub run_acceleration: Option<Acceleration>,
    pub integrator: Integrator,
}

/// `x` is the player's centre and `y` their feet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Body {
    pub x: Length,
    pub y: Length,
    pub vx: Speed,
    pub vy: Speed,
}

impl Physics {
    /// One tick sideways. `direction` is -1, 0 or 1.
    #[inline]
    pub fn run(&self, body: &mut Body, direction: i64) {
        let (before, wanted) = (body.vx, direction * self.run_speed);
        body.vx = match self.run_acceleration.map(Acceleration::over_one_tick) {
            Some(most) => before + (wanted - before).max(-most).min(most),
            None => wanted,
        };
        let lags = self.run_acceleration.is_some() && self.integrator == Integrator::PositionFirst;
        body.x += (if lags { before } else { body.vx }).over_one_tick();
    }

    /// One tick in the air.
    #[inline]
    pub fn fly(&self, body: &mut Body) {
        let before = body.vy;
        let gravity = if before > Speed::ZERO { self.gravity } else { self.fall_gravity };
        body.vy -= gravity.over_one_tick();
        if let Some(fastest) = self.max_fall_speed {
            body.vy = body.vy.max(-fastest);
        }
        let lags = self.integrator == Integrator::PositionFirst;
        body.y += (if lags { before } else { body.vy }).over_one_tick();
    }

    /// The feet's height at each tick of a jump, from take-off until they are back down.
    pub fn jump(self) -> impl Iterator<Item = Length> {
        let take_off = Body { vy: self.jump_speed, ..Body::default() };
        let next = move |&(mut body): &Body| {
            (body.y > Length::ZERO || body.vy == self.jump_speed).then(|| {
                self.fly(&mut body);
                body
            })
        };
        std::iter::successors(Some(take_off), next).map(|body| body.y)
    }

    pub fn jump_height(self) -> Length {
        self.jump().max().unwrap_or_default()
    }

    /// The same physics for a player whose jump is lower, and whose run is slower, by these shares.
    pub fn weakened(self, less_jump: f64, less_run: f64) -> Self {
        let less = |value: i64, share: f64| ((value as f64 * (1.0 - share)) as i64).max(1);
        let height = Length(less(self.jump_height().0, less_jump));
        // A jump made of ticks has no formula for its height, so bisect for the fastest take-off
        // that stays under.
        let (mut under, mut over) = (1_i64, self.jump_speed.0 + 1);
        while over - under > 1 {
            let speed = under.midpoint(over);
            let stays_under = Self { jump_speed: Speed(speed), ..self }.jump_height() <= height;
            *(if stays_under { &mut under } else { &mut over }) = speed;
        }
        Self {
            jump_speed: Speed(under),
            run_speed: Speed(less(self.run_speed.0, less_run)),
            run_acceleration: self.run_acceleration.map(|it| Acceleration(less(it.0, less_run))),
            ..self
        }
    }
}
