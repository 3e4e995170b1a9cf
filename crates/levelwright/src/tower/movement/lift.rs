//! One tick of the player's motion up and down.

use std::sync::Arc;

use super::body::Body;
use super::setup::Integrator;
use crate::tower::units::{Acceleration, Fraction, Length, Speed};

#[derive(Clone, Debug)]
pub(crate) struct Lift {
    pub gravity: Acceleration,
    pub fall_gravity: Acceleration,
    /// [`Self::NO_LIMIT`] if there is none, which spares each tick a branch.
    pub max_fall_speed: Speed,
    pub jump_speed: Speed,
    pub integrator: Integrator,
    /// Missing for a jump that is only a take-off and a pull.
    pub shape: Option<Arc<JumpShape>>,
}

/// All else that bends a jump. `Movement` explains each field.
#[derive(Clone, Debug)]
pub(crate) struct JumpShape {
    /// The thrust less gravity.
    pub net_thrust: Acceleration,
    pub thrust_ticks: u32,
    pub apex_speed: Speed,
    pub apex_gravity: Acceleration,
    pub drag: Fraction,
    pub release_keeps: Fraction,
    pub release_gravity: Option<Acceleration>,
    pub run_bonus: Fraction,
    /// How far each tick of the table moves. A faster take-off than the first step scales them all.
    pub steps: Vec<Speed>,
}

impl Lift {
    pub const NO_LIMIT: Speed = Speed(i64::MAX);

    /// Whether letting go of the button changes a jump.
    pub fn minds_the_button(&self) -> bool {
        self.shape.as_ref().is_some_and(|shape| shape.thrust_ticks > 0 || shape.is_cut_short())
    }

    /// The take-off speed of a player who runs at this share of their top speed.
    pub fn launch_speed(&self, running: Fraction) -> Speed {
        let bonus = self.shape.as_ref().map_or(Fraction(0), |shape| shape.run_bonus);
        self.jump_speed + running.of(bonus.of(self.jump_speed))
    }

    /// The slower take-off of a standing and a top-speed jump, since a run may raise a jump or lower it.
    pub fn least_launch_speed(&self) -> Speed {
        self.jump_speed.min(self.launch_speed(Fraction::WHOLE))
    }

    /// One tick in the air. `held` is whether the jump button is down.
    #[inline]
    pub fn step(&self, body: &mut Body, held: bool) {
        let pull = match &self.shape {
            None => self.gravity_at(body.vy).over_one_tick(),
            Some(shape) => match self.shaped_pull(shape, body, held) {
                Some(pull) => pull,
                None => return body.y += body.vy.over_one_tick(),
            },
        };
        let before = body.vy;
        body.vy = (before - pull).max(-self.max_fall_speed);
        body.y += self.integrator.distance(before, body.vy);
    }

    /// The feet's height at each tick of a standing, fully held jump, until they are back down.
    pub fn jump(&self) -> impl Iterator<Item = Length> + use<'_> {
        self.jump_at(self.jump_speed)
    }

    /// The same from any take-off speed.
    pub fn jump_at(&self, launch: Speed) -> impl Iterator<Item = Length> + use<'_> {
        let take_off = Body { vy: launch, launch, ..Body::default() };
        let next = move |&(mut body): &Body| {
            (body.y > Length::ZERO || body == take_off).then(|| {
                self.step(&mut body, true);
                body
            })
        };
        std::iter::successors(Some(take_off), next).map(|body| body.y)
    }

    pub fn jump_height(&self) -> Length {
        self.jump().max().unwrap_or_default()
    }

    /// The same for a player whose jump is `factor` times as high.
    pub fn scaled(&self, factor: f64) -> Self {
        let height = Length(((self.jump_height().0 as f64 * factor) as i64).max(1));
        // A jump made of ticks has no formula for its height, so bisect for the fastest take-off
        // that stays under.
        let fastest = if factor > 1.0 { 2 * self.jump_speed } else { self.jump_speed };
        let (mut under, mut over) = (1_i64, fastest.0 + 1);
        while over - under > 1 {
            let speed = under.midpoint(over);
            let stays_under = self.with_jump_speed(Speed(speed)).jump_height() <= height;
            *(if stays_under { &mut under } else { &mut over }) = speed;
        }
        self.with_jump_speed(Speed(under))
    }

    /// Thrust that outdoes gravity may be most of the jump, so it changes in step.
    fn with_jump_speed(&self, jump_speed: Speed) -> Self {
        let mut lift = Self { jump_speed, ..self.clone() };
        if let Some(shape) = lift.shape.as_mut().filter(|shape| shape.net_thrust.0 > 0) {
            let thrust = &mut Arc::make_mut(shape).net_thrust.0;
            *thrust = in_proportion(*thrust, jump_speed, self.jump_speed);
        }
        lift
    }

    #[inline]
    fn gravity_at(&self, vy: Speed) -> Acceleration {
        if vy > Speed::ZERO { self.gravity } else { self.fall_gravity }
    }

    /// The speed that this tick takes away, or nothing where the table has set the speed.
    fn shaped_pull(&self, shape: &JumpShape, body: &mut Body, held: bool) -> Option<Speed> {
        let is_released = !held && body.vy > Speed::ZERO;
        if is_released && body.launch != Speed::ZERO && self.minds_the_button() {
            (body.vy, body.launch) = (shape.release_keeps.of(body.vy), Speed::ZERO);
        }
        if body.launch != Speed::ZERO {
            let tick = body.jump_ticks;
            body.jump_ticks = tick.saturating_add(1);
            if let Some(step) = shape.steps.get(tick as usize) {
                body.vy = Speed(in_proportion(step.0, body.launch, shape.steps[0]));
                return None;
            }
            if tick < shape.thrust_ticks && body.vy > Speed::ZERO {
                return Some(-shape.net_thrust.over_one_tick());
            }
        }
        let gravity = match shape.release_gravity {
            Some(gravity) if is_released => gravity,
            _ if body.vy.abs() < shape.apex_speed => shape.apex_gravity,
            _ => self.gravity_at(body.vy),
        };
        Some(gravity.over_one_tick() + shape.drag.of(body.vy))
    }
}

impl JumpShape {
    pub fn is_plain(&self) -> bool {
        let numbers = [self.thrust_ticks.into(), self.apex_speed.0, self.drag.0, self.run_bonus.0];
        numbers == [0; 4] && self.steps.is_empty() && !self.is_cut_short()
    }

    fn is_cut_short(&self) -> bool {
        self.release_keeps < Fraction::WHOLE || self.release_gravity.is_some()
    }
}

/// `value` times `part` over `whole`. The product needs more than 64 bits.
pub(super) fn in_proportion(value: i64, part: Speed, whole: Speed) -> i64 {
    (i128::from(value) * i128::from(part.0) / i128::from(whole.0)) as i64
}
