//! Named draws, for a game's own randomness.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use levelwright::{Draws, LevelId};

use crate::boundary::{LwError, call, text};

/// The address of a named decision in the level with this id. It is also 64 random bits.
///
/// It is the same on every platform, and apart from the generator's own draws.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lw_draws(
    id: *const c_char,
    name: *const c_char,
    out: Option<&mut MaybeUninit<u64>>,
) -> *mut LwError {
    call(out, || {
        // SAFETY: the caller keeps the header's contract.
        let (id, name) = unsafe { (text("id", id)?, text("name", name)?) };
        Ok(id.parse::<LevelId>()?.draws(name).bits())
    })
}

/// The address of a named part of a decision.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lw_draws_named(
    draws: u64,
    name: *const c_char,
    out: Option<&mut MaybeUninit<u64>>,
) -> *mut LwError {
    // SAFETY: the caller keeps the header's contract.
    call(out, || Ok(Draws::from_bits(draws).named(unsafe { text("name", name) }?).bits()))
}

/// The address of one of many like decisions.
#[unsafe(no_mangle)]
pub extern "C" fn lw_draws_at(draws: u64, index: u64) -> u64 {
    Draws::from_bits(draws).at(index).bits()
}

/// A number from 0 up to, but not including, 1.
#[unsafe(no_mangle)]
pub extern "C" fn lw_draws_unit(draws: u64) -> f64 {
    Draws::from_bits(draws).unit()
}

/// An integer from `low` to `high`, both included. A reversed range gives `low`.
#[unsafe(no_mangle)]
pub extern "C" fn lw_draws_integer(draws: u64, low: i64, high: i64) -> i64 {
    Draws::from_bits(draws).integer(low..=high)
}
