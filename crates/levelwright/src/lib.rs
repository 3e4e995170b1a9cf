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
//! | Have that progression without the colour puzzles | [`rounds`] |
//! | Change levels after you ship, and keep players' saves | [`updates`] |
//! | See how hard the levels are | [`playtest`] |
//! | Add a game of your own | [`Game`] |
//!
//! This crate does no I/O. `levelwright-io` has save files and the download of content packs.
#![forbid(unsafe_code)]
// The parts share helpers, and a build with only some of the parts leaves the others' unused.
#![cfg_attr(
    not(all(
        feature = "tower",
        feature = "adventure",
        feature = "playtest",
        feature = "signatures"
    )),
    allow(dead_code, unused_imports)
)]

// The core.
mod base32;
mod beat;
mod draws;
mod error;
mod game;
mod hash;
mod id;
mod level;
mod order;
mod pacing_report;
mod prepared;
mod range;
mod schedule;
mod seed;
mod tunable;

pub use draws::{Draws, splitmix64};
pub use error::{Error, ErrorKind, Location, Result};
pub use game::{Branch, Context, Fault, Game, Odds, Place, Verdict};
pub use hash::{Pin, RulesHash};
pub use id::LevelId;
pub use level::Level;
pub use pacing_report::{BreakCause, PacingBreak, PacingReport};
pub use prepared::{GENERATOR, Prepared};
pub use range::{LAST_LEVEL, LevelRange};
pub use seed::Seed;
pub use tunable::{Curve, Dial, Difficulty, Tunable};

// Reading rules.
#[cfg(feature = "rules")]
mod generator;
#[cfg(feature = "rules")]
mod rules;
#[cfg(feature = "schema")]
mod schema;

#[cfg(feature = "rules")]
pub use generator::Generator;
#[cfg(feature = "rules")]
pub use rules::{Pack, Rules};

// The games.
#[cfg(feature = "adventure")]
pub mod adventure;
#[cfg(all(feature = "rules", feature = "tower", feature = "adventure"))]
mod any;
#[cfg(feature = "adventure")]
pub mod colour;
#[cfg(feature = "adventure")]
mod colour_puzzles;
#[cfg(feature = "rounds")]
pub mod rounds;
#[cfg(feature = "tower")]
pub mod tower;

mod stored_level;

#[cfg(all(feature = "rules", feature = "tower", feature = "adventure"))]
pub use any::*;

// For the designer's desk.
#[cfg(feature = "measure")]
pub mod measure;

// For any game.
#[cfg(feature = "playtest")]
pub mod playtest;
#[cfg(feature = "rules")]
pub mod updates;

#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
struct Readme;
