//! What each cleared level was cleared under.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::order::gather;
use crate::rules::without_comments;
use crate::{Error, ErrorKind, Game, Generator, LevelRange, Pack, Result, Rules, Seed};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct History {
    /// In order from level 1, with no gaps.
    pub cleared: Vec<Span>,
    /// Each rules file that a span needs, without its comments.
    pub rules: Vec<Arc<str>>,
    /// Each pack that a span needs, likewise.
    pub packs: Vec<Arc<str>>,
}

/// Levels in a row that were cleared under the same content.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Span {
    pub levels: LevelRange,
    pub seed: Seed,
    /// An index of the kept rules.
    pub rules: u32,
    /// The first and last of each run of indices, since a version mostly adds to the one before.
    pub packs: Vec<[u32; 2]>,
}

impl History {
    pub fn last_level(&self) -> u64 {
        self.cleared.last().map_or(0, |span| span.levels.last())
    }

    /// Remembers the levels after the last one, up to `last`, as cleared under this generator.
    pub fn extend_to<G: Game>(&mut self, last: u64, generator: &Generator<G>) {
        while let Ok(rest) = LevelRange::new(self.last_level() + 1, last) {
            let first = rest.first();
            let packs = generator.rules().packs().iter().flat_map(Pack::stretches);
            let ends = packs.flat_map(|levels| [levels.first() - 1, levels.last()]);
            let end = ends.filter(|&end| end >= first).fold(last, u64::min);
            let span = match self.cleared.last() {
                Some(span) if self.is_under(span, generator, first) => self.cleared.pop(),
                _ => None,
            };
            let mut span = span.unwrap_or_else(|| self.keep(generator, rest));
            span.levels = LevelRange::new(span.levels.first(), end).unwrap_or(rest);
            self.cleared.push(span);
        }
    }

    /// A generator for this one level: under the kept content if it is cleared, or else `current`.
    pub fn generator_for<G: Game>(
        &self,
        level: u64,
        current: &Generator<G>,
    ) -> Result<Generator<G>> {
        let only = LevelRange::new(level, level)?;
        let span =
            self.cleared.get(self.cleared.partition_point(|span| span.levels.last() < level));
        let Some(span) = span.filter(|span| !self.is_under(span, current, level)) else {
            return Ok(current.clone());
        };
        let kept = || {
            let packs: Vec<_> = self.packs_of(span).map(Pack::from_toml).collect::<Result<_>>()?;
            let rules = Rules::from_toml(&self.rules[span.rules as usize])?.with_packs(packs)?;
            Generator::within(rules, span.seed, only)
        };
        kept().map_err(|error| {
            let message = format!("the rules kept for level {level} do not load: {error}");
            Error::new(ErrorKind::Save, message)
        })
    }

    /// Saves from the first release hold the designer's comments.
    pub fn drop_comments(&mut self) {
        for text in self.rules.iter_mut().chain(&mut self.packs) {
            *text = without_comments(text).into();
        }
    }

    /// Whether the spans join up, and name only texts that are there.
    pub fn is_whole(&self) -> bool {
        let mut next = 1;
        self.cleared.iter().all(|Span { levels, rules, packs, .. }| {
            let counts = packs.iter().map(|[first, last]| u64::from(first.abs_diff(*last)) + 1);
            std::mem::replace(&mut next, levels.last() + 1) == levels.first()
                && (*rules as usize) < self.rules.len()
                && packs.iter().flatten().all(|&index| (index as usize) < self.packs.len())
                && counts.sum::<u64>() <= Rules::MAX_PACKS as u64
        })
    }

    fn is_under<G: Game>(&self, span: &Span, generator: &Generator<G>, level: u64) -> bool {
        span.seed == generator.seed()
            && self.rules[span.rules as usize] == *generator.rules().text_without_comments()
            && self.packs_of(span).eq(packs_at(generator.rules(), level))
    }

    fn packs_of(&self, span: &Span) -> impl Iterator<Item = &str> {
        let indices = span.packs.iter().flat_map(|&[first, last]| first..=last);
        indices.map(|index| &*self.packs[index as usize])
    }

    fn keep<G: Game>(&mut self, generator: &Generator<G>, levels: LevelRange) -> Span {
        let rules =
            intern(&mut self.rules, [&**generator.rules().text_without_comments()].into_iter())[0];
        let indices = intern(&mut self.packs, packs_at(generator.rules(), levels.first()));
        let runs = indices.chunk_by(|a, b| a + 1 == *b).map(|run| [run[0], run[run.len() - 1]]);
        Span { levels, seed: generator.seed(), rules, packs: runs.collect() }
    }
}

/// A level depends on no pack that is not in force at it.
fn packs_at(rules: &Rules, level: u64) -> impl Iterator<Item = &str> {
    rules
        .packs()
        .iter()
        .filter(move |pack| pack.is_in_force_at(level))
        .map(|pack| &**pack.text_without_comments())
}

/// The index of each text in `kept`, to which new ones are added.
fn intern<'a>(kept: &mut Vec<Arc<str>>, texts: impl Iterator<Item = &'a str>) -> Vec<u32> {
    let mut known: BTreeMap<Arc<str>, u32> = gather(kept.iter().cloned().zip(0..));
    let index_of = |text: &str| {
        *known.entry(text.into()).or_insert_with_key(|text| {
            kept.push(Arc::clone(text));
            kept.len() as u32 - 1
        })
    };
    texts.map(index_of).collect()
}
