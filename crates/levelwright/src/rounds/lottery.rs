//! Modes, variants or tiers, with when each opens and how likely it is.

use crate::{Dial, Draws, LAST_LEVEL, LevelRange};

/// Named entries, of which a level draws one among those that are open.
pub(crate) struct Lottery {
    pub entries: Vec<Entry>,
    pub forced: Option<usize>,
}

pub(crate) struct Entry {
    pub name: String,
    /// How many levels come before it opens.
    pub unlock: u64,
    /// In millionths.
    pub weight: Dial,
    pub coins: Dial,
}

impl Lottery {
    pub fn names(&self) -> Vec<&str> {
        self.entries.iter().map(|entry| entry.name.as_str()).collect()
    }

    /// Whether any weight comes round again and again.
    pub fn repeats(&self) -> bool {
        self.entries.iter().any(|entry| entry.weight.repeats())
    }

    pub fn possible(&self) -> Vec<(usize, LevelRange)> {
        let levels = |(index, entry): (usize, &Entry)| {
            let open = LevelRange::new(entry.unlock.saturating_add(1), LAST_LEVEL).ok()?;
            Some((index, open.shared_with(entry.weight.above_zero()?)?))
        };
        match self.forced {
            Some(forced) => vec![(forced, LevelRange::ALL)],
            None => self.entries.iter().enumerate().filter_map(levels).collect(),
        }
    }

    pub fn weights(&self, level: u64, draws: Draws) -> impl Iterator<Item = u64> + Clone {
        self.entries.iter().map(move |entry| match entry.weight.at(level).into_inner() {
            _ if level <= entry.unlock => 0,
            (low, high) if low == high => low as u64,
            (low, high) => draws.named(&entry.name).integer(low..=high) as u64,
        })
    }
}

impl Entry {
    /// Its weight as pacing takes it: 0 while it is locked, and the middle of a range.
    pub fn weight_at(&self, level: u64) -> u64 {
        if level <= self.unlock { 0 } else { self.weight.middle(level) as u64 }
    }
}
