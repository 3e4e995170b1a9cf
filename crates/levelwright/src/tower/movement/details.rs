//! What generator 2 can say of the player beyond a [`Setup`](super::Setup), in the rules' own units.

use serde::{Deserialize, Serialize};

use crate::Pin;

/// The finer points of how the player moves, with defaults filled in. Times are in seconds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Movement {
    /// Whether the player can steer by less than the full amount.
    pub steering: Steering,
    /// Running while standing on a platform.
    pub ground: Running,
    /// Running at any other time.
    pub air: Running,
    /// A player who slows to under this speed stops at once.
    pub rest_speed: f64,
    /// The upward push while the button is held, against gravity.
    pub thrust: f64,
    /// The most ticks of a jump that have thrust.
    pub thrust_ticks: u32,
    /// Below this speed, up or down, `apex_gravity` is the pull.
    pub apex_speed: f64,
    /// The pull near the top of a jump.
    pub apex_gravity: f64,
    /// The share of the vertical speed that is lost in a second, taken a tick at a time.
    pub vertical_drag: f64,
    /// The share of its upward speed that a jump keeps when the button is let go.
    pub release_keeps: f64,
    /// The pull on a player who rises with the button up, if it is not `gravity`.
    pub release_gravity: Option<f64>,
    /// The share by which take-off is faster at the top running speed.
    pub run_jump_bonus: f64,
    /// The feet's height after each tick of a standing jump, if no formula gives it.
    pub jump_heights: Vec<f64>,
}

/// How the player runs, on the ground or in the air. A rate that is missing is instant.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Running {
    /// The top speed.
    pub speed: f64,
    /// While steering the way that the player goes, or from rest.
    pub speed_up: Option<RunRate>,
    /// While not steering.
    pub coast: Option<RunRate>,
    /// While steering against the way that the player goes.
    pub turn: Option<RunRate>,
}

/// How quickly the sideways speed gets to the one that is wanted. The two parts add up.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct RunRate {
    /// A steady change, in units/s².
    pub acceleration: f64,
    /// The share of the difference that is lost in a second, taken a tick at a time.
    pub drag: f64,
}

/// What the player steers with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Steering {
    /// Left, right or neither.
    #[default]
    Keys,
    /// A stick or a tilted phone, which can ask for any share of the top speed.
    #[serde(alias = "analog", alias = "tilt")]
    Analogue,
}

impl Movement {
    /// Generator 2's locks and ids rest on this list.
    pub(crate) fn pin(&self, pin: &mut Pin) {
        // With no `..`, a new field does not compile until it is pinned or passed over.
        let Self {
            steering,
            ground,
            air,
            rest_speed,
            thrust,
            thrust_ticks,
            apex_speed,
            apex_gravity,
            vertical_drag,
            release_keeps,
            release_gravity,
            run_jump_bonus,
            ref jump_heights,
        } = *self;
        pin.integer(steering as i64).integer(thrust_ticks.into());
        for Running { speed, speed_up, coast, turn } in [ground, air] {
            pin.number(speed);
            for rate in [speed_up, coast, turn] {
                let [acceleration, drag] = rate.map_or([0.0; 2], |it| [it.acceleration, it.drag]);
                pin.number(acceleration).number(drag);
            }
        }
        let numbers = [
            rest_speed,
            thrust,
            apex_speed,
            apex_gravity,
            vertical_drag,
            release_keeps,
            release_gravity.unwrap_or(0.0),
            run_jump_bonus,
            jump_heights.len() as f64,
        ];
        for &number in numbers.iter().chain(jump_heights) {
            pin.number(number);
        }
    }
}
