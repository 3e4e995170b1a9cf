//! The five colour puzzles: their keys in the rules, and how each is dealt, played and verified.
//! Users find them in [`adventure`](crate::adventure).

mod built_in;
mod daily;
mod deal;
mod fairness;
mod keys;
mod pin;
mod play;
mod puzzle;
mod set;
mod shape;
mod sliders;
mod verify;
mod view;

pub use daily::{daily_colour, daily_colour_under};
pub use keys::AdventureRules;
pub use play::Action;
pub use puzzle::{Gradient, Match, Mix, OddOneOut, Puzzle, WhichOne};
pub use set::{COLOURS, PRESET};
pub use view::{AttemptView, Slider};
