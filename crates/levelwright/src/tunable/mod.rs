//! Numbers in the rules that can change with the level or be drawn from a range.
//!
//! A [`Tunable`] is such a number as it is written. Once it is checked and in whole numbers, it is a [`Dial`].

mod checked;
mod curve;
mod dial;
mod difficulty;
mod key_levels;
mod line;
mod path;
mod read;
#[cfg(feature = "schema")]
mod schema;
mod shape;

pub use curve::{Curve, Tunable};
pub use dial::Dial;
pub(crate) use dial::Extremes;
pub use difficulty::Difficulty;
pub(crate) use key_levels::{first_level_with_none, key_levels, pieces};
pub(crate) use read::SERDE_NAME;
