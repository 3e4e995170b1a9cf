//! Levelwright's Kotlin and Swift interface. It converts and forwards, and decides nothing.
//!
//! Plain wire types derive UniFFI's traits in the library. Only generic ones are restated here.

mod adventure;
mod attempt;
mod content;
mod draws;
mod error;
mod generator;
mod puzzle;
mod save;
mod tower;

use std::sync::{Mutex, MutexGuard};

uniffi::setup_scaffolding!("levelwright");

/// UniFFI turns the panic into an exception.
fn lock<T>(state: &Mutex<T>) -> MutexGuard<'_, T> {
    state.lock().expect("an earlier call on this object failed midway")
}
