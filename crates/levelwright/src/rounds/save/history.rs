//! What each cleared level was cleared under.

use std::cmp::Ordering;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::by_name::ByName;
use super::spans::{Span, as_runs, overlay, push_span};
use super::texts::{Interner, Renumbering};
use crate::rounds::runs::Runs;
use crate::{Error, ErrorKind, Game, Generator, LevelRange, Pack, Result, Rules, Seed};

/// The most packs that all spans together may name. It bounds the work that a small file can ask for.
const MAX_PACK_USES: u64 = 20_000_000;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct History {
    pub tracks: ByName<TrackHistory>,
    /// Each rules file that a span needs, without its comments.
    pub rules: Vec<Arc<str>>,
    /// Each pack that a span needs, likewise.
    pub packs: Vec<Arc<str>>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct TrackHistory {
    /// The seeds that a track of levels takes, in order. While there is none, it takes any.
    pub seeds: Vec<Seed>,
    /// In the order of their levels.
    pub cleared: Vec<Span>,
}

impl History {
    pub fn seeds(&self, track: &str) -> &[Seed] {
        self.tracks.get(track).map_or(&[], |track| &track.seeds)
    }

    pub fn add_seed(&mut self, track: &str, seed: Seed) {
        let seeds = &mut self.tracks.get_or_add(track, TrackHistory::default).seeds;
        if let Err(at) = seeds.binary_search(&seed) {
            seeds.insert(at, seed);
        }
    }

    /// The levels of a track whose content is kept.
    pub fn levels(&self, track: &str) -> Runs {
        Runs::of(self.spans(track).iter().map(|span| span.levels))
    }

    /// Remembers levels that were not cleared before as cleared under this generator.
    pub fn remember<G: Game>(&mut self, track: &str, levels: LevelRange, generator: &Generator<G>) {
        let (rules, mut first) = (generator.rules(), levels.first());
        while first <= levels.last() {
            let packs = rules.packs().iter().flat_map(Pack::stretches);
            let ends = packs.flat_map(|levels| [levels.first() - 1, levels.last()]);
            let end = ends.filter(|&end| end >= first).fold(levels.last(), u64::min);
            self.insert(
                track,
                LevelRange::new(first, end).unwrap_or(levels),
                generator.seed(),
                rules,
            );
            first = end + 1;
        }
    }

    /// A generator for this one level: under the kept content if it is cleared, or else `current`.
    pub fn generator_for<G: Game>(
        &self,
        track: &str,
        level: u64,
        current: &Generator<G>,
    ) -> Result<Generator<G>> {
        let (only, spans) = (LevelRange::new(level, level)?, self.spans(track));
        let span = spans.get(spans.partition_point(|span| span.levels.last() < level));
        let is_current = |span: &Span| {
            span.seed == current.seed() && self.has_texts_of(span, current.rules(), level)
        };
        let Some(span) = span.filter(|span| span.levels.contains(level) && !is_current(span))
        else {
            return Ok(current.clone());
        };
        let kept = || {
            let packs = self.packs_of(span).map(|text| Pack::from_toml(text));
            let packs: Vec<_> = packs.collect::<Result<_>>()?;
            let rules = Rules::from_toml(&self.rules[span.rules as usize])?.with_packs(packs)?;
            Generator::within(rules, span.seed, only)
        };
        kept().map_err(|error| {
            let message = format!("the rules kept for level {level} do not load: {error}");
            Error::new(ErrorKind::Save, message)
        })
    }

    pub fn merge(&mut self, other: &Self) {
        let mut both = Self::default();
        let [ours, theirs] = [&*self, other].map(|history| both.take_texts_of(history));
        both.tracks = ours;
        for (name, theirs) in theirs.iter() {
            let lists = [both.spans(name), &theirs.cleared];
            let cleared = overlay(lists, |a, b| both.compare(a, b));
            let seeds = merged_seeds(both.seeds(name), &theirs.seeds);
            *both.tracks.get_or_add(name, TrackHistory::default) = TrackHistory { seeds, cleared };
        }
        *self = both.tidied();
    }

    /// The one form that does not depend on the order in which levels were cleared or saves were
    /// merged: the longest spans, and only the texts that they need, in the order of first use.
    pub fn tidied(&self) -> Self {
        let mut tidy = Self::default();
        tidy.tracks = tidy.take_texts_of(self);
        tidy
    }

    /// Whether the spans are in order, and name only texts that are there.
    pub fn is_whole(&self) -> bool {
        let names_kept_texts = |span: &Span| {
            (span.rules as usize) < self.rules.len()
                && span.packs.iter().flatten().all(|&index| (index as usize) < self.packs.len())
                && span.pack_count() <= Rules::MAX_PACKS as u64
        };
        self.tracks.is_whole()
            && self.tracks.iter().all(|(_, TrackHistory { seeds, cleared })| {
                seeds.is_sorted_by(|a, b| a < b)
                    && cleared.is_sorted_by(|a, b| a.levels.last() < b.levels.first())
                    && cleared.iter().all(names_kept_texts)
            })
    }

    pub fn refuse_too_large(&self) -> Result<()> {
        let spans = self.tracks.iter().flat_map(|(_, track)| &track.cleared);
        if spans.map(Span::pack_count).sum::<u64>() <= MAX_PACK_USES {
            return Ok(());
        }
        let message = format!("the save is over the limit of {MAX_PACK_USES} uses of packs");
        Err(Error::new(ErrorKind::Save, message))
    }

    fn spans(&self, track: &str) -> &[Span] {
        self.tracks.get(track).map_or(&[], |track| &track.cleared)
    }

    /// Adds levels over which the same packs are in force.
    fn insert(&mut self, track: &str, levels: LevelRange, seed: Seed, rules: &Rules) {
        let at = self.spans(track).partition_point(|span| span.levels.last() < levels.first());
        // The span before mostly has the same texts, which saves looking through all that are kept.
        let before = self.spans(track)[..at].last();
        let span = match before.filter(|span| self.has_texts_of(span, rules, levels.first())) {
            Some(before) => Span { levels, seed, ..before.clone() },
            None => {
                let mut kept_packs = Interner::new(&mut self.packs);
                let packs = packs_at(rules, levels.first()).map(|text| kept_packs.index_of(text));
                let rules = Interner::new(&mut self.rules).index_of(rules.text_without_comments());
                Span { levels, seed, rules, packs: as_runs(packs) }
            }
        };
        let spans = &mut self.tracks.get_or_add(track, TrackHistory::default).cleared;
        match spans[..at].last_mut().and_then(|before| Some((before.joined_to(&span)?, before))) {
            Some((both, before)) => before.levels = both,
            None => spans.insert(at, span),
        }
    }

    /// Adds the texts that another history needs, and gives its tracks with their indices here.
    fn take_texts_of(&mut self, other: &Self) -> ByName<TrackHistory> {
        let mut rules = Renumbering::new(&other.rules, &mut self.rules);
        let mut packs = Renumbering::new(&other.packs, &mut self.packs);
        let mut tracks = ByName::default();
        for (name, TrackHistory { seeds, cleared }) in other.tracks.iter() {
            let track = tracks.get_or_add(name, TrackHistory::default);
            track.seeds.clone_from(seeds);
            for span in cleared {
                let rules = rules.index_of(span.rules as usize);
                let packs = as_runs(span.pack_indices().map(|index| packs.index_of(index)));
                push_span(&mut track.cleared, Span { rules, packs, ..*span });
            }
        }
        tracks
    }

    /// An order of content that is the same on every device: by seed, and then by the texts.
    fn compare(&self, a: &Span, b: &Span) -> Ordering {
        let texts = |kept: &[Arc<str>], a: usize, b: usize| match a == b {
            true => Ordering::Equal,
            false => kept[a].cmp(&kept[b]),
        };
        let packs = a.pack_indices().zip(b.pack_indices()).find(|(a, b)| a != b);
        (a.seed.cmp(&b.seed))
            .then_with(|| texts(&self.rules, a.rules as usize, b.rules as usize))
            .then_with(|| packs.map_or(Ordering::Equal, |(a, b)| texts(&self.packs, a, b)))
            .then_with(|| a.pack_count().cmp(&b.pack_count()))
    }

    fn has_texts_of(&self, span: &Span, rules: &Rules, level: u64) -> bool {
        self.rules[span.rules as usize] == *rules.text_without_comments()
            && self.packs_of(span).eq(packs_at(rules, level))
    }

    fn packs_of(&self, span: &Span) -> impl Iterator<Item = &Arc<str>> {
        span.pack_indices().map(|index| &self.packs[index])
    }
}

/// Where a text happens to be in its list is no part of what a history holds.
impl PartialEq for History {
    fn eq(&self, other: &Self) -> bool {
        let [a, b] = [self, other].map(Self::tidied);
        (a.tracks, a.rules, a.packs) == (b.tracks, b.rules, b.packs)
    }
}

impl Eq for History {}

/// Seeds in order, each once.
pub(super) fn merged_seeds(some: &[Seed], others: &[Seed]) -> Vec<Seed> {
    let mut seeds = [some, others].concat();
    // Turning the top bit over makes signed keys sort as the unsigned bits do.
    crate::order::sort_by_key(&mut seeds, |seed| seed.bits().cast_signed() ^ i64::MIN);
    seeds.dedup();
    seeds
}

/// A level depends on no pack that is not in force at it.
fn packs_at(rules: &Rules, level: u64) -> impl Iterator<Item = &Arc<str>> {
    let packs = rules.packs().iter().filter(move |pack| pack.is_in_force_at(level));
    packs.map(Pack::text_without_comments)
}
