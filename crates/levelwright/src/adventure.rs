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

pub use crate::colour_puzzles::COLOURS;
pub use crate::colour_puzzles::{
    Action, AdventureRules, AttemptView, Gradient, Match, Mix, OddOneOut, PRESET, Puzzle, Slider,
    WhichOne, daily_colour, daily_colour_under,
};
#[cfg(feature = "playtest")]
pub use crate::playtest::adventure::Bot;
use crate::rounds;
pub use crate::rounds::{
    Date, Outcome, Own, Progress, Reward, StarReward, Unlock, UnlockKind, Value,
};

#[cfg(doctest)]
#[doc = include_str!("../../../docs/adventure.md")]
#[doc = include_str!("../../../docs/own-modes.md")]
struct Manual;

/// Gives any level of the adventure at once.
#[cfg(feature = "rules")]
pub type Adventure = crate::Generator<AdventureGame>;

/// The progression with the colour puzzles plugged in, prepared for one set of rules.
pub type AdventureGame = rounds::RoundsGame<Puzzle>;

/// A level of the adventure. It dereferences to its [`Round`].
pub type AdventureLevel = crate::Level<Round>;

/// The content of one level.
pub type Round = rounds::Round<Puzzle>;

/// The player's state in one try.
pub type Attempt = rounds::Attempt<Puzzle>;

/// An attempt that a save started.
#[cfg(feature = "rules")]
pub type SaveAttempt = rounds::SaveAttempt<Puzzle>;
