//! The proof's way through one level, as a line to draw.

use serde::Serialize;

use crate::tower::game::TowerGame;
use crate::tower::simulation::HeldInput;
use crate::tower::units::Length;
use crate::{Prepared, Result};

/// The proof's way through one level, when a run starts there.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Route {
    /// The ids of the platforms landed on, between the entry and the exit.
    pub platforms: Vec<u32>,
    /// How many swaps it takes. No route that lands at every height takes fewer.
    pub swaps: u32,
    /// The distance run sideways.
    pub sideways: f64,
    /// How many heights have platforms to choose from. Each at least doubles the number of routes.
    pub forks: u32,
    /// The player's feet at each tick, from the entry to the exit.
    pub points: Vec<RoutePoint>,
}

/// One tick of a [`Route`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct RoutePoint {
    /// From the left edge.
    pub x: f64,
    /// Up from the level's floor.
    pub y: f64,
    /// Whether the layers swap here.
    pub swap: bool,
    /// Whether the player lands here.
    pub landing: bool,
}

impl Prepared<TowerGame> {
    /// Plays the proof through one level and traces it.
    pub fn route(&self, level: u64) -> Result<Route> {
        let (mut climb, mut inputs) = (self.climb(level)?, Vec::new());
        self.proof(level)?.solve_level(&mut inputs);
        let platforms = self.exact_level(level).platforms;
        // A piece may have any number of platforms at one height.
        let forks =
            platforms.chunk_by(|a, b| a.y == b.y).filter(|row| row.len() > 1).count() as u32;
        let start = RoutePoint { x: climb.state().x, y: 0.0, swap: false, landing: true };
        let mut route =
            Route { platforms: Vec::new(), swaps: 0, sideways: 0.0, forks, points: vec![start] };
        let mut sideways = Length::ZERO;
        for input in inputs.iter().flat_map(HeldInput::each_tick) {
            let (events, state) = (climb.step(input), climb.state());
            route.platforms.extend(events.landed.filter(|_| !events.new_level));
            route.swaps += u32::from(events.swapped);
            sideways += climb.simulation.body.vx.over_one_tick().abs();
            let (swap, landing) = (events.swapped, events.landed.is_some());
            route.points.push(RoutePoint { x: state.x, y: state.origin + state.y, swap, landing });
        }
        route.sideways = climb.simulation.world.in_units(sideways);
        Ok(route)
    }
}
