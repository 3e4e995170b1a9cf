//! The trait that a game fills in to be playtested.

use serde::Serialize;

use super::report::{MixLabels, Run, Variety};
use super::sample::{Count, LevelSample};
use super::skill::{BySkill, Skill};
use crate::{Draws, Game, LevelRange, Prepared, Result};

/// A game that bots can play. `examples/third_game.rs` has one.
pub trait Playable: Game + Send + Sync + 'static {
    /// The settings of one modelled player.
    type Bot: Serialize + Send + Sync;

    /// What the report calls the things that [`LevelSample::add_to_mix`] counts.
    const MIX_LABELS: MixLabels = MixLabels { title: "Modes", share: "share of levels" };

    /// For a game that is one long run, the function that plays from the first level until the bot fails.
    const ENDLESS_RUN: Option<EndlessRun<Self>> = None;

    /// Has the bots play one level. It must give the same whenever it is asked.
    fn sample(trial: &Trial<Self>, level: u64) -> Result<LevelSample>;

    /// Refuses settings that are out of range.
    fn check_bot(_bot: &Self::Bot) -> Result<()> {
        Ok(())
    }

    /// The axes of a heat map of the levels, with no cells yet.
    fn variety() -> Variety {
        Variety {
            x_label: String::new(),
            x_step: 1.0,
            y_label: String::new(),
            y_step: 1.0,
            cells: Vec::new(),
        }
    }
}

/// Plays one run with the bot of a skill, whose luck is in the draws.
pub type EndlessRun<G> = fn(&Trial<G>, Skill, Draws) -> Result<Run>;

/// The levels and the bots of one playtest.
#[non_exhaustive]
pub struct Trial<G: Playable> {
    /// The game's levels.
    pub generator: Prepared<G>,
    /// Those that are played.
    pub levels: LevelRange,
    /// Who plays.
    pub bots: BySkill<G::Bot>,
    /// How many times each of them plays each level.
    pub runs: u32,
}

impl<G: Playable> Trial<G> {
    /// Has each bot try a level `runs` times. `clears` plays one try, with draws of its own.
    pub fn first_attempts(
        &self,
        level: u64,
        mut clears: impl FnMut(&G::Bot, Draws) -> bool,
    ) -> Result<LevelSample> {
        let mut sample = LevelSample::new(self.generator.id(level)?);
        for skill in Skill::ALL {
            for run in 0..self.runs.into() {
                let is_cleared = clears(&self.bots[skill], self.draws(level, skill).at(run));
                sample.failures[skill as usize] += Count::of(!is_cleared, 0);
            }
        }
        Ok(sample)
    }

    /// The root of one bot's luck at a level.
    pub(super) fn draws(&self, level: u64, skill: Skill) -> Draws {
        Draws::new(self.generator.seed(), level).named("bot").named(skill.name())
    }
}
