//! Levels in a row that were cleared under the same content.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use crate::{LevelRange, Seed};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Span {
    pub levels: LevelRange,
    pub seed: Seed,
    /// An index of the kept rules.
    pub rules: u32,
    /// The first and last of each run of indices, since a version mostly adds to the one before.
    pub packs: Vec<[u32; 2]>,
}

impl Span {
    pub fn pack_indices(&self) -> impl Iterator<Item = usize> {
        self.packs.iter().flat_map(|&[first, last]| first as usize..=last as usize)
    }

    pub fn pack_count(&self) -> u64 {
        self.packs.iter().map(|[first, last]| u64::from(first.abs_diff(*last)) + 1).sum()
    }

    /// The two as one, if `next` goes on from this under the same content.
    pub fn joined_to(&self, next: &Self) -> Option<LevelRange> {
        let is_same = (self.seed, self.rules, &self.packs) == (next.seed, next.rules, &next.packs);
        self.levels.joined_to(next.levels).filter(|_| is_same)
    }
}

/// Indices as the runs that a span holds.
pub(super) fn as_runs(indices: impl Iterator<Item = u32>) -> Vec<[u32; 2]> {
    let mut runs: Vec<[u32; 2]> = Vec::new();
    for index in indices {
        match runs.last_mut().filter(|[_, last]| last + 1 == index) {
            Some([_, last]) => *last = index,
            None => runs.push([index, index]),
        }
    }
    runs
}

/// Adds a span after the others, lengthening the last one if it can.
pub(super) fn push_span(spans: &mut Vec<Span>, next: Span) {
    match spans.last_mut().and_then(|last| Some((last.joined_to(&next)?, last))) {
        Some((both, last)) => last.levels = both,
        None => spans.push(next),
    }
}

/// The levels of two lists, each of which is in order. Where both have a level, the greater wins.
pub(super) fn overlay(
    lists: [&[Span]; 2],
    compare: impl Fn(&Span, &Span) -> Ordering,
) -> Vec<Span> {
    let (mut lists, mut all, mut level) = (lists, Vec::new(), 1);
    loop {
        lists = lists.map(|list| &list[list.partition_point(|span| span.levels.last() < level)..]);
        let next = || lists.iter().filter_map(|list| list.first());
        // Nothing changes until one of the next two spans starts or ends.
        let ends = next().map(|Span { levels, .. }| match levels.contains(level) {
            true => levels.last(),
            false => levels.first() - 1,
        });
        let Some(Ok(levels)) = ends.min().map(|end| LevelRange::new(level, end)) else {
            return all;
        };
        let here = next().filter(|span| span.levels.contains(level));
        if let Some(span) = here.max_by(|a, b| compare(a, b)) {
            push_span(&mut all, Span { levels, ..span.clone() });
        }
        level = levels.last() + 1;
    }
}
