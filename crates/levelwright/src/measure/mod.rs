//! Works out a game's `[physics]` from a recording of its player.
//!
//! ```
//! use levelwright::measure::{Trace, measure};
//!
//! # let csv = include_str!("../../../../examples/traces/player.csv");
//! let measured = measure(&[Trace::from_csv("player.csv", csv)?])?;
//! assert!(measured.jump_error < 0.01 && measured.run_error < 0.01);
//! assert!(measured.to_toml().contains("run_speed = 8\n"));
//! # Ok::<(), levelwright::Error>(())
//! ```
//!
//! This is for the designer's desk. It writes plain rules, so no level depends on it, and a later
//! release may find other keys for the same trace.

// From the bottom up.
mod numbers;
mod trace;

mod take;

mod keys;

mod fit;

mod jump;
mod run;

mod advice;
mod write;

mod measurement;

#[cfg(test)]
mod tests;

pub use measurement::{Measurement, measure};
pub use trace::Trace;
pub use write::Edited;
