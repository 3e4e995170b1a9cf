//! A set of levels, kept as the unbroken runs that it is made of.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::LevelRange;

/// The last level of each run, by its first. No two runs touch.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Runs(BTreeMap<u64, u64>);

impl Runs {
    pub const fn new() -> Self {
        Self(BTreeMap::new())
    }

    pub fn of(ranges: impl IntoIterator<Item = LevelRange>) -> Self {
        let mut runs = Self::new();
        ranges.into_iter().for_each(|levels| runs.add(levels));
        runs
    }

    pub fn add(&mut self, levels: LevelRange) {
        let (mut first, mut last) = (levels.first(), levels.last());
        while let Some(run) = self.last_up_to(last + 1).filter(|run| run.last() + 1 >= first) {
            self.0.remove(&run.first());
            (first, last) = (first.min(run.first()), last.max(run.last()));
        }
        self.0.insert(first, last);
    }

    /// The run that a level is in.
    pub fn around(&self, level: u64) -> Option<LevelRange> {
        self.last_up_to(level).filter(|run| run.contains(level))
    }

    pub fn iter(&self) -> impl Iterator<Item = LevelRange> {
        self.0.iter().filter_map(|(&first, &last)| LevelRange::new(first, last).ok())
    }

    /// The last run that starts at this level or before it.
    fn last_up_to(&self, level: u64) -> Option<LevelRange> {
        let (&first, &last) = self.0.range(..=level).next_back()?;
        LevelRange::new(first, last).ok()
    }
}

impl Serialize for Runs {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl<'de> Deserialize<'de> for Runs {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Vec::<LevelRange>::deserialize(deserializer).map(Self::of)
    }
}
