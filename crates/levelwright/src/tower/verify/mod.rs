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
use super::simulation::{Flights, Leap};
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
    let inspection = match read::read(world, join, content) {
        Ok(inspection) => inspection,
        Err(problem) => return vec![problem],
    };
    let stop_error =
        if let Reckoning::Hops(flights) = reckoning { flights.stop_error } else { Length::ZERO };
    let problems = shape::check(&inspection, stop_error);
    match reckoning {
        _ if !problems.is_empty() => problems,
        Reckoning::Hops(flights) => {
            routes::check(&inspection, &hop::Hops { inspection: &inspection, flights })
        }
        Reckoning::Leaps(tables) => {
            routes::check(&inspection, &leap::Leaps::new(&inspection, tables, 0))
        }
    }
}

/// The way up from each platform of one of generator 2's levels, for one of the envelope's players.
pub(crate) fn leaps(
    world: &Arc<World>,
    tables: &leap::Tables,
    join: &Join,
    mut level: ExactLevel,
    player: usize,
) -> Vec<Option<Leap>> {
    crate::order::sort_by_key(&mut level.items, |item| item.bottom.0);
    let (platform_ids, item_ids) = (Vec::new(), vec![0; level.items.len()]);
    let inspection = Inspection {
        world,
        join,
        exit: level.exit(world.width),
        level,
        platform_ids,
        item_ids,
        decoy_ids: Vec::new(),
    };
    let routes = routes::find(&inspection, &leap::Leaps::new(&inspection, tables, player));
    routes.ways_up.into_iter().map(|way| way.map(|(_, leap)| leap)).collect()
}
