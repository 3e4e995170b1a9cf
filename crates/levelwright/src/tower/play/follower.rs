//! Climbs one of generator 2's towers by the verifier's way up from whichever platform it is on.

use std::collections::BTreeMap;

use crate::tower::game::TowerGame;
use crate::tower::simulation::{Input, Leaper, Simulation, Ways};
use crate::{Place, Prepared};

#[derive(Clone, Debug, Default)]
pub(crate) struct Follower {
    leaper: Leaper,
    /// Which of the envelope's players it plans as.
    player: usize,
    /// By level. One who slides off an entry is back in the level below, so two are kept.
    leaps: BTreeMap<u64, Ways>,
}

impl Follower {
    /// One whose every press and release comes late by a random part of its window.
    #[cfg(test)]
    pub fn late(tower: &Prepared<TowerGame>, player: usize, draws: crate::Draws) -> Self {
        let leaper = Leaper::late(tower.world().input_window_ticks, draws);
        Self { leaper, player, leaps: BTreeMap::new() }
    }

    /// The next tick's input, or nothing if it sees no way on.
    pub fn next(&mut self, tower: &Prepared<TowerGame>, simulation: &Simulation) -> Option<Input> {
        self.leaper.next(simulation, |level, start| {
            if self.leaps.len() > 2 {
                self.leaps.pop_first();
            }
            let place = Place { seed: tower.seed(), level };
            let find = || tower.game_even_past_the_end(level).leaps(place, self.player);
            self.leaps.entry(level).or_insert_with(find).from(start)
        })
    }
}
