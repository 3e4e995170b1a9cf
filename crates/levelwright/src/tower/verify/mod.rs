//! Checks a finished level, which may have been edited, against the guarantees.
//!
//! It knows nothing of rows or spawns. It looks for hops between any two platforms, and then
//! flies the route that it found through the simulation.

mod hop;
mod inspection;
mod read;
mod routes;
mod shape;

use std::sync::Arc;

pub(crate) use inspection::Join;
use inspection::Problem;

use super::level::LevelData;
use super::movement::World;
use super::simulation::Flights;

pub(crate) fn check(
    world: &Arc<World>,
    flights: &Flights,
    join: &Join,
    content: &LevelData,
) -> Vec<Problem> {
    let inspection = match read::read(world, flights, content) {
        Ok(inspection) => inspection,
        Err(problem) => return vec![problem],
    };
    let mut problems = shape::check(&inspection, join);
    if problems.is_empty() {
        problems = routes::check(&inspection);
    }
    problems
}
