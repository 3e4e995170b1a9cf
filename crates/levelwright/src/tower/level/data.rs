//! A tower level as plain data, in the rules' own units.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::tower::movement::{Movement, Setup};

/// A user's own data on a kind of pickup or enemy.
pub type Properties = BTreeMap<String, serde_json::Value>;

/// What a tower level holds. `x` is from the world's left edge, and `y` up from this level's floor.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Tower"))]
#[non_exhaustive]
pub struct LevelData {
    /// From this level's floor to the next one's.
    pub height: f64,
    /// Where the climb starts: the middle of the first platform.
    pub entry: Spot,
    /// Where it ends: the next level's entry.
    pub exit: Spot,
    /// The physics, world and player that the level was made for.
    pub setup: Setup,
    /// The finer points of how the player moves. Generator 1's levels have none.
    pub movement: Option<Movement>,

    /// From the lowest up.
    pub platforms: Vec<Platform>,
    /// From the lowest platform up.
    pub pickups: Vec<Pickup>,
    /// From the lowest up.
    pub enemies: Vec<Enemy>,
}

/// A place for the player's feet, on the front layer.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Spot {
    /// From the left edge.
    pub x: f64,
    /// Up from the floor.
    pub y: f64,
}

/// The timing of a falling platform.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Falling {
    /// It stays solid for this many ticks after it is landed on.
    pub hold_ticks: u32,
    /// It is then gone for this many, or for good.
    pub return_ticks: Option<u32>,
}

/// Something to land on.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Platform {
    /// Unique among the objects of its level, or of its stream.
    pub id: u32,
    /// Its centre, or the middle of its path.
    pub x: f64,
    /// Its top surface.
    pub y: f64,
    /// Its width.
    pub width: f64,
    /// Its thickness, below `y`.
    pub height: f64,
    /// Its layer before any swap.
    pub layer: Layer,
    /// How it behaves.
    pub kind: PlatformKind,
    /// Which spawn of this level made it, from 0.
    pub spawn: u32,
    /// That spawn's method.
    pub method: Method,
    /// Its path, if it moves.
    pub motion: Option<Motion>,
    /// Its timing, if it falls.
    pub falling: Option<Falling>,
}

/// Something to collect, while its layer is in front.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Pickup {
    /// Unique among the objects of its level, or of its stream.
    pub id: u32,
    /// Its centre, or the middle of its path.
    pub x: f64,
    /// Its centre.
    pub y: f64,
    /// Its width.
    pub width: f64,
    /// Its height.
    pub height: f64,
    /// The name of its kind in the rules.
    pub kind: String,
    /// Its layer before any swap.
    pub layer: Layer,
    /// What it adds to the score.
    pub points: i32,
    /// Its path, if its platform moves.
    pub motion: Option<Motion>,
    /// Its kind's properties in the rules.
    #[serde(default)]
    pub properties: Properties,
}

/// Something that ends the run at a touch, whichever layer is in front.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Enemy {
    /// Unique among the objects of its level, or of its stream.
    pub id: u32,
    /// Its centre, or the middle of its path.
    pub x: f64,
    /// Its centre.
    pub y: f64,
    /// Its width.
    pub width: f64,
    /// Its height.
    pub height: f64,
    /// The name of its kind in the rules.
    pub kind: String,
    /// Its patrol, if it moves.
    pub motion: Option<Motion>,
    /// Its kind's properties in the rules.
    #[serde(default)]
    pub properties: Properties,
}

/// A path from side to side and back, at a steady speed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Motion {
    /// The centre at the left end.
    pub from_x: f64,
    /// The centre at the right end.
    pub to_x: f64,
    /// The ticks for there and back.
    pub period_ticks: u32,
    /// How far into the period it is at tick 0.
    pub phase_ticks: u32,
}

/// One of the two layers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Layer {
    /// Solid at the start.
    Front,
    /// Solid after one swap.
    Back,
}

/// How a platform behaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum PlatformKind {
    /// Stays put.
    Static,
    /// Drops away once it is landed on.
    Falling,
    /// Travels sideways.
    Moving,
}

/// How a spawn places platforms.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Method {
    /// One platform.
    Single,
    /// One on each layer, at the same height.
    Pair,
    /// Several, one above another, on one layer.
    Run,
    /// A falling platform, and perhaps an alternative.
    Falling,
    /// A moving platform, and perhaps an alternative.
    Moving,
}

impl Motion {
    /// The centre at a time, in ticks since the run began. Fractions are for drawing between ticks.
    pub fn x_at(&self, tick: f64) -> f64 {
        let turn =
            ((tick + f64::from(self.phase_ticks)) / f64::from(self.period_ticks)).rem_euclid(1.0);
        self.from_x + (self.to_x - self.from_x) * (1.0 - (2.0 * turn - 1.0).abs())
    }
}

impl Layer {
    /// The layer that this is not.
    #[must_use]
    pub const fn other(self) -> Self {
        match self {
            Self::Front => Self::Back,
            Self::Back => Self::Front,
        }
    }
}

impl Method {
    /// Every method.
    pub const ALL: [Self; 5] = [Self::Single, Self::Pair, Self::Run, Self::Falling, Self::Moving];

    /// Its name in the rules and in JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Single => "single",
            Self::Pair => "pair",
            Self::Run => "run",
            Self::Falling => "falling",
            Self::Moving => "moving",
        }
    }
}

impl PlatformKind {
    /// Its name in JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Static => "static",
            Self::Falling => "falling",
            Self::Moving => "moving",
        }
    }
}
