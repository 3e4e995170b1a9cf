//! The tower's rules file, as it is written. The comments here become the JSON Schema's.

use serde::Deserialize;

use super::physics_keys::PhysicsRules;
use crate::tower::level::Properties;
use crate::tower::movement::Edges;
use crate::{Difficulty, Tunable};

/// Rules for the tower. Every key is optional.
#[derive(Debug, Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct TowerRules {
    /// How hard each level is, from 0 to 1. It moves every value that has `easy` and `hard`.
    pub(crate) difficulty: Option<Difficulty>,
    pub(crate) physics: PhysicsRules,
    pub(crate) world: WorldRules,
    pub(crate) player: PlayerRules,
    pub(crate) margin: MarginRules,
    pub(crate) platform: PlatformRules,
    pub(crate) level: LevelRules,
    pub(crate) spawn: SpawnRules,
    pub(crate) falling: FallingRules,
    pub(crate) moving: MovingRules,
    pub(crate) pickups: Vec<PickupRules>,
    pub(crate) enemies: Vec<EnemyRules>,
}

/// The tower's width and the camera.
#[derive(Debug, Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub(crate) struct WorldRules {
    pub width: Option<f64>,
    pub edges: Edges,
    /// How much of the tower is on screen.
    pub view_height: Option<f64>,
    /// How far up the view the player's feet get before the camera follows.
    pub camera_height: Option<f64>,
    /// 2, or 1 for a game with no swap.
    pub layers: Option<u8>,
}

/// The player's box.
#[derive(Debug, Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub(crate) struct PlayerRules {
    pub width: Option<f64>,
    pub height: Option<f64>,
}

/// How much room the route leaves for a person.
#[derive(Debug, Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub(crate) struct MarginRules {
    /// The share of jump height that the route can do without.
    pub jump: Option<f64>,
    /// The share of run speed that the route can do without.
    pub run: Option<f64>,
    /// The width of each input's window.
    pub input_seconds: Option<f64>,
    /// The time that a double tap takes.
    pub swap_seconds: Option<f64>,
}

/// A platform's box.
#[derive(Debug, Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub(crate) struct PlatformRules {
    pub width: Option<Tunable>,
    pub height: Option<Tunable>,
}

/// A level's size.
#[derive(Debug, Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub(crate) struct LevelRules {
    /// The least height. A level ends at the first chance above it.
    pub height: Option<Tunable>,
}

/// What is placed, and where.
#[derive(Debug, Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub(crate) struct SpawnRules {
    /// The rise to the next platform, from 0 (the least) to 1 (the highest safe jump).
    pub gap: Option<Tunable>,
    /// The rise to the next platform as a length, in place of `gap`. It needs generator 2.
    pub rise: Option<Tunable>,
    /// The step sideways, from 0 (none) to 1 (the longest safe one).
    pub sideways: Option<Tunable>,
    /// The chance that a spawn is on the other layer from the last.
    pub swap_chance: Option<Tunable>,
    /// The chance that a falling or moving spawn tries to place an alternative.
    pub fork_chance: Option<Tunable>,
    /// Platforms in a run.
    pub run_length: Option<Tunable>,
    /// The chance that a platform carries a pickup.
    pub pickup_chance: Option<Tunable>,
    /// The chance that an enemy spawns with a platform.
    pub enemy_chance: Option<Tunable>,
    pub weights: WeightRules,
}

/// How often each spawn method is chosen, relative to the others.
#[derive(Debug, Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub(crate) struct WeightRules {
    pub single: Option<Tunable>,
    pub pair: Option<Tunable>,
    pub run: Option<Tunable>,
    pub falling: Option<Tunable>,
    pub moving: Option<Tunable>,
}

/// Platforms that drop away.
#[derive(Debug, Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub(crate) struct FallingRules {
    /// How long one stays solid after it is landed on.
    pub hold_seconds: Option<Tunable>,
    /// Whether one comes back.
    pub returns: Option<bool>,
    /// How long one is gone.
    pub return_seconds: Option<Tunable>,
}

/// Platforms that travel sideways.
#[derive(Debug, Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub(crate) struct MovingRules {
    /// The length of the path. It is shortened where a hop needs that.
    pub travel: Option<Tunable>,
    /// Units/s.
    pub speed: Option<Tunable>,
}

/// A kind of pickup.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct PickupRules {
    pub name: String,
    pub weight: Option<Tunable>,
    pub width: Option<Tunable>,
    pub height: Option<Tunable>,
    /// What it adds to the score.
    pub points: Option<Tunable>,
    /// Your own data. It passes through to the level and changes no id.
    #[serde(default)]
    pub properties: Properties,
}

/// A kind of enemy.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct EnemyRules {
    pub name: String,
    pub weight: Option<Tunable>,
    pub width: Option<Tunable>,
    pub height: Option<Tunable>,
    /// The length of its patrol, where there is room. 0 keeps it still.
    pub travel: Option<Tunable>,
    /// Units/s.
    pub speed: Option<Tunable>,
    /// Your own data. It passes through to the level and changes no id.
    #[serde(default)]
    pub properties: Properties,
}
