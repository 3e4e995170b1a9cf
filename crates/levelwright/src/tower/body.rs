//! One tick of the player's motion, in integers.

use serde::Serialize;

use super::Integrator;

/// Speeds are per tick and accelerations per tick².
#[derive(Clone, Copy, Debug, Serialize)]
pub(super) struct Physics {
    pub gravity: i64,
    pub fall_gravity: i64,
    pub max_fall_speed: Option<i64>,
    pub jump_speed: i64,
    pub run_speed: i64,
    pub run_acceleration: Option<i64>,
    pub integrator: Integrator,
}

/// `x` is the player's centre and `y` their feet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Body {
    pub x: i64,
    pub y: i64,
    pub vx: i64,
    pub vy: i64,
}

impl Physics {
    /// `direction` is -1, 0 or 1.
    #[inline]
    pub fn run(&self, body: &mut Body, direction: i64) {
        let (before, wanted) = (body.vx, direction * self.run_speed);
        body.vx = match self.run_acceleration {
            Some(most) => before + (wanted - before).max(-most).min(most),
            None => wanted,
        };
        let lags = self.run_acceleration.is_some() && self.integrator == Integrator::PositionFirst;
        body.x += if lags { before } else { body.vx };
    }

    #[inline]
    pub fn fly(&self, body: &mut Body) {
        let before = body.vy;
        body.vy -= if before > 0 { self.gravity } else { self.fall_gravity };
        if let Some(fastest) = self.max_fall_speed {
            body.vy = body.vy.max(-fastest);
        }
        body.y += if self.integrator == Integrator::PositionFirst { before } else { body.vy };
    }

    /// The feet's height at each tick of a jump, from take-off until they are back down.
    pub fn jump(self) -> impl Iterator<Item = i64> {
        let take_off = Body { vy: self.jump_speed, ..Body::default() };
        let next = move |&(mut body): &Body| {
            (body.y > 0 || body.vy == self.jump_speed).then(|| {
                self.fly(&mut body);
                body
            })
        };
        std::iter::successors(Some(take_off), next).map(|body| body.y)
    }

    pub fn jump_height(self) -> i64 {
        self.jump().max().unwrap_or(0)
    }
}
