//! Bots play a range of levels, to show how hard they are.
//!
//! The bots are models. They are fit for comparing rules, and are not measured against people.
//!
//! ```
//! use levelwright::playtest::{Bots, Playtest};
//! use levelwright::{AnyGenerator, Rules};
//!
//! let tower = AnyGenerator::new(Rules::from_toml("game = 'tower'")?, 0)?;
//! let playtest = Playtest::new(tower, "1-4".parse()?, Bots::default(), 4)?;
//! let mut tally = playtest.tally();
//! for job in 0..playtest.jobs() {
//!     tally.add(playtest.play(job)?); // Play on any thread, and add in order.
//! }
//! assert_eq!(tally.report().bands.len(), 4);
//! # Ok::<(), levelwright::Error>(())
//! ```

mod adventure;
mod bots;
mod report;
mod spikes;
mod tally;
pub(crate) mod tower;

use std::collections::BTreeMap;

pub use bots::{Bots, BySkill, Skill};
pub use report::{Band, Cell, Group, Rate, Report, Run, Spike, Variety};
pub use tally::Tally;

use crate::{AnyGenerator, Error, ErrorKind, LevelId, LevelRange, Result};

/// The work of one playtest, cut into jobs that do not depend on each other.
#[derive(Clone, Debug)]
pub struct Playtest {
    generator: AnyGenerator,
    levels: LevelRange,
    bots: Bots,
    runs: u32,
}

/// What one job found. Add it to a [`Tally`].
#[derive(Clone, Debug)]
pub struct Sample(Finding);

#[derive(Clone, Debug)]
enum Finding {
    Level(Box<LevelSample>),
    Run(Run),
}

#[derive(Clone, Debug)]
struct LevelSample {
    id: LevelId,
    /// First attempts, by skill.
    failures: [Count; 3],
    mix: BTreeMap<String, u64>,
    /// Sums, and what they are to be divided by.
    measures: Vec<(String, f64, f64)>,
    choices: Vec<(String, String)>,
    groups: BTreeMap<GroupKey, Count>,
    variety: Option<[i64; 2]>,
    forks: Option<u32>,
}

/// A table, a row and a skill.
type GroupKey = (&'static str, String, Skill);

#[derive(Clone, Copy, Debug, Default)]
struct Count {
    tries: u64,
    failures: u64,
    /// With the retries, in a game that has them.
    attempts: u64,
}

impl Playtest {
    /// The most runs of one level by one skill.
    pub const MAX_RUNS: u32 = 10_000;

    /// Each skill plays each level `runs` times.
    pub fn new(generator: AnyGenerator, levels: LevelRange, bots: Bots, runs: u32) -> Result<Self> {
        if !(1..=Self::MAX_RUNS).contains(&runs) {
            let message = format!("runs is {runs}, but must be from 1 to {}", Self::MAX_RUNS);
            return Err(Error::new(ErrorKind::Argument, message));
        }
        bots.check()?;
        Ok(Self { generator, levels, bots, runs })
    }

    /// How many jobs there are: one for each level, and then the tower's endless runs.
    pub fn jobs(&self) -> u64 {
        let endless =
            self.generator.as_tower().map_or(0, |_| Skill::ALL.len() as u64 * u64::from(self.runs));
        self.levels.count() + endless
    }

    /// Does one job. Its result depends on nothing but the playtest and the job's number.
    pub fn play(&self, job: u64) -> Result<Sample> {
        if job >= self.jobs() {
            let message = format!("there is no job {job}: the playtest has {}", self.jobs());
            return Err(Error::new(ErrorKind::Argument, message));
        }
        let level = self.levels.first() + job;
        let sample = match (&self.generator, job.checked_sub(self.levels.count())) {
            (AnyGenerator::Tower(tower), Some(run)) => {
                return tower::endless_run(tower, self, run).map(|run| Sample(Finding::Run(run)));
            }
            (AnyGenerator::Tower(tower), None) => tower::sample(tower, self, level)?,
            (AnyGenerator::Adventure(adventure), _) => adventure::sample(adventure, self, level)?,
        };
        Ok(Sample(Finding::Level(Box::new(sample))))
    }

    /// An empty tally for this playtest's samples.
    pub fn tally(&self) -> Tally {
        let axes = match self.generator {
            AnyGenerator::Tower(_) => tower::variety(),
            AnyGenerator::Adventure(_) => adventure::variety(),
        };
        Tally::new(self, axes)
    }
}

impl LevelSample {
    fn new(id: LevelId) -> Self {
        Self {
            id,
            failures: Default::default(),
            mix: BTreeMap::new(),
            measures: Vec::new(),
            choices: Vec::new(),
            groups: BTreeMap::new(),
            variety: None,
            forks: None,
        }
    }

    fn count(&mut self, table: &'static str, row: &str, skill: Skill, count: Count) {
        *self.groups.entry((table, row.to_owned(), skill)).or_default() += count;
    }
}

impl Count {
    fn of(failed: bool, attempts: u64) -> Self {
        Self { tries: 1, failures: failed.into(), attempts }
    }
}

impl std::ops::AddAssign for Count {
    fn add_assign(&mut self, other: Self) {
        self.tries += other.tries;
        self.failures += other.failures;
        self.attempts += other.attempts;
    }
}
