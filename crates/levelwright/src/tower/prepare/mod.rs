//! From the rules as they are written to what placing needs: checked, with defaults, in integers.

mod fairness;
mod generator_2;
mod keys;
mod kind_keys;
mod kinds;
mod movement;
mod numbers;
mod per_tick;
mod physics_keys;
mod piece_keys;
mod piece_objects;
mod pieces;
#[cfg(feature = "measure")]
mod player;
mod setup;
mod shortfall;
mod sizes;
mod tuning;
mod world;
mod written;

use std::sync::Arc;

pub use keys::TowerRules;
pub(crate) use pieces::Unproven;
#[cfg(feature = "measure")]
pub(crate) use {physics_keys::PhysicsRules, player::Player};

use super::place::{AnyReach, Placer, generator_1};
use crate::{Error, LevelRange, Result};
use sizes::Sizes;

pub(crate) struct Preparation {
    pub placer: Placer,
    /// Why generator 1's physics is probably not the game's own, if it looks per tick.
    pub per_tick: Option<String>,
    pub pieces: Vec<Unproven>,
}

/// `sibling` is the same file under other revisions.
pub(crate) fn prepare(
    mut rules: TowerRules,
    generator: u32,
    levels: LevelRange,
    sibling: Option<&Placer>,
) -> Result<Preparation> {
    if generator == 1 {
        rules.physics.refuse_newer_keys()?;
        if let Some(key) = rules.first_key_of_generator_2() {
            return Err(Error::needs_generator_2(&key));
        }
    }
    movement::normalise(&mut rules.physics)?;
    let setup = setup::with_defaults(&rules)?;
    let per_tick = per_tick::problem(&rules, &setup);
    if generator > 1 {
        return match per_tick {
            Some(problem) if rules.physics.written.is_per_tick => {
                Err(Error::rules("physics", format!("is refused: {problem}")))
            }
            Some(problem) => Err(Error::rules(
                "physics",
                format!(
                    "is refused: {problem}; if all of it is per tick, add units = \"per-tick\""
                ),
            )),
            None => generator_2::prepare(rules, setup, levels, sibling)
                .map(|(placer, pieces)| Preparation { placer, per_tick, pieces }),
        };
    }
    // Where such physics is refused, its units are the likely cause.
    let noted = |error| per_tick.iter().fold(error, Error::with_note);
    let movement = movement::with_defaults(&rules.physics, &setup)?;
    let world = world::prepare(&rules, setup, movement, generator).map_err(noted)?;
    let reach = generator_1::Reach::new(&world).map_err(noted)?;
    let sizes = Sizes::of_generator_1(&world, &reach, &rules);
    let tuning = tuning::prepare(rules, &sizes, tuning::Usual::generator_1(&sizes))?;
    let reach = AnyReach::Generator1(Box::new(reach));
    let placer = Placer { world: Arc::new(world), reach, tuning };
    Ok(Preparation { placer, per_tick, pieces: Vec::new() })
}
