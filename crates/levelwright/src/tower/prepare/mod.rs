//! From the rules as they are written to what placing needs: checked, with defaults, in integers.

mod keys;
mod numbers;
mod per_tick;
mod setup;
mod sizes;
mod tuning;
mod world;

pub use keys::TowerRules;

use super::place::{Placer, Reach};
use crate::{Error, Result};

/// Also says why the physics is probably not the game's own, if it looks per tick.
pub(crate) fn prepare(rules: TowerRules) -> Result<(Placer, Option<String>)> {
    let setup = setup::with_defaults(&rules)?;
    let per_tick = per_tick::problem(&rules, &setup);
    // Where such physics is refused, its units are the likely cause.
    let noted = |error| per_tick.iter().fold(error, Error::with_note);
    let world = world::prepare(&rules, setup).map_err(noted)?;
    let reach = Reach::new(&world).map_err(noted)?;
    let tuning = tuning::prepare(rules, &world, &reach)?;
    Ok((Placer { world, reach, tuning }, per_tick))
}
