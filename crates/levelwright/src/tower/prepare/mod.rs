//! From the rules as they are written to what placing needs: checked, with defaults, in integers.

mod keys;
mod movement;
mod numbers;
mod per_tick;
mod physics_keys;
#[cfg(feature = "measure")]
mod player;
mod setup;
mod sizes;
mod tuning;
mod world;

pub use keys::TowerRules;
#[cfg(feature = "measure")]
pub(crate) use {physics_keys::PhysicsRules, player::Player};

use super::place::{Placer, Reach};
use crate::{Error, Result};

/// Also says why the physics is probably not the game's own, if it looks per tick.
pub(crate) fn prepare(mut rules: TowerRules, generator: u32) -> Result<(Placer, Option<String>)> {
    if generator == 1 {
        rules.physics.refuse_newer_keys()?;
    }
    movement::normalise(&mut rules.physics)?;
    let setup = setup::with_defaults(&rules)?;
    let movement = movement::with_defaults(&rules.physics, &setup)?;
    let per_tick = per_tick::problem(&rules, &setup);
    // Where such physics is refused, its units are the likely cause.
    let noted = |error| per_tick.iter().fold(error, Error::with_note);
    let world = world::prepare(&rules, setup, movement.clone()).map_err(noted)?;
    let world = std::sync::Arc::new(super::movement::World {
        movement: (generator > 1).then_some(movement),
        ..world
    });
    let reach = Reach::new(&world).map_err(noted)?;
    let tuning = tuning::prepare(rules, &world, &reach)?;
    Ok((Placer { world, reach, tuning }, per_tick))
}
