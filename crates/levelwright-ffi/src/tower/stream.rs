//! The stream, for a game that runs its own physics.

use std::mem::MaybeUninit;
use std::ptr::null_mut;
use std::sync::Mutex;

use levelwright::tower::{Change, Stream};

use super::level::{LwEnemy, LwPickup, LwPlatform, enemies, pickups, platforms};
use crate::boundary::{LwError, call, given, lock};
use crate::generator::{LwGenerator, tower};
use crate::memory::{LwList, own};

/// Adds the tower above the player and drops it below, in constant memory.
pub struct LwStream(Mutex<Stream>);

/// What came and went. New objects have `y` from the new origin.
#[repr(C)]
pub struct LwChange {
    /// How far the origin rose. First subtract it from every height that the game already has.
    shift: f64,
    /// The level that the player is in.
    level: u64,
    /// The ids of what is now out of sight below.
    removed: LwList<u32>,
    platforms: LwList<LwPlatform>,
    pickups: LwList<LwPickup>,
    enemies: LwList<LwEnemy>,
}

/// A stream whose origin starts at a level's floor.
///
/// It changes each time the player has climbed `every`, or a quarter of a view if that is 0.
#[unsafe(no_mangle)]
pub extern "C" fn lw_stream_new(
    generator: Option<&LwGenerator>,
    level: u64,
    every: f64,
    out: Option<&mut MaybeUninit<*mut LwStream>>,
) -> *mut LwError {
    call(out, || {
        let stream = tower(generator)?.stream(level)?;
        let stream = if every == 0.0 { stream } else { stream.every(every)? };
        Ok(own(|_| LwStream(Mutex::new(stream))))
    })
}

/// Tells the stream where the player's feet are, from the current origin.
///
/// The first call gives the opening window. Most later calls give NULL: nothing changed.
#[unsafe(no_mangle)]
pub extern "C" fn lw_stream_advance(
    stream: Option<&LwStream>,
    player_y: f64,
    out: Option<&mut MaybeUninit<*mut LwChange>>,
) -> *mut LwError {
    call(out, || {
        let mut stream = lock(&given("stream", stream)?.0);
        let (before, change) = (stream.level(), stream.advance(player_y)?);
        if change == Change::default() && stream.level() == before {
            return Ok(null_mut());
        }
        Ok(own(|arena| LwChange {
            shift: change.shift,
            level: stream.level(),
            removed: arena.list(change.removed.iter().copied()),
            platforms: platforms(&change.platforms, arena),
            pickups: pickups(&change.pickups, arena),
            enemies: enemies(&change.enemies, arena),
        }))
    })
}
