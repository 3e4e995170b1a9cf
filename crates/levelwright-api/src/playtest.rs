//! Bots playing a range of levels, one job at a time.

use std::sync::Mutex;

use levelwright::Result;
use levelwright::playtest::{self, Bots, Tally};

use crate::generator::Generator;
use crate::handle::lock;
use crate::wire::{Levels, Report};

/// Bots playing a range of levels. It is slow work, so it comes in steps, best taken in a worker.
pub struct Playtest {
    jobs: playtest::Playtest,
    /// How many of them are done, and what they found.
    done: Mutex<(u64, Tally)>,
}

impl Generator {
    /// Has bots of three skills each play these levels `runs` times. `bots` is TOML for the settings
    /// that differ from the defaults.
    #[cfg_attr(api, default(runs = 20, bots = ""))]
    pub fn playtest(&self, levels: &Levels, runs: u32, bots: &str) -> Result<Playtest> {
        let jobs =
            playtest::Playtest::new(self.0.clone(), levels.parse()?, Bots::from_toml(bots)?, runs)?;
        Ok(Playtest { done: (0, jobs.tally()).into(), jobs })
    }
}

impl Playtest {
    /// How many steps there are: one for each level, and then the tower's endless runs.
    #[cfg_attr(api, property)]
    pub fn steps(&self) -> u64 {
        self.jobs.jobs()
    }

    /// Takes the next step, and says whether any are left.
    pub fn step(&self) -> Result<bool> {
        let (done, tally) = &mut *lock(&self.done);
        if *done < self.steps() {
            tally.add(self.jobs.play(*done)?);
            *done += 1;
        }
        Ok(*done < self.steps())
    }

    /// The figures so far, as in `levelwright playtest --format json`.
    pub fn report(&self) -> Report {
        lock(&self.done).1.report()
    }
}
