//! The tower's rules file, as it is written. The comments here become the JSON Schema's.

use serde::Deserialize;

use super::kind_keys::{EnemyRules, OwnPlatformRules, PickupRules};
use super::physics_keys::PhysicsRules;
use super::piece_keys::PieceRules;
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
    /// Your own kinds of platform, beside the plain one. They need generator 2.
    pub(crate) platforms: Vec<OwnPlatformRules>,
    /// Hand-made pieces. They need generator 2.
    pub(crate) pieces: Vec<PieceRules>,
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
    /// Your own data on plain platforms. It changes no id, and needs generator 2.
    pub properties: Properties,
}

/// A level as a whole.
#[derive(Debug, Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub(crate) struct LevelRules {
    /// The least height. A level ends at the first chance above it.
    pub height: Option<Tunable>,
    /// The name of the piece that each level is, or "" for none. It needs generator 2.
    pub piece: Option<String>,
    /// Your own data, such as a theme. It changes no id, and needs generator 2.
    pub properties: Properties,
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
    /// Whether a fork puts a platform that stays beside one that falls. It needs generator 2.
    pub sound_twin: Option<bool>,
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

impl TowerRules {
    /// A key outside `[physics]` that generator 1 does not have.
    pub(super) fn first_key_of_generator_2(&self) -> Option<String> {
        let first = |table: &str, keys: &[(&str, bool)]| {
            keys.iter().find(|(_, is_set)| *is_set).map(|(key, _)| format!("{table}{key}"))
        };
        let own = [
            ("spawn.rise", self.spawn.rise.is_some()),
            ("platforms", !self.platforms.is_empty()),
            ("pieces", !self.pieces.is_empty()),
            ("platform.properties", !self.platform.properties.is_empty()),
            ("level.piece", self.level.piece.is_some()),
            ("level.properties", !self.level.properties.is_empty()),
            ("falling.sound_twin", self.falling.sound_twin.is_some()),
        ];
        let pickups = self.pickups.iter().filter_map(|it| {
            let keys = [
                ("boost", it.boost.is_some()),
                ("place", it.place.is_some()),
                ("count", it.count.is_some()),
            ];
            first(&format!("pickups.{}.", it.name), &keys)
        });
        let enemies = self.enemies.iter().filter_map(|it| {
            let keys = [
                ("stomp_speed", it.stomp_speed.is_some()),
                ("crosses", it.crosses),
                ("walks", it.walks),
            ];
            first(&format!("enemies.{}.", it.name), &keys)
        });
        first("", &own).into_iter().chain(pickups).chain(enemies).next()
    }
}
