//! The proven way up, as inputs.

use super::climb::Climb;
use super::follower::Follower;
use crate::tower::game::TowerGame;
use crate::tower::simulation::{Flight, HeldInput, Input, Pilot};
use crate::tower::units::Length;
use crate::tower::verify::Reckoning;
use crate::{Prepared, Result};

/// The inputs that climb the tower for ever, one per tick. Feed them to a [`Climb`](crate::tower::Climb)
/// that starts at the same level.
#[derive(Clone, Debug)]
pub struct Proof {
    tower: Prepared<TowerGame>,
    pilot: Option<Pilot>,
    /// Generator 2's pilot watches a run of its own.
    follower: Option<Box<(Follower, Climb)>>,
    next_level: u64,
    /// What is left of the current level, last first.
    pending: Vec<HeldInput>,
}

impl Prepared<TowerGame> {
    /// The inputs that climb from a level's entry.
    pub fn proof(&self, level: u64) -> Result<Proof> {
        self.game_at(level)?;
        Ok(Proof {
            tower: self.clone(),
            pilot: None,
            follower: None,
            next_level: level,
            pending: Vec::new(),
        })
    }
}

impl Proof {
    /// Adds the inputs from the next level's entry to its exit.
    pub(crate) fn solve_level(&mut self, inputs: &mut Vec<HeldInput>) {
        match self.tower.clone().any_game().reckoning() {
            Reckoning::Hops(flights) => self.hop_through_level(&flights.full, inputs),
            Reckoning::Leaps(_) => self.leap_through_level(inputs),
        }
        self.next_level += 1;
    }

    fn leap_through_level(&mut self, inputs: &mut Vec<HeldInput>) {
        let (tower, level) = (&self.tower, self.next_level);
        let start = || {
            Box::new((
                Follower::default(),
                tower.climb(level).expect("the first level was checked"),
            ))
        };
        let (follower, climb) = &mut **self.follower.get_or_insert_with(start);
        let first = inputs.len();
        while climb.simulation.level <= level {
            let input = follower.next(tower, &climb.simulation);
            let (has_failed, input) = (input.is_none(), input.unwrap_or_default());
            match inputs[first..].last_mut() {
                Some(last) if last.input == input => last.ticks += 1,
                _ => inputs.push(HeldInput { input, ticks: 1 }),
            }
            climb.step(input);
            // No level that verifies comes to this, and a replay would show it.
            if has_failed || climb.simulation.ended.is_some() {
                break;
            }
        }
    }

    fn hop_through_level(&mut self, flight: &Flight, inputs: &mut Vec<HeldInput>) {
        let (world, level) = (self.tower.world(), self.tower.exact_level(self.next_level));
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
