//! The physics, world and player in the rules' own units, with defaults filled in.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::rules::TowerRules;
use crate::{Error, Pin, Result};

/// What is the same at every level. Lengths are in the rules' units, and times in seconds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[non_exhaustive]
pub struct Setup {
    /// Fixed updates in a second.
    pub ticks_per_second: f64,
    /// The pull on a rising player.
    pub gravity: f64,
    /// The pull on any other.
    pub fall_gravity: f64,
    /// The fastest fall, if there is a limit.
    pub max_fall_speed: Option<f64>,
    /// The speed at take-off.
    pub jump_speed: f64,
    /// How high a jump gets, tick by tick.
    pub jump_height: f64,
    /// The top speed sideways.
    pub run_speed: f64,
    /// How fast running starts and stops, if it is not instant.
    pub run_acceleration: Option<f64>,
    /// Which of velocity and position a tick updates first.
    pub integrator: Integrator,
    /// What starts a jump.
    pub jump: Jump,
    /// The world's width.
    pub width: f64,
    /// What happens at the world's sides.
    pub edges: Edges,
    /// How much of the tower is on screen.
    pub view_height: f64,
    /// How far up the view the player's feet get before the camera follows.
    pub camera_height: f64,
    /// 2, or 1 when there is no swap.
    pub layers: u8,
    /// The width of the player's box.
    pub player_width: f64,
    /// The height of the player's box.
    pub player_height: f64,
}

/// Which of velocity and position a tick updates first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[serde(rename_all = "kebab-case")]
pub enum Integrator {
    /// Semi-implicit Euler, as most engines use.
    #[default]
    VelocityFirst,
    /// Explicit Euler.
    PositionFirst,
}

/// What starts a jump.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[serde(rename_all = "kebab-case")]
pub enum Jump {
    /// Every landing.
    #[default]
    Bounce,
    /// A button, while standing.
    Button,
}

/// What happens at the world's sides.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[serde(rename_all = "kebab-case")]
pub enum Edges {
    /// The player leaves by one side and comes back by the other.
    #[default]
    Wrap,
    /// The player stops.
    Walls,
}

const WIDTH: f64 = 10.0;
const PLAYER: f64 = 0.8;
const RUN_SPEED: f64 = 8.0;
const JUMP_SPEED: f64 = 18.0;
const GRAVITY: f64 = 34.0;

impl Setup {
    /// Leaves out the heights that depend on the stepped jump.
    pub(super) fn before_stepping(rules: &TowerRules) -> Result<Self> {
        let TowerRules { physics, world, player, .. } = rules;
        let gravity = positive("physics.gravity", physics.gravity)?;
        let jump_speed = positive("physics.jump_speed", physics.jump_speed)?;
        let run_speed = positive("physics.run_speed", physics.run_speed)?;
        let width = positive("world.width", world.width)?;
        let player_width = positive("player.width", player.width)?;
        let player_height = positive("player.height", player.height)?;
        let view_height = positive("world.view_height", world.view_height)?;

        // The first length or speed that is given says how big a unit is. Each default is an exact
        // multiple of that, so spelling one out gives the same unit again.
        let known = [
            (width, WIDTH),
            (player_width, PLAYER),
            (player_height, PLAYER),
            (run_speed, RUN_SPEED),
            (jump_speed, JUMP_SPEED),
            (gravity, GRAVITY),
            (view_height, 17.0),
        ];
        let unit =
            known.iter().find_map(|(given, usual)| Some((*given)? / usual)).map_or(1.0, neat);
        let jump_unit = (jump_speed.map(|speed| speed / JUMP_SPEED))
            .or(gravity.map(|gravity| gravity / GRAVITY))
            .map_or(unit, neat);
        let gravity = gravity.unwrap_or(tidy(GRAVITY * jump_unit));
        let fall_gravity =
            positive("physics.fall_gravity", physics.fall_gravity)?.unwrap_or(gravity);
        // Any less, and the fall's length would hang on the rounding at the top of the jump.
        if fall_gravity < gravity / 100.0 {
            let problem =
                format!("is {fall_gravity}, but must be at least 1% of the gravity, {gravity}");
            return Err(Error::rules("physics.fall_gravity", problem));
        }
        let player_width = player_width.or(player_height).unwrap_or(tidy(PLAYER * unit));
        let ticks = physics.ticks_per_second.unwrap_or(60.0);
        Ok(Self {
            ticks_per_second: within("physics.ticks_per_second", ticks, 5.0..=1000.0).map(tidy)?,
            gravity,
            fall_gravity,
            max_fall_speed: positive("physics.max_fall_speed", physics.max_fall_speed)?,
            jump_speed: jump_speed.unwrap_or(tidy(JUMP_SPEED * jump_unit)),
            run_speed: run_speed.unwrap_or(tidy(RUN_SPEED * unit)),
            run_acceleration: positive("physics.run_acceleration", physics.run_acceleration)?,
            integrator: physics.integrator,
            jump: physics.jump,
            width: width.unwrap_or(tidy(WIDTH * unit)),
            edges: world.edges,
            layers: within("world.layers", world.layers.unwrap_or(2).into(), 1.0..=2.0)? as u8,
            player_width,
            player_height: player_height.unwrap_or(player_width),
            ..Self::default()
        })
    }

    pub(super) fn pin(&self, pin: &mut Pin) {
        let [fall_limit, acceleration] =
            [self.max_fall_speed, self.run_acceleration].map(|it| it.unwrap_or(0.0));
        let physics = [
            self.ticks_per_second,
            self.gravity,
            self.fall_gravity,
            fall_limit,
            self.jump_speed,
            self.run_speed,
            acceleration,
        ];
        let lengths = [
            self.width,
            self.view_height,
            self.camera_height,
            self.player_width,
            self.player_height,
        ];
        for number in physics.into_iter().chain(lengths) {
            pin.number(number);
        }
        for choice in [self.integrator as u8, self.jump as u8, self.edges as u8, self.layers] {
            pin.integer(choice.into());
        }
    }
}

/// Rounds a positive default to two digits, so that a person can spell it out.
pub(super) fn neat(value: f64) -> f64 {
    rounded(value, 1e1)
}

/// Rounds to seven digits. A value that has been through an `f32` is then the one that was typed.
pub(super) fn tidy(value: f64) -> f64 {
    rounded(value, 1e6)
}

/// Scales by a power of ten until it is at least `least`, and rounds there.
fn rounded(value: f64, least: f64) -> f64 {
    let (mut up, mut down) = (1.0, 1.0);
    while value * up < least && up < 1e20 {
        up *= 10.0;
    }
    while value / down >= 10.0 * least && down < 1e20 {
        down *= 10.0;
    }
    (value * up / down).round() * down / up
}

pub(super) fn within(key: &str, value: f64, allowed: RangeInclusive<f64>) -> Result<f64> {
    if allowed.contains(&value) {
        return Ok(value);
    }
    let (low, high) = allowed.into_inner();
    Err(Error::rules(key, format!("is {value}, but must be from {low} to {high}")))
}

fn positive(key: &str, value: Option<f64>) -> Result<Option<f64>> {
    match value {
        Some(value) if value <= 0.0 => {
            let problem =
                format!("is {value}, but must be above 0: it is a size, with no direction");
            Err(Error::rules(key, problem))
        }
        _ => value.map(|value| within(key, value, 1e-6..=1e9).map(tidy)).transpose(),
    }
}
