//! A progression for any game that is played in rounds: modes that unlock, tiers, attempts, coins
//! and saves. It knows no puzzle.
//!
//! The [`adventure`](crate::adventure) is this with five colour puzzles plugged in. [`Rounds`] is the
//! same game without them, for rules whose modes are all your own. It gives the same levels, ids and
//! saves, and needs only the `rounds` and `rules` features.
//!
//! ```
//! use levelwright::Rules;
//! use levelwright::rounds::{OwnAction, OwnPuzzle, Rounds, Save};
//!
//! let rules = "game = 'adventure'\nmodes = [{ name = 'memory', parameters.pairs = 6 }]";
//! let rounds = Rounds::new(Rules::from_toml(rules)?, "launch day")?;
//! let mut save = Save::new();
//! let mut attempt = save.start(&rounds, 1, ())?;
//! let OwnPuzzle::Own(own) = &attempt.level().puzzle;
//! assert_eq!(own.integer("pairs"), Some(6));
//! attempt.play(OwnAction::Report { passed: true, score: 90 })?;
//! assert_eq!(save.settle(&mut attempt)?.coins, 10);
//! # Ok::<(), levelwright::Error>(())
//! ```

pub(crate) mod attempt;
mod audit;
pub(crate) mod branches;
mod by_level;
mod date;
mod game;
mod hashed;
pub(crate) mod keys;
mod lottery;
mod odds;
mod own;
mod own_only;
mod pace;
pub(crate) mod pacing;
mod pacing_check;
mod parameters;
pub(crate) mod payment;
pub(crate) mod prepare;
mod progress;
mod progression;
pub(crate) mod puzzle_set;
mod results;
pub(crate) mod rewards;
mod round;
mod runs;
#[cfg(feature = "rules")]
mod save;
pub(crate) mod setting;
pub(crate) mod table;
mod track;
mod verify;

pub use attempt::{Attempt, Outcome};

pub use branches::RoundsGame;
pub use date::Date;
pub use own::{Own, Value};
pub use own_only::{OwnAction, OwnPuzzle};
pub use payment::{Reward, StarReward};
pub use progress::Progress;
pub use progression::{Unlock, UnlockKind};
pub use rewards::Rewards;
pub use round::Round;
#[cfg(feature = "rules")]
pub use save::{DailyTrack, Save, SaveAttempt};
pub use track::Track;

/// Gives any level of a game whose modes are all your own.
#[cfg(feature = "rules")]
pub type Rounds = crate::Generator<RoundsGame<OwnPuzzle>>;
