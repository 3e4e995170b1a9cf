//! A player's save, and its file.

mod format;
mod history;
mod state;

pub use state::{Save, SaveAttempt};
