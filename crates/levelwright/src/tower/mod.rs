//! The tower: an endless climb on two layers.
//!
//! ```
//! use levelwright::{Rules, Seed, tower::{PRESET, Tower}};
//!
//! let tower = Tower::new(Rules::from_toml(PRESET)?, Seed::from("launch day"))?;
//! let level = tower.level(42)?;
//! assert!(level.platforms.len() > 10);
//! assert_eq!(tower.verify(&level), []);
//! # Ok::<(), levelwright::Error>(())
//! ```
//!
//! A game with its own physics takes levels one by one, or from a [`Stream`].
//! A game without runs a [`Climb`].

// From the bottom up. docs/architecture.md has the map.
mod units;

mod movement;

mod level;

mod place;
mod simulation;

mod prepare;
mod verify;

mod hashed;
mod piece_proof;

mod game;

mod play;

#[cfg(test)]
mod guarantee_tests;

pub use game::TowerGame;
#[cfg(feature = "playtest")]
pub(crate) use level::PLAIN;
pub use level::{
    Blinking, Boost, Enemy, Falling, Layer, LevelData, Method, Motion, Pickup, Piece, Platform,
    PlatformKind, Properties, Spot, VerticalMotion,
};
pub(crate) use movement::{Body, FULL_TILT, Footing, Run, World};
pub use movement::{Edges, Integrator, Jump, Movement, RunRate, Running, Setup, Steering};
#[cfg(feature = "playtest")]
pub(crate) use play::Asked;
pub use play::{
    Advice, AdviceKind, Change, Checkpoint, Climb, EnteredLevel, Proof, Recording, Replay, Route,
    RoutePoint, Scene, Sprite, SpriteKind, State, Stream,
};
#[cfg(feature = "measure")]
pub(crate) use prepare::{PhysicsRules, Player};
pub use simulation::{Ending, Events, Input, Steer};
pub(crate) use units::{Length, Speed};

#[cfg(feature = "playtest")]
pub use crate::playtest::tower::{Bot, Climber};

#[cfg(doctest)]
#[doc = include_str!("../../../../docs/tower.md")]
struct Manual;

/// The built-in rules, as commented TOML.
pub const PRESET: &str = include_str!("../../presets/tower.toml");

/// The built-in `mouse`, as commented TOML: a climb on two layers, with a tutorial, zones and hand-made pieces.
pub const MOUSE: &str = include_str!("../../presets/mouse.toml");

/// The built-in `bouncer`, as commented TOML: one layer that wraps, with springs, decoys, a jetpack and enemies
/// to stomp.
pub const BOUNCER: &str = include_str!("../../presets/bouncer.toml");

/// The built-in `climber`, as commented TOML: a jump button, momentum and walls.
pub const CLIMBER: &str = include_str!("../../presets/climber.toml");

/// Gives any level of one tower.
#[cfg(feature = "rules")]
pub type Tower = crate::Generator<TowerGame>;

/// One stretch of the tower, a few screens tall.
pub type Level = crate::Level<LevelData>;
