//! The proven way up, as inputs.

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

impl Prepared<TowerGame> {
    /// The inputs that climb from a level's entry.
    pub fn proof(&self, level: u64) -> Result<Proof> {
        self.game_at(level)?;
        Ok(Proof { tower: self.clone(), pilot: None, next_level: level, pending: Vec::new() })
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
