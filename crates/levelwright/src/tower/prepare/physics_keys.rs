//! The `[physics]` table, as it is written. The comments here become the JSON Schema's.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::written::Written;
use crate::tower::movement::{Integrator, Jump, Steering};
use crate::{Error, Result};

/// How the player moves, in your game's own units. Keys that say so need `generator = 2`.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub(crate) struct PhysicsRules {
    /// Fixed updates in a second.
    pub ticks_per_second: Option<f64>,
    /// What this table's speeds, accelerations and drags are counted over. Generator 2.
    pub units: Option<Units>,
    pub integrator: Integrator,
    pub jump: Jump,
    /// Generator 2.
    pub steering: Option<Steering>,
    /// Says that these numbers are per second, though they are slow enough to look per tick.
    pub slow: bool,

    /// Units/s², as a positive number.
    pub gravity: Option<f64>,
    /// Units/s upward at take-off.
    pub jump_speed: Option<f64>,
    /// The height that a game works its jump speed or gravity out from. Generator 2.
    pub jump_height: Option<f64>,
    /// The time to the top that a game works its jump speed or gravity out from. Generator 2.
    pub jump_seconds: Option<f64>,
    /// Units/s² on the way down. Without it, `gravity`.
    pub fall_gravity: Option<f64>,
    /// Units/s. Without it there is no limit.
    pub max_fall_speed: Option<f64>,
    /// Units/s² upward while the button is held. Without it, just what cancels gravity. Generator 2.
    pub thrust: Option<f64>,
    /// How long after take-off thrust can last. Generator 2.
    pub thrust_seconds: Option<f64>,
    /// Units/s. Below it, up or down, the pull is `apex_gravity`. Generator 2.
    pub apex_speed: Option<f64>,
    /// Units/s² near the top of a jump. Generator 2.
    pub apex_gravity: Option<f64>,
    /// The share of the vertical speed that is lost in a second, a tick at a time. Generator 2.
    pub vertical_drag: Option<f64>,
    /// The share of its upward speed that a jump keeps when the button is let go. Generator 2.
    pub release_keeps: Option<f64>,
    /// Units/s² while rising with the button up. Generator 2.
    pub release_gravity: Option<f64>,
    /// The share by which take-off is faster at the top running speed. Generator 2.
    pub run_jump_bonus: Option<f64>,
    /// The feet's height after each tick of a standing, fully held jump. Generator 2.
    pub jump_heights: Option<Vec<f64>>,

    /// Units/s sideways.
    pub run_speed: Option<f64>,
    /// Units/s², for speeding up, and for all else that has no rate. Without a rate it is instant.
    pub run_acceleration: Option<f64>,
    /// The share of the difference from the top speed that is lost in a second. Generator 2.
    pub run_drag: Option<f64>,
    /// Units/s² while not steering. Generator 2.
    pub coast_deceleration: Option<f64>,
    /// The share of the speed that is lost in a second, while not steering. Generator 2.
    pub coast_drag: Option<f64>,
    /// Units/s² while steering against the way that the player goes. Generator 2.
    pub turn_acceleration: Option<f64>,
    /// The drag while steering against the way that the player goes. Generator 2.
    pub turn_drag: Option<f64>,
    /// `run_speed` in the air. Generator 2.
    pub air_speed: Option<f64>,
    /// `run_acceleration` in the air. Generator 2.
    pub air_acceleration: Option<f64>,
    /// `run_drag` in the air. Generator 2.
    pub air_drag: Option<f64>,
    /// `coast_deceleration` in the air. It may be 0. Generator 2.
    pub air_coast_deceleration: Option<f64>,
    /// `coast_drag` in the air. Generator 2.
    pub air_coast_drag: Option<f64>,
    /// `turn_acceleration` in the air. Generator 2.
    pub air_turn_acceleration: Option<f64>,
    /// `turn_drag` in the air. Generator 2.
    pub air_turn_drag: Option<f64>,
    /// Units/s. A player who slows to under it stops at once. Generator 2.
    pub rest_speed: Option<f64>,

    /// No key: what normalising has replaced.
    #[serde(skip)]
    pub written: Written,
}

/// What speeds, accelerations and drags are counted over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Units {
    PerSecond,
    /// As in a game that adds to the speed once a tick, and never multiplies by the time.
    PerTick,
}

impl PhysicsRules {
    /// Refuses what generator 1 cannot say.
    pub fn refuse_newer_keys(&self) -> Result<()> {
        const GENERATOR_1: [&str; 10] = [
            "ticks_per_second",
            "integrator",
            "jump",
            "slow",
            "gravity",
            "jump_speed",
            "fall_gravity",
            "max_fall_speed",
            "run_speed",
            "run_acceleration",
        ];
        if self.integrator == Integrator::Trapezoid {
            return Err(Error::needs_generator_2("physics.integrator"));
        }
        let Ok(Value::Object(keys)) = serde_json::to_value(self) else { return Ok(()) };
        match keys.iter().find(|(key, value)| !value.is_null() && !GENERATOR_1.contains(&&***key)) {
            Some((key, _)) => Err(Error::needs_generator_2(&format!("physics.{key}"))),
            None => Ok(()),
        }
    }
}
