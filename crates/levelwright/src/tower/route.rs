//! The proven way up: as inputs, and as a line to draw.

use serde::Serialize;

use super::layout::{Layout, Ledge};
use super::pilot::{Held, Pilot};
use super::{Input, Tower};
use crate::Result;

/// The inputs that climb the tower for ever, one per tick. Feed them to a [`Climb`](super::Climb)
/// that starts at the same level.
#[derive(Clone, Debug)]
pub struct Proof {
    tower: Tower,
    pilot: Option<Pilot>,
    next_level: u64,
    /// What is left of the current level, last first.
    pending: Vec<Held>,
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

impl Tower {
    /// The inputs that climb from a level's entry.
    pub fn proof(&self, level: u64) -> Result<Proof> {
        self.game_at(level)?;
        Ok(Proof { tower: self.clone(), pilot: None, next_level: level, pending: Vec::new() })
    }

    /// Plays the proof through one level and traces it.
    pub fn route(&self, level: u64) -> Result<Route> {
        let (mut climb, mut inputs) = (self.climb(level)?, Vec::new());
        self.proof(level)?.solve_level(&mut inputs);
        let rungs = self.layout(level).ledges;
        let forks = rungs.windows(2).filter(|pair| pair[0].y == pair[1].y).count() as u32;
        let start = RoutePoint { x: climb.state().x, y: 0.0, swap: false, landing: true };
        let mut route =
            Route { platforms: Vec::new(), swaps: 0, sideways: 0.0, forks, points: vec![start] };
        let mut sideways = 0;
        for input in inputs.iter().flat_map(Held::each_tick) {
            let (events, state) = (climb.step(input), climb.state());
            route.platforms.extend(events.landed.filter(|_| !events.new_level));
            route.swaps += u32::from(events.swapped);
            sideways += climb.simulation.body.vx.abs();
            let (swap, landing) = (events.swapped, events.landed.is_some());
            route.points.push(RoutePoint { x: state.x, y: state.origin + state.y, swap, landing });
        }
        route.sideways = climb.simulation.frame.units(sideways);
        Ok(route)
    }
}

impl Proof {
    /// Adds the inputs from the next level's entry to its exit.
    pub(super) fn solve_level(&mut self, inputs: &mut Vec<Held>) {
        let (game, layout) = (self.tower.frozen(), self.tower.layout(self.next_level));
        let (frame, flight) = (&game.frame, &game.flights().full);
        let Layout { ledges, .. } = &layout;
        let pilot = self.pilot.get_or_insert_with(|| Pilot::new(ledges[0].path.left));
        let (exit, mut from) = ([Ledge::exit(&layout, 0)], &ledges[..1]);
        for rung in ledges[1..].chunk_by(|a, b| a.y == b.y).chain([&exit[..]]) {
            let target = rung.iter().find(|ledge| ledge.layer == pilot.front).unwrap_or(&rung[0]);
            // The way round that is kept free is the shorter one from the middle of the rung.
            let (first, last) = (&from[0].path, &from[from.len() - 1].path);
            let middle = (first.left.min(last.left) + first.right.max(last.right)) / 2;
            let lap = frame.lap(target.path.middle() - middle);
            pilot.hop(frame, flight, (target, lap), target.y - from[0].y, inputs);
            from = rung;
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
