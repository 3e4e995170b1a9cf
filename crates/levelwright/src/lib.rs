//! Endless game levels that are proven beatable and the same on every platform.
//!
//! Parse [`Rules`], give them and a [`Seed`] to a [`Generator`], and ask it for any level.
//!
//! ```
//! use levelwright::{Rules, Seed, tower::Tower};
//!
//! let tower = Tower::new(Rules::from_toml("game = 'tower'")?, Seed::from("launch day"))?;
//! let level = tower.level(42)?;
//! assert_eq!(tower.show(&level.id)?, level);
//! # Ok::<(), levelwright::Error>(())
//! ```
//!
//! | To | See |
//! |---|---|
//! | Make an endless climb | [`tower`] |
//! | Make a progression of rounds, with colour puzzles or your own modes | [`adventure`] |
//! | Change levels after you ship, and keep players' saves | [`updates`] |
//! | See how hard the levels are | [`playtest`] |
//! | Add a game of your own | [`Game`] |
//!
//! This crate does no I/O. `levelwright-io` has save files and the download of content packs.
#![forbid(unsafe_code)]

pub mod adventure;
pub mod colour;
pub mod playtest;
pub mod tower;
pub mod updates;

mod any;
mod base32;
mod draws;
mod error;
mod game;
mod generator;
mod hash;
mod id;
mod level;
mod order;
mod prepared;
mod range;
mod rules;
mod schedule;
#[cfg(feature = "schema")]
mod schema;
mod seed;
mod tunable;

#[cfg(feature = "schema")]
pub use any::rules_schema;
pub use any::{AnyGenerator, AnyLevel, PRESETS, preset};
pub use draws::{Draws, splitmix64};
pub use error::{Error, ErrorKind, Location, Result};
pub use game::{Branch, Fault, Game, Odds, Place, Verdict};
pub use generator::Generator;
pub use hash::{Pin, RulesHash};
pub use id::LevelId;
pub use level::Level;
pub use prepared::{GENERATOR, Prepared};
pub use range::{LAST_LEVEL, LevelRange};
pub use rules::{Pack, Rules};
pub use seed::Seed;
pub use tunable::{Curve, Dial, Tunable};

#[cfg(feature = "uniffi")]
uniffi::setup_scaffolding!("levelwright_data");

#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
struct Readme;
