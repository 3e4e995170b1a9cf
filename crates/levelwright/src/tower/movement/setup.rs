//! The physics, world and player in the rules' own units, with defaults filled in.

use serde::{Deserialize, Serialize};

use crate::Pin;
use crate::tower::units::{Length, Speed};

/// What is the same at every level. Lengths are in the rules' units, and times in seconds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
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
    /// How fast running starts and stops, if it is not instant. A level's `movement` replaces it.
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
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Integrator {
    /// Semi-implicit Euler, as most engines use.
    #[default]
    VelocityFirst,
    /// Explicit Euler.
    PositionFirst,
    /// The mean of the speeds before and after, which is exact under a steady acceleration.
    Trapezoid,
}

/// What starts a jump.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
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
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Edges {
    /// The player leaves by one side and comes back by the other.
    #[default]
    Wrap,
    /// The player stops.
    Walls,
}

impl Integrator {
    /// How far the player goes in a tick that changes their speed from `before` to `after`.
    #[inline(always)]
    pub(crate) fn distance(self, before: Speed, after: Speed) -> Length {
        match self {
            Self::VelocityFirst => after.over_one_tick(),
            Self::PositionFirst => before.over_one_tick(),
            Self::Trapezoid => (before + after).over_one_tick() / 2,
        }
    }
}

impl Setup {
    /// Rounds up, but not for the error in a product such as 0.1 × 60.
    pub(crate) fn whole_ticks(&self, seconds: f64) -> u32 {
        (seconds * self.ticks_per_second - 1e-6).ceil() as u32
    }

    /// Locks and ids rest on this list, so it never changes. Nor does the order of the enums'
    /// variants, since it takes their numbers.
    pub(crate) fn pin(&self, pin: &mut Pin) {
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
