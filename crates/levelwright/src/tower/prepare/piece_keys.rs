//! Hand-made pieces, as they are written. The comments here become the JSON Schema's.

use serde::Deserialize;

use crate::tower::level::Layer;
use crate::{LevelRange, Tunable};

/// A hand-made piece. `x` is from the world's left edge, and `y` points up from any origin.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct PieceRules {
    pub name: String,
    /// That a level has it. Without one, it comes only where `level.piece` names it.
    pub chance: Option<Tunable>,
    /// The levels at which it has that chance.
    pub levels: Option<LevelRange>,
    /// Whether left and right change places half of the time.
    #[serde(default)]
    pub mirror: bool,
    /// The lowest is the way in, and the highest the way out.
    pub platforms: Vec<PiecePlatformRules>,
    #[serde(default)]
    pub pickups: Vec<PiecePickupRules>,
    #[serde(default)]
    pub enemies: Vec<PieceEnemyRules>,
}

/// A platform of a piece. What it leaves out is its kind's, or the plain one's, as at level 1.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct PiecePlatformRules {
    /// Its centre, or the middle of its path.
    pub x: f64,
    /// Its top, at its highest.
    pub y: f64,
    /// The name of one of your own kinds, or `plain`.
    pub kind: Option<String>,
    pub width: Option<f64>,
    pub height: Option<f64>,
    pub layer: Option<Layer>,
    /// Whether it drops away once it is landed on.
    pub crumbles: Option<bool>,
    /// The length of its path sideways.
    pub travel: Option<f64>,
    /// The length of its path up and down.
    pub vertical_travel: Option<f64>,
    /// Units/s along either path.
    pub speed: Option<f64>,
    /// How far into its path or its blinking it is at tick 0, from 0 to 1.
    pub phase: Option<f64>,
}

/// A pickup of a piece. One that touches a platform's top sits on it, and moves with it.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct PiecePickupRules {
    /// Its centre.
    pub x: f64,
    /// Its centre.
    pub y: f64,
    /// The name of its kind. Without it, the first kind.
    pub kind: Option<String>,
    pub layer: Option<Layer>,
}

/// An enemy of a piece. One whose kind walks stands on the platform that it touches.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct PieceEnemyRules {
    /// Its centre, or the middle of its path.
    pub x: f64,
    /// Its centre.
    pub y: f64,
    /// The name of its kind. Without it, the first kind.
    pub kind: Option<String>,
    /// The length of its patrol. Without it, it stays put.
    pub travel: Option<f64>,
    /// Units/s.
    pub speed: Option<f64>,
    /// How far into its patrol it is at tick 0, from 0 to 1.
    pub phase: Option<f64>,
}
