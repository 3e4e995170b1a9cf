//! What goes into one tick, and what comes out.

use serde::{Deserialize, Serialize};

/// What the player does during one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Input {
    /// The direction that is held.
    pub steer: Steer,
    /// Whether the jump button is down. A bouncing game ignores it.
    pub jump: bool,
    /// Swaps the layers. Set it for one tick, when a double tap ends.
    pub swap: bool,
}

/// A direction to run in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Steer {
    /// Towards `x` = 0.
    Left = -1,
    /// Neither way.
    #[default]
    None = 0,
    /// Away from `x` = 0.
    Right = 1,
}

/// What happened during one tick, for sounds and effects.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Events {
    /// The id of the platform that the player landed on.
    pub landed: Option<u32>,
    /// Whether a jump began.
    pub jumped: bool,
    /// Whether the layers changed places.
    pub swapped: bool,
    /// How many pickups were taken.
    pub collected: u32,
    /// Whether the player landed in a higher level than before.
    pub new_level: bool,
    /// What ended the run on this tick.
    pub ended: Option<Ending>,
}

/// What ends a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Ending {
    /// The player fell out of view.
    Fell,
    /// The player touched an enemy.
    Enemy,
}

/// One input, held for some ticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct HeldInput {
    pub input: Input,
    pub ticks: u32,
}

impl HeldInput {
    pub fn each_tick(&self) -> impl Iterator<Item = Input> + use<> {
        std::iter::repeat_n(self.input, self.ticks as usize)
    }
}
