//! Writing measured keys as TOML, alone or into rules that exist.

mod editor;
mod entries;
mod into;

pub(super) use entries::{Margin, whole_file};
pub use into::Edited;
pub(super) use into::into_rules;
