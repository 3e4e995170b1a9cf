//! The proven way up: as inputs, and as a line to draw.

use serde::Serialize;

use crate::tower::game::TowerGame;
use crate::tower::simulation::{HeldInput, Input, Pilot};
use crate::tower::units::Length;
use crate::{Prepared, Result};

/// The inputs that climb the tower for ever, one per tick. Feed them to a [`Climb`](crate::tower::Climb)
/// that starts at the same level.
#[derive(Clone, Debug)]
pub struct Proof {
    tower: Prepared<TowerGame>,
    pilot: Option<Pilot>,
    next_level: u64,
    /// What is left of the current level, last first.
    pending: Vec<HeldInput>,
}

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
    /// How many heights have two platforms to choose from. Each doubles the number of routes.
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
    /// The inputs that climb from a level's entry.
    pub fn proof(&self, level: u64) -> Result<Proof> {
        self.game_at(level)?;
        Ok(Proof { tower: self.clone(), pilot: None, next_level: level, pending: Vec::new() })
    }

    /// Plays the proof through one level and traces it.
    pub fn route(&self, level: u64) -> Result<Route> {
        let (mut climb, mut inputs) = (self.climb(level)?, Vec::new());
        self.proof(level)?.solve_level(&mut inputs);
        let platforms = self.exact_level(level).platforms;
        let forks = platforms.windows(2).filter(|pair| pair[0].y == pair[1].y).count() as u32;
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

impl Proof {
    /// Adds the inputs from the next level's entry to its exit.
    pub(crate) fn solve_level(&mut self, inputs: &mut Vec<HeldInput>) {
        let (game, level) = (self.tower.any_game(), self.tower.exact_level(self.next_level));
        let (world, flight) = (&game.placer.world, &game.flights().full);
        let platforms = &level.platforms;
        let pilot = self.pilot.get_or_insert_with(|| Pilot::new(platforms[0].motion.left));
        let (exit, mut from) = ([level.exit(Length::ZERO)], &platforms[..1]);
        for row in platforms[1..].chunk_by(|a, b| a.y == b.y).chain([&exit[..]]) {
            let target =
                row.iter().find(|platform| platform.layer == pilot.front).unwrap_or(&row[0]);
            // The way round that is kept free is the shorter one from the middle of the row.
            let (first, last) = (&from[0].motion, &from[from.len() - 1].motion);
            let middle = (first.left.min(last.left) + first.right.max(last.right)) / 2;
            let wrap_offset = world.wrap_offset(target.motion.middle() - middle);
            pilot.hop(world, flight, (target, wrap_offset), target.y - from[0].y, inputs);
            from = row;
        }
        self.next_level += 1;
    }
}

impl Iterator for Proof {
    type Item = Input;

    fn next(&mut self) -> Option<Input> {
        if self.pending.is_empty() {
            let mut inputs = Vec::new();
            self.solve_level(&mut inputs);
            inputs.reverse();
            self.pending = inputs;
        }
        let held = self.pending.last_mut()?;
        held.ticks -= 1;
        let input = held.input;
        self.pending.pop_if(|held| held.ticks == 0);
        Some(input)
    }
}
