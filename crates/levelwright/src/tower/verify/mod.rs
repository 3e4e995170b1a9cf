//! Checks a finished level, which may have been edited, against the guarantees.
//!
//! It knows nothing of rows or spawns. It looks for hops between any two platforms, and then
//! flies the route that it found through the simulation. What a hop must allow for is all that
//! differs between the generators: `hop` has generator 1's promise, and `leap` generator 2's.

mod failure;
mod hop;
mod inspection;
mod leap;
mod read;
mod routes;
mod shape;

use std::sync::Arc;

use inspection::{Inspection, Problem};

use super::level::{ExactLevel, Join, LevelData};
use super::movement::World;
use super::simulation::{Flights, Ways};
use super::units::Length;

/// The verifier's own reckoning of how the player moves.
#[derive(Debug)]
pub(crate) enum Reckoning {
    Hops(Box<Flights>),
    Leaps(leap::Tables),
}

impl Reckoning {
    pub fn new(world: &World) -> Self {
        match world.envelope {
            None => Self::Hops(Box::new(Flights::new(world))),
            Some(_) => Self::Leaps(leap::Tables::new(world)),
        }
    }
}

pub(crate) fn check(
    world: &Arc<World>,
    reckoning: &Reckoning,
    join: &Join,
    content: &LevelData,
) -> Vec<Problem> {
    match read::read(world, join, content) {
        Ok(inspection) => inspect(&inspection, reckoning),
        Err(problem) => vec![problem],
    }
}

/// Checks a hand-made piece as a level. `ids` name its platforms, items and decoys.
pub(crate) fn check_piece(
    world: &Arc<World>,
    reckoning: &Reckoning,
    join: &Join,
    level: ExactLevel,
    ids: [Vec<u32>; 3],
) -> Vec<Problem> {
    let inspection = Inspection {
        exit_name: "the step that leads on from the piece",
        ..Inspection::new(world, join, level, ids)
    };
    read::refuse_a_crowd(world, &inspection.level.platforms)
        .map_or_else(|problem| vec![problem], |()| inspect(&inspection, reckoning))
}

fn inspect(inspection: &Inspection<'_>, reckoning: &Reckoning) -> Vec<Problem> {
    let stop_error =
        if let Reckoning::Hops(flights) = reckoning { flights.stop_error } else { Length::ZERO };
    let problems = shape::check(inspection, stop_error);
    match reckoning {
        _ if !problems.is_empty() => problems,
        Reckoning::Hops(flights) => routes::check(inspection, &hop::Hops { inspection, flights }),
        Reckoning::Leaps(tables) => {
            routes::check(inspection, &leap::Leaps::new(inspection, tables, 0))
        }
    }
}

/// The way up from each platform of one of generator 2's levels, for one of the envelope's players.
pub(crate) fn leaps(
    world: &Arc<World>,
    tables: &leap::Tables,
    join: &Join,
    level: ExactLevel,
    player: usize,
) -> Ways {
    let item_ids = Vec::from_iter(0..level.items.len() as u32);
    let inspection = Inspection::new(world, join, level, [Vec::new(), item_ids, Vec::new()]);
    let leaps = leap::Leaps::new(&inspection, tables, player);
    let mut ways =
        leaps.ways(routes::find(&inspection, &leaps).ways_up.into_iter().map(|it| Some(it?.1)));
    ways.from_boosts
        .iter_mut()
        .for_each(|(index, _)| *index = inspection.item_ids[*index as usize]);
    ways
}
