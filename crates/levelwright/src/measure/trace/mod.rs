//! Reading a trace, as games and spreadsheets write it.

mod cells;
mod header;
mod rows;

pub use rows::Trace;
pub(super) use rows::{Row, refusal, refusal_at};
