//! The adventure: an endless progression of modes, with five colour puzzles that are fair to
//! colour-blind players.

mod attempt;
mod progress;
mod round;
mod shape;
#[expect(dead_code, reason = "the generators are not here yet")]
mod sliders;

pub use attempt::{Action, Attempt, AttemptView, Outcome, Slider};
pub use progress::{Progress, Reward};
pub use round::{Gradient, Match, Mix, OddOneOut, Own, Puzzle, Round, Value, WhichOne};

/// A level of the adventure. It dereferences to its [`Round`].
pub type AdventureLevel = crate::Level<Round>;
