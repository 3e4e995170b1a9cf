//! One tick of the player's motion sideways.

use super::body::{Body, FULL_TILT, Footing};
use super::setup::Integrator;
use crate::tower::units::{Acceleration, Fraction, Speed};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Run {
    pub ground: ExactRunning,
    pub air: ExactRunning,
    pub rest_speed: Speed,
    pub integrator: Integrator,
}

/// A rate that is missing is instant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ExactRunning {
    pub speed: Speed,
    pub speed_up: Option<ExactRate>,
    pub coast: Option<ExactRate>,
    pub turn: Option<ExactRate>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ExactRate {
    pub acceleration: Acceleration,
    /// The share of the difference in speed that one tick takes away.
    pub drag: Fraction,
}

impl ExactRate {
    /// Whether it never changes the speed.
    pub fn is_zero(self) -> bool {
        self.acceleration.0 == 0 && self.drag.0 == 0
    }
}

impl Run {
    #[inline(always)]
    pub fn on(&self, footing: Footing) -> &ExactRunning {
        match footing {
            Footing::Ground => &self.ground,
            Footing::Air => &self.air,
        }
    }

    /// Whether steering back can do anything that letting go cannot.
    pub fn gains_by_steering_back(&self) -> bool {
        [self.ground, self.air].iter().any(|it| match (it.turn, it.coast) {
            (Some(turn), Some(coast)) => turn.acceleration > coast.acceleration || turn.drag.0 > 0,
            (None, coast) => coast.is_some(),
            (Some(_), None) => false,
        })
    }

    /// `tilt` is from `-FULL_TILT` to `FULL_TILT`.
    #[inline(always)]
    pub fn step(&self, body: &mut Body, tilt: i64, footing: Footing) {
        let (running, before) = (self.on(footing), body.vx);
        let wanted = running.speed * tilt / FULL_TILT;
        let rate = if tilt * before.0 < 0 {
            running.turn
        } else if tilt == 0 || (tilt.abs() < FULL_TILT && before.abs() > wanted.abs()) {
            running.coast
        } else {
            running.speed_up
        };
        let Some(rate) = rate else {
            body.vx = wanted;
            body.x += wanted.over_one_tick();
            return;
        };
        let gap = wanted - before;
        let most = rate.acceleration.over_one_tick() + rate.drag.of(gap.abs());
        body.vx = before + gap.max(-most).min(most);
        if body.vx.abs() < self.rest_speed.min(before.abs()) {
            body.vx = Speed::ZERO;
        }
        body.x += self.integrator.distance(before, body.vx);
    }

    /// The steering that brings a player in the air soonest to a speed of `calm` or less, without turning
    /// them round. It is nothing once they are that slow.
    pub fn braking(&self, body: Body, calm: Speed) -> Option<i64> {
        let back = -body.vx.0.signum() * FULL_TILT;
        let [mut steering, mut coasting] = [body; 2];
        self.step(&mut steering, back, Footing::Air);
        self.step(&mut coasting, 0, Footing::Air);
        let helps = steering.vx.abs() < coasting.vx.abs()
            && (steering.vx.0.signum() == body.vx.0.signum() || steering.vx.abs() <= calm);
        (body.vx.abs() > calm).then_some(if helps { back } else { 0 })
    }

    /// The faster of the two top speeds.
    pub fn top_speed(&self) -> Speed {
        self.ground.speed.max(self.air.speed)
    }

    /// The same run with every speed and acceleration multiplied by `factor`.
    pub fn scaled(self, factor: f64) -> Self {
        let scaled = |value: i64| ((value as f64 * factor) as i64).max(value.min(1));
        let rate = |rate: Option<ExactRate>| {
            rate.map(|it| ExactRate { acceleration: Acceleration(scaled(it.acceleration.0)), ..it })
        };
        let [ground, air] = [self.ground, self.air].map(|it| ExactRunning {
            speed: Speed(scaled(it.speed.0)),
            speed_up: rate(it.speed_up),
            coast: rate(it.coast),
            turn: rate(it.turn),
        });
        Self { ground, air, rest_speed: Speed(scaled(self.rest_speed.0)), ..self }
    }
}
