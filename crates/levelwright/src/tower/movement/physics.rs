//! The whole of how a player moves, in the simulation's integers.

use std::sync::Arc;

use super::body::{Body, Footing};
use super::details::{Movement, RunRate, Running};
use super::lift::{JumpShape, Lift, in_proportion};
use super::run::{ExactRate, ExactRunning, Run};
use super::setup::Setup;
use crate::tower::units::{Acceleration, Fraction, Length, Speed};

#[derive(Clone, Debug)]
pub(crate) struct Physics {
    pub run: Run,
    pub lift: Lift,
    /// What a throw's speed is multiplied by. It is whole, except for the margin's players.
    pub throw_share: Fraction,
}

impl Physics {
    /// `scale` is what one of the rules' units is as a [`Length`].
    pub fn new(setup: &Setup, movement: &Movement, scale: f64) -> Self {
        let rate = setup.ticks_per_second;
        // Far above any speed that matters, and far below overflow.
        let per_tick = |value: f64| match value > 0.0 {
            true => (value * scale / rate).round().clamp(1.0, 1e13) as i64,
            false => 0,
        };
        let speed = |value: f64| Speed(per_tick(value));
        let acceleration = |value: f64| Acceleration(per_tick(value / rate));
        let drag = |value: f64| Fraction::new((value / rate).min(1.0));
        let exact_rate = |it: RunRate| ExactRate {
            acceleration: acceleration(it.acceleration),
            drag: drag(it.drag),
        };
        let running = |it: Running| ExactRunning {
            speed: speed(it.speed),
            speed_up: it.speed_up.map(exact_rate),
            coast: it.coast.map(exact_rate),
            turn: it.turn.map(exact_rate),
        };
        let heights = movement.jump_heights.iter().map(|height| (height * scale).round() as i64);
        let steps =
            heights.scan(0, |last, height| Some(Speed(height - std::mem::replace(last, height))));
        let shape = JumpShape {
            net_thrust: acceleration(movement.thrust) - acceleration(setup.gravity),
            thrust_ticks: movement.thrust_ticks,
            apex_speed: speed(movement.apex_speed),
            apex_gravity: acceleration(movement.apex_gravity),
            drag: drag(movement.vertical_drag),
            release_keeps: Fraction::new(movement.release_keeps),
            release_gravity: movement.release_gravity.map(acceleration),
            run_bonus: Fraction::new(movement.run_jump_bonus),
            steps: steps.collect(),
        };
        let integrator = setup.integrator;
        Self {
            throw_share: Fraction::WHOLE,
            run: Run {
                ground: running(movement.ground),
                air: running(movement.air),
                rest_speed: speed(movement.rest_speed),
                integrator,
            },
            lift: Lift {
                gravity: acceleration(setup.gravity),
                fall_gravity: acceleration(setup.fall_gravity),
                max_fall_speed: setup.max_fall_speed.map_or(Lift::NO_LIMIT, speed),
                jump_speed: shape.steps.first().copied().unwrap_or(speed(setup.jump_speed)),
                integrator,
                shape: (!shape.is_plain()).then(|| Arc::new(shape)),
            },
        }
    }

    /// Starts a jump from the speed that the player has on that footing.
    #[inline]
    pub fn take_off(&self, body: &mut Body, footing: Footing) {
        body.vy = match self.lift.shape {
            None => self.lift.jump_speed,
            Some(_) => {
                let top = self.run.on(footing).speed;
                let running = in_proportion(Fraction::WHOLE.0, body.vx.abs().min(top), top);
                self.lift.launch_speed(Fraction(running))
            }
        };
        (body.launch, body.jump_ticks) = (body.vy, 0);
    }

    /// The height of a jump from the top running speed, or from rest if that is higher.
    pub fn highest_jump(&self) -> Length {
        let running = self.lift.jump_at(self.lift.launch_speed(Fraction::WHOLE));
        running.fold(self.lift.jump_height(), Length::max)
    }
}
