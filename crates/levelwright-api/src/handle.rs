//! What all handles share.

use std::sync::{Mutex, MutexGuard};

use levelwright::{Error, ErrorKind};

/// Handles that change are locked, so a race in a game's code cannot corrupt memory.
pub(crate) fn lock<T>(state: &Mutex<T>) -> MutexGuard<'_, T> {
    state.lock().expect("an earlier call on this handle failed midway")
}

pub(crate) fn bad_argument(message: impl Into<String>) -> Error {
    Error::new(ErrorKind::Argument, message)
}
