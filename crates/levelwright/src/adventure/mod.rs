//! The adventure: an endless progression of modes, with five colour puzzles that are fair to
//! colour-blind players.
//!
//! ```
//! use levelwright::Rules;
//! use levelwright::adventure::{Action, Adventure, PRESET, Progress, Puzzle};
//! use levelwright::colour::Vision;
//!
//! let adventure = Adventure::new(Rules::from_toml(PRESET)?, "launch day")?;
//! let mut progress = Progress::new();
//! let level = adventure.level(progress.current_level())?;
//! assert!(matches!(level.puzzle, Puzzle::Mix(_)));
//!
//! let mut attempt = progress.start(level, Vision::Normal)?;
//! attempt.play(Action::Slide { slider: 0, position: 12 })?;
//! attempt.play(Action::Submit)?;
//! println!("{} coins", progress.settle(&mut attempt)?.coins);
//! # Ok::<(), levelwright::Error>(())
//! ```

mod attempt;
mod bot;
mod daily;
mod game;
mod odds;
mod parameters;
mod prepare;
mod progress;
mod progression;
mod puzzles;
mod round;
mod rules;
mod setting;
mod shape;
mod sliders;
mod table;
mod verify;

pub use attempt::{Action, Attempt, AttemptView, Outcome, Slider};
pub use bot::Bot;
pub use daily::{Date, daily_colour};
pub use game::AdventureGame;
pub use progress::{Progress, Reward};
pub use progression::{Unlock, UnlockKind};
pub use round::{Gradient, Match, Mix, OddOneOut, Own, Puzzle, Round, Value, WhichOne};
pub use rules::AdventureRules;

#[cfg(doctest)]
#[doc = include_str!("../../../../docs/adventure.md")]
#[doc = include_str!("../../../../docs/own-modes.md")]
struct Manual;

/// Gives any level of the adventure at once.
pub type Adventure = crate::Generator<AdventureGame>;

/// A level of the adventure. It dereferences to its [`Round`].
pub type AdventureLevel = crate::Level<Round>;

/// The built-in rules, as commented TOML. `game = "adventure"` alone gives the same levels.
pub const PRESET: &str = include_str!("../../presets/adventure.toml");
