//! A tower level as plain data, in the rules' own units.

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::behaviour::{Blinking, Boost, Falling, Motion, VerticalMotion};
use crate::tower::movement::{Movement, Setup};

/// The name of a platform that is of none of the user's own kinds.
pub(crate) const PLAIN: &str = "plain";

/// A user's own data on a level, or on a kind of platform, pickup or enemy.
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
    /// The hand-made pieces that it has, from the lowest up.
    #[serde(default)]
    pub pieces: Vec<Piece>,
    /// `level.properties` in the rules, such as a theme.
    #[serde(default)]
    pub properties: Properties,
}

/// Where a hand-made piece lies in a level. Its objects are listed with all the others.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Piece {
    /// Its name in the rules.
    pub name: String,
    /// The top of its lowest platform.
    pub y: f64,
    /// From there to the top of its highest.
    pub height: f64,
    /// Whether left and right have changed places.
    pub mirrored: bool,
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

/// Something to land on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Platform {
    /// Unique among the objects of its level, or of its stream. Under generator 2 it is the same in both.
    pub id: u32,
    /// The level that it belongs to.
    #[serde(default)]
    pub level: u64,
    /// Its centre, or the middle of its path.
    pub x: f64,
    /// Its top surface, at its highest.
    pub y: f64,
    /// Its width.
    pub width: f64,
    /// Its thickness, below `y`.
    pub height: f64,
    /// Its layer before any swap.
    pub layer: Layer,
    /// `falling` if it falls, or else `moving` if it moves in any direction, or else `static`.
    pub kind: PlatformKind,
    /// Which spawn of this level made it, from 0.
    pub spawn: u32,
    /// That spawn's method.
    pub method: Method,
    /// Its path, if it moves sideways.
    pub motion: Option<Motion>,
    /// Its timing, if it falls.
    pub falling: Option<Falling>,
    /// The name of its kind in the rules, or `plain`.
    #[serde(default = "plain")]
    pub name: Cow<'static, str>,
    /// The speed in units/s at which it throws a player who lands on it, in place of a jump.
    pub launch_speed: Option<f64>,
    /// Whether it holds nobody, and breaks when the player falls through it.
    #[serde(default)]
    pub decoy: bool,
    /// Its timing, if it comes and goes by the clock.
    pub blinking: Option<Blinking>,
    /// Its path, if it moves up and down.
    pub vertical_motion: Option<VerticalMotion>,
    /// Its kind's properties in the rules.
    #[serde(default)]
    pub properties: Properties,
}

/// Something to collect, while its layer is in front.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Pickup {
    /// Unique among the objects of its level, or of its stream. Under generator 2 it is the same in both.
    pub id: u32,
    /// The level that it belongs to.
    #[serde(default)]
    pub level: u64,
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
    /// How it carries the player up, if it does.
    pub boost: Option<Boost>,
    /// Its kind's properties in the rules.
    #[serde(default)]
    pub properties: Properties,
}

/// Something that ends the run at a touch, whichever layer is in front.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Enemy {
    /// Unique among the objects of its level, or of its stream. Under generator 2 it is the same in both.
    pub id: u32,
    /// The level that it belongs to.
    #[serde(default)]
    pub level: u64,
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
    /// The speed in units/s at which a player who falls on it bounces off, if it can be stomped.
    pub stomp_speed: Option<f64>,
    /// Whether it patrols across the route, so that the player has to time a hop.
    #[serde(default)]
    pub crosses: bool,
    /// Whether it walks on a platform.
    #[serde(default)]
    pub walks: bool,
    /// Its kind's properties in the rules.
    #[serde(default)]
    pub properties: Properties,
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
    /// Travels sideways, or up and down.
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
    /// All the platforms of a hand-made piece.
    Piece,
}

impl Platform {
    /// Its top at a time, in ticks since the run began. Fractions are for drawing between ticks.
    pub fn y_at(&self, tick: f64) -> f64 {
        self.y - self.vertical_motion.map_or(0.0, |motion| motion.drop_at(tick))
    }
}

fn plain() -> Cow<'static, str> {
    PLAIN.into()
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
    /// Every method that has a weight in the rules.
    pub const ALL: [Self; 5] = [Self::Single, Self::Pair, Self::Run, Self::Falling, Self::Moving];

    /// Its name in the rules and in JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Single => "single",
            Self::Pair => "pair",
            Self::Run => "run",
            Self::Piece => "piece",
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
