//! What goes into one tick, and what comes out.

use serde::{Deserialize, Serialize};

use crate::tower::movement::{FULL_TILT, Steering};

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
    /// How far a stick or a phone is tilted, from -100 (left) to 100, while `steer` is neither way.
    /// Unless the rules have `steering = "analogue"`, any tilt counts as a held key.
    pub tilt: i32,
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
    /// Whether the platform that the player landed on threw them up.
    pub launched: bool,
    /// The id of a pickup whose boost began.
    pub boosted: Option<u32>,
    /// The id of an enemy that was stomped, and is gone.
    pub stomped: Option<u32>,
    /// The id of a decoy that the player fell through, which is gone.
    pub broke: Option<u32>,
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

impl Input {
    /// A held key for a full tilt.
    pub(crate) fn tilted(tilt: i64) -> Self {
        match tilt {
            FULL_TILT.. => Self { steer: Steer::Right, ..Self::default() },
            _ if tilt <= -FULL_TILT => Self { steer: Steer::Left, ..Self::default() },
            _ => Self { tilt: tilt as i32, ..Self::default() },
        }
    }

    /// The steering that counts, in hundredths.
    #[inline]
    pub(crate) fn steering(&self, steering: Steering) -> i64 {
        match (self.steer, steering) {
            (Steer::None, Steering::Analogue) => i64::from(self.tilt).clamp(-FULL_TILT, FULL_TILT),
            (Steer::None, Steering::Keys) => i64::from(self.tilt.signum()) * FULL_TILT,
            (steer, _) => steer as i64 * FULL_TILT,
        }
    }
}

impl HeldInput {
    pub fn each_tick(&self) -> impl Iterator<Item = Input> + use<> {
        std::iter::repeat_n(self.input, self.ticks as usize)
    }
}
