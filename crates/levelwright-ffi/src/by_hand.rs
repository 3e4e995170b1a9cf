//! The functions that feel more like C than the generated ones would.

use std::ffi::c_char;
use std::ptr::{null, null_mut};

use levelwright_api::{self as api, Result, wire};

use crate::boundary::{LwError, call, given, items, text};
use crate::generated::{LwChange, LwGenerator, LwStream};
use crate::memory::own;

/// Checks and prepares the text of a rules file, for whichever game it names.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lw_generator_new(
    rules: *const c_char,
    seed: *const c_char,
    out: *mut *mut LwGenerator,
) -> *mut LwError {
    // SAFETY: the caller keeps the header's contract.
    unsafe { lw_generator_with_packs(rules, null(), 0, seed, out) }
}

/// The same, under the texts of some packs. A later pack wins. With none, `packs` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lw_generator_with_packs(
    rules: *const c_char,
    packs: *const *const c_char,
    pack_count: usize,
    seed: *const c_char,
    out: *mut *mut LwGenerator,
) -> *mut LwError {
    // SAFETY: the caller keeps the header's contract.
    unsafe {
        call(out, || {
            let (rules, seed) = (text("rules", rules)?, text("seed", seed)?.into());
            let packs = items("packs", packs, pack_count)?
                .iter()
                .map(|&it| text("packs[i]", it).map(Into::into));
            let packs = packs.collect::<Result<_>>()?;
            let generator = match &*api::game_of(rules)? {
                "tower" => api::Tower::new_tower(rules, seed, packs)?,
                _ => api::Adventure::new_adventure(rules, seed, packs)?,
            };
            Ok(own(|_| LwGenerator(generator)))
        })
    }
}

/// Tells the stream where the player's feet are, from the current origin.
///
/// The first call gives the opening window. Most later calls give NULL: nothing changed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lw_stream_advance(
    stream: *const LwStream,
    player_y: f64,
    out: *mut *mut LwChange,
) -> *mut LwError {
    // SAFETY: the caller keeps the header's contract.
    unsafe {
        call(out, || {
            let now = given("stream", stream)?.0.advance(player_y)?;
            let is_empty = now.change == wire::Change::default();
            Ok(if is_empty { null_mut() } else { own(|arena| LwChange::of(&now, arena)) })
        })
    }
}
