//! The level at which each mode and variant first comes.

use crate::order::sort_by_key;
use crate::rounds::lottery::{Entry, Lottery};
use crate::{LAST_LEVEL, LevelRange};

/// In order of level. There are none if the rules turn debuts off.
#[derive(Default)]
pub(crate) struct Debuts {
    pub all: Vec<Debut>,
    /// For each mode, the level of its debut, or 0 if it has none.
    of_modes: Vec<u64>,
}

#[derive(Clone, Copy)]
pub(crate) struct Debut {
    pub level: u64,
    pub mode: usize,
    pub variant: Option<usize>,
}

impl Debuts {
    /// Those that open together take the next free levels: the modes in list order, and then their variants.
    pub fn new(modes: &Lottery, variants: &[Lottery], max_repeats: Option<usize>) -> Self {
        let mut wanted = Vec::new();
        for (mode, entry) in modes.entries.iter().enumerate() {
            let Some(level) = opening(entry, 1) else { continue };
            wanted.push(Debut { level, mode, variant: None });
            for (index, entry) in variants[mode].entries.iter().enumerate() {
                wanted.extend(opening(entry, level).map(|level| Debut {
                    level,
                    mode,
                    variant: Some(index),
                }));
            }
        }
        sort_by_key(&mut wanted, |it| {
            (2 * it.level + u64::from(it.variant.is_some())).cast_signed()
        });
        let mut debuts = Self { all: Vec::new(), of_modes: vec![0; modes.entries.len()] };
        for debut in wanted {
            let Some(level) = debuts.free_level(debut, modes, variants, max_repeats) else {
                continue;
            };
            debuts.all.insert(
                debuts.all.partition_point(|it| it.level < level),
                Debut { level, ..debut },
            );
            if debut.variant.is_none() {
                debuts.of_modes[debut.mode] = level;
            }
        }
        debuts
    }

    /// The first level, from the one that it wants, that no other debut has and at which it can come.
    fn free_level(
        &self,
        wanted: Debut,
        modes: &Lottery,
        variants: &[Lottery],
        max_repeats: Option<usize>,
    ) -> Option<u64> {
        let (mode, variant) = (
            &modes.entries[wanted.mode],
            wanted.variant.map(|at| &variants[wanted.mode].entries[at]),
        );
        let mut level = wanted.level.max(self.of_modes[wanted.mode]);
        // A variant's chance may be above 0 only where its mode's weight is not, so the search has an end.
        for _ in 0..self.all.len() + 100 {
            level = opening(variant.unwrap_or(mode), opening(mode, level)?)?;
            let run = (1..)
                .take_while(|&back| self.at(level - back).is_some_and(|it| it.mode == wanted.mode));
            let can_rest = || self.all.iter().any(|it| it.mode != wanted.mode && it.level < level);
            if self.at(level).is_none()
                && mode.weight_at(level) > 0
                && !(Some(run.count()) == max_repeats && can_rest())
            {
                return Some(level);
            }
            level += 1;
        }
        None
    }

    pub fn at(&self, level: u64) -> Option<Debut> {
        self.all
            .get(self.all.partition_point(|it| it.level < level))
            .filter(|it| it.level == level)
            .copied()
    }

    /// Whether a mode is still waiting for its debut.
    pub fn is_waiting(&self, mode: usize, level: u64) -> bool {
        self.of_modes.get(mode).is_some_and(|&debut| level < debut)
    }

    /// A level's variant, given the one that its chances drew. None comes before its debut, unless the
    /// chances leave no level of the mode plain.
    pub fn variant(
        &self,
        mode: usize,
        variants: &Lottery,
        drawn: Option<usize>,
        level: u64,
    ) -> Option<usize> {
        let coming = &self.all[self.all.partition_point(|it| it.level < level)..];
        if let Some(debut) =
            coming.first().filter(|it| (it.level, it.mode) == (level, mode) && it.variant.is_some())
        {
            return debut.variant;
        }
        let is_early = coming.iter().any(|it| (it.mode, it.variant) == (mode, drawn));
        // Each chance was rounded to a millionth.
        let can_be_plain =
            || variants.entries.iter().map(|it| it.weight_at(level) + 1).sum::<u64>() < 1_000_000;
        drawn.filter(|_| !(is_early && can_be_plain()))
    }
}

/// The first level, from this one on, at which an entry is unlocked and has some weight.
fn opening(entry: &Entry, from: u64) -> Option<u64> {
    let levels = LevelRange::new(from.max(entry.unlock.saturating_add(1)), LAST_LEVEL).ok()?;
    entry.weight.first_above_zero(levels)
}
