//! Each key of `[physics]` against a few ticks of plain-float arithmetic. No platform is placed.

mod jumping;
mod running;
mod wild;

use serde_json::{Value, json};

use crate::Result;
use crate::tower::movement::{Body, Footing, Physics};
use crate::tower::prepare::keys::TowerRules;
use crate::tower::prepare::physics_keys::PhysicsRules;
use crate::tower::prepare::{movement, setup, world};
use crate::tower::units::Speed;

/// The length of a tick, at the rate that [`keys`] sets.
const DT: f64 = 1.0 / 50.0;

/// A player on open ground, who is asked and answers in the rules' units.
struct Player {
    physics: Physics,
    scale: f64,
    body: Body,
}

impl Player {
    fn new(given: Value) -> Self {
        Self::of(keys(given)).unwrap()
    }

    fn of(mut physics: PhysicsRules) -> Result<Self> {
        movement::normalise(&mut physics)?;
        let rules = TowerRules { physics, ..TowerRules::default() };
        let setup = setup::with_defaults(&rules)?;
        let movement = movement::with_defaults(&rules.physics, &setup)?;
        let (scale, physics) = world::quantise(&setup, &movement, &Default::default())?;
        Ok(Self { physics, scale, body: Body::default() })
    }

    fn running_at(mut self, speed: f64) -> Self {
        self.body.vx = Speed((speed * DT * self.scale).round() as i64);
        self
    }

    /// The height after each tick of a jump whose button is held for the first `held` of them.
    fn jump(mut self, held: usize, ticks: usize) -> Vec<f64> {
        self.physics.take_off(&mut self.body, Footing::Ground);
        Vec::from_iter((0..ticks).map(|tick| {
            self.physics.lift.step(&mut self.body, tick < held);
            self.body.y.0 as f64 / self.scale
        }))
    }

    /// The place after each tick of steering by these hundredths.
    fn run(mut self, footing: Footing, tilts: &[i64]) -> Vec<f64> {
        Vec::from_iter(tilts.iter().map(|&tilt| {
            self.physics.run.step(&mut self.body, tilt, footing);
            self.body.x.0 as f64 / self.scale
        }))
    }
}

/// The given keys over those of a plain player. A null takes a key away.
fn keys(given: Value) -> PhysicsRules {
    let mut all = json!({
        "ticks_per_second": 50, "jump": "button", "gravity": 40, "jump_speed": 21, "run_speed": 10
    });
    all.as_object_mut().unwrap().extend(given.as_object().unwrap().clone());
    serde_json::from_value(all).unwrap()
}

/// The place after each tick of a game that sets the speed by `next`, and then moves by it.
fn in_floats(mut speed: f64, ticks: usize, next: impl Fn(usize, f64) -> f64) -> Vec<f64> {
    let mut place = 0.0;
    Vec::from_iter((0..ticks).map(|tick| {
        speed = next(tick, speed);
        place += speed * DT;
        place
    }))
}

/// The tolerance covers drags being rounded to millionths, and is a fiftieth of a percent of a jump.
#[track_caller]
fn assert_same(actual: &[f64], expected: &[f64]) {
    assert_eq!(actual.len(), expected.len());
    for (tick, (actual, expected)) in (1..).zip(actual.iter().zip(expected)) {
        assert!((actual - expected).abs() < 1e-3, "tick {tick} has {actual}, not {expected}");
    }
}
