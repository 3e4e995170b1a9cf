//! What one job of a playtest finds.

use std::collections::BTreeMap;

use super::report::{Rate, Run};
use super::skill::Skill;
use crate::{LevelId, PacingReport};

/// What one job found. Add it to a [`Tally`](super::Tally).
#[derive(Clone, Debug)]
pub struct Sample(pub(super) Finding);

#[derive(Clone, Debug)]
pub(super) enum Finding {
    Level(Box<LevelSample>),
    Run(Run),
}

/// What the bots found in one level. [`Trial::first_attempts`](super::Trial::first_attempts) makes one.
#[derive(Clone, Debug)]
pub struct LevelSample {
    pub(super) id: LevelId,
    /// First attempts, by skill.
    pub(super) failures: [Count; 3],
    pub(super) mix: BTreeMap<String, u64>,
    /// Sums, and what they are to be divided by.
    pub(super) measures: Vec<(String, f64, f64)>,
    pub(super) choices: Vec<(String, String)>,
    pub(super) groups: BTreeMap<GroupKey, Count>,
    /// The first attempts that each thing ended, by skill.
    pub(super) causes: BTreeMap<String, [u64; 3]>,
    /// Its place on the heat map.
    pub(super) variety: Option<[f64; 2]>,
    pub(super) forks: Option<u32>,
    pub(super) tier: Option<String>,
    /// The last level brings this for the whole range.
    pub(super) pacing: Option<PacingReport>,
}

/// A table, a row and a skill.
pub(super) type GroupKey = (&'static str, String, Skill);

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Count {
    pub tries: u64,
    pub failures: u64,
    /// With the retries, in a game that has them.
    pub attempts: u64,
}

impl LevelSample {
    /// Adds a number about the level. Each band of the report has its mean.
    pub fn measure(&mut self, name: impl Into<String>, value: f64) {
        self.measures.push((name.into(), value, 1.0));
    }

    /// Counts one of the things that levels are made of. Each band has the share of each name.
    pub fn add_to_mix(&mut self, name: impl Into<String>) {
        *self.mix.entry(name.into()).or_default() += 1;
    }

    /// Places the level on the heat map that [`Playable::variety`](super::Playable::variety) describes.
    pub fn set_variety(&mut self, x: f64, y: f64) {
        self.variety = Some([x, y]);
    }

    pub(super) fn new(id: LevelId) -> Self {
        Self {
            id,
            failures: Default::default(),
            mix: BTreeMap::new(),
            measures: Vec::new(),
            choices: Vec::new(),
            groups: BTreeMap::new(),
            causes: BTreeMap::new(),
            variety: None,
            forks: None,
            tier: None,
            pacing: None,
        }
    }

    pub(super) fn count(&mut self, table: &'static str, row: &str, skill: Skill, count: Count) {
        *self.groups.entry((table, row.to_owned(), skill)).or_default() += count;
    }
}

impl Count {
    pub fn of(failed: bool, attempts: u64) -> Self {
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

impl From<Count> for Rate {
    fn from(Count { tries, failures, .. }: Count) -> Self {
        // Wilson's score interval, with the normal distribution's figure for 95%.
        const Z: f64 = 1.96;
        let (n, rate) = (tries as f64, failures as f64 / tries as f64);
        let middle = (rate + Z * Z / (2.0 * n)) / (1.0 + Z * Z / n);
        let half = Z * (rate * (1.0 - rate) / n + Z * Z / (4.0 * n * n)).sqrt() / (1.0 + Z * Z / n);
        Self {
            rate,
            low: (middle - half).clamp(0.0, rate),
            high: (middle + half).clamp(rate, 1.0),
            tries,
        }
    }
}
