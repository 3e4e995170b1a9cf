//! A number for each of some levels, such as a score.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::LevelRange;

/// In JSON it is a list of runs. Each is a first level, and then the numbers of the levels from there.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct ByLevel(BTreeMap<u64, u64>);

impl ByLevel {
    /// The largest number, beyond which JavaScript or a database would round one in a save.
    pub const MAX: u64 = (1 << 53) - 1;

    pub const fn new() -> Self {
        Self(BTreeMap::new())
    }

    pub fn get(&self, level: u64) -> Option<u64> {
        self.0.get(&level).copied()
    }

    /// Each level with its number, in order.
    pub fn iter(&self) -> impl Iterator<Item = (u64, u64)> {
        self.0.iter().map(|(&level, &number)| (level, number))
    }

    /// Keeps whichever `best` picks of the level's number and this one.
    pub fn improve(&mut self, level: u64, number: u64, best: fn(u64, u64) -> u64) {
        let number = self.get(level).map_or(number, |known| best(known, number));
        self.0.insert(level, number);
    }

    pub fn merge(&mut self, other: &Self, best: fn(u64, u64) -> u64) {
        for (level, number) in other.iter() {
            self.improve(level, number, best);
        }
    }
}

impl Serialize for ByLevel {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut runs: Vec<Vec<u64>> = Vec::new();
        for (level, number) in self.iter() {
            match runs.last_mut().filter(|run| run[0] + run.len() as u64 - 1 == level) {
                Some(run) => run.push(number),
                None => runs.push(vec![level, number]),
            }
        }
        runs.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for ByLevel {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut all = Self::new();
        for run in Vec::<Vec<u64>>::deserialize(deserializer)? {
            let Some((&first, numbers)) = run.split_first() else { continue };
            for (level, &number) in (first..=u64::MAX).zip(numbers) {
                if !LevelRange::ALL.contains(level) || number > Self::MAX {
                    return Err(de::Error::custom("a number is out of range"));
                }
                all.0.insert(level, number);
            }
        }
        Ok(all)
    }
}
