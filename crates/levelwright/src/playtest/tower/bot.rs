//! Models of players, for comparing rules. They are not measured against people.

use serde::{Deserialize, Serialize};

use crate::Result;
use crate::playtest::bot_settings::check_bot_settings;

/// How quick and how exact a modelled climber is.
///
/// It plays a real [`Climb`](crate::tower::Climb) from what is on screen, and never reads the proof.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "TowerBot"))]
#[serde(deny_unknown_fields)]
pub struct Bot {
    /// The mean time from seeing something to acting on it.
    pub reaction_seconds: f64,
    /// The standard deviation of the moment at which it lets go of a direction.
    pub steering_seconds: f64,
    /// The standard deviation of its error in the speed of anything that moves or blinks, as a share.
    pub tracking: f64,
    /// The time that its double tap takes.
    pub swap_seconds: f64,
    /// The chance that a double tap does nothing.
    pub missed_swaps: f64,
    /// The chance that it takes a decoy for a platform that holds. Stored settings that lack it mean 0.
    #[serde(default)]
    pub fooled_by_decoys: f64,
}

impl Bot {
    /// Slow to react, rough in steering, and often misses a swap.
    pub const NOVICE: Self = Self {
        reaction_seconds: 0.25,
        steering_seconds: 0.06,
        tracking: 0.6,
        swap_seconds: 0.27,
        missed_swaps: 0.03,
        fooled_by_decoys: 0.2,
    };
    /// Between the other two.
    pub const AVERAGE: Self = Self {
        reaction_seconds: 0.22,
        steering_seconds: 0.052,
        tracking: 0.45,
        swap_seconds: 0.23,
        missed_swaps: 0.02,
        fooled_by_decoys: 0.1,
    };
    /// Quick and exact.
    pub const EXPERT: Self = Self {
        reaction_seconds: 0.2,
        steering_seconds: 0.045,
        tracking: 0.35,
        swap_seconds: 0.19,
        missed_swaps: 0.01,
        fooled_by_decoys: 0.04,
    };

    /// Refuses settings that are out of range.
    pub fn check(&self) -> Result<()> {
        check_bot_settings(&[
            ("reaction_seconds", self.reaction_seconds, 5.0),
            ("steering_seconds", self.steering_seconds, 5.0),
            ("tracking", self.tracking, 5.0),
            ("swap_seconds", self.swap_seconds, 5.0),
            ("missed_swaps", self.missed_swaps, 1.0),
            ("fooled_by_decoys", self.fooled_by_decoys, 1.0),
        ])
    }
}
