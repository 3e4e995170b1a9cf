//! How each puzzle's settings are checked, and how it is dealt from them.

mod clash;
mod draws;
mod found;
mod gradient;
mod hashed;
mod matching;
mod mix;
mod odd_one_out;
mod palette;
mod recipe;
mod settings;
mod shades;
mod start;
mod which_one;

pub(super) use hashed::hashed;
pub(super) use palette::Tone;
pub(super) use recipe::PuzzleRecipe;
pub(super) use settings::Shared;
