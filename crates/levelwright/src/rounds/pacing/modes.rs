//! Gives each deck its weights, and settles where the decks join.

use std::ops::Range;

use super::debuts::Debuts;
use super::deck::{Deck, Joins};
use super::keys::Limit;
use super::layout::{Layout, ONE};
use crate::draws::GOLDEN_RATIO;
use crate::rounds::lottery::Lottery;
use crate::{Draws, Place, Seed};

pub(crate) struct ModeOrder {
    pub max_repeats: Limit,
    pub max_absence: Limit,
    pub debuts: Debuts,
    pub layout: Layout,
    /// The runs that are dealt. They are longer than `max_repeats` if weights that repeat need that.
    pub longest_run: Option<usize>,
}

impl ModeOrder {
    pub fn mode(&self, modes: &Lottery, Place { seed, level }: Place) -> usize {
        let dealt = self.deal(modes, seed, self.layout.deck_at(level).start..level + 1);
        dealt[dealt.len() - 1]
    }

    /// The modes of a deck, or of its first levels.
    pub fn deal(&self, modes: &Lottery, seed: Seed, levels: Range<u64>) -> Vec<usize> {
        let Range { start, end } = self.layout.deck_at(levels.start);
        let [first, next] = [start, end].map(|level| self.opener(modes, Place { seed, level }));
        let joins = Joins { first, continues: self.fixed(modes, start - 1) == Some(first), next };
        let limits = [Limit { most: self.longest_run, ..self.max_repeats }, self.max_absence];
        let draws = Draws::new(seed, start).named("deck");
        self.deck(modes, start).deal(levels.count(), &joins, limits, self.phase(seed, start), draws)
    }

    /// The deck that holds a level.
    pub fn deck(&self, modes: &Lottery, level: u64) -> Deck {
        let levels = self.layout.deck_at(level);
        let mut shares = Vec::with_capacity(self.layout.size as usize * modes.entries.len());
        for level in levels.clone() {
            let start = shares.len();
            shares.extend(self.weights(modes, level));
            let total = shares[start..].iter().sum::<u64>().max(1);
            // Rounding up keeps the least of weights above 0.
            shares[start..].iter_mut().for_each(|it| *it = (*it * ONE).div_ceil(total));
        }
        let rows = levels.zip(shares.chunks(modes.entries.len()));
        let fixed = rows.map(|(level, row)| self.fixed_among(level, row.iter().copied())).collect();
        Deck::new(self.layout, shares, fixed)
    }

    /// Where a deck's first card lies among the shares. It moves by even steps from deck to deck, which keeps
    /// a mode that gets less than one card from staying away for long.
    fn phase(&self, seed: Seed, first: u64) -> u64 {
        let start = Draws::new(seed, 0).named("decks").bits();
        Draws::from_bits(
            start.wrapping_add(self.layout.decks_before(first).wrapping_mul(GOLDEN_RATIO)),
        )
        .below(ONE)
    }

    /// The mode that starts a deck. The decks on both sides work it out, so it depends on neither.
    fn opener(&self, modes: &Lottery, place: Place) -> usize {
        let (level, mut weights) = (place.level, Vec::from_iter(self.weights(modes, place.level)));
        if let Some(mode) = self.settled(modes, level) {
            return mode;
        }
        let open =
            |weights: &[u64]| Vec::from_iter((0..weights.len()).filter(|&mode| weights[mode] > 0));
        let repeats = self.longest_run.map(|most| most as u64);
        // Weights that repeat can be far from their mean at this one level.
        let means = modes.repeats().then(|| self.deck(modes, level).means);
        let means = means.unwrap_or_else(|| weights.clone());
        for neighbour in [level - 1, level + 1].into_iter().filter_map(|it| self.settled(modes, it))
        {
            if open(&weights) != [neighbour] {
                weights[neighbour] = 0;
            }
        }
        // A mode within a tenth of all that its runs allow needs every place that it can get.
        let total: u64 = means.iter().sum();
        let is_crowded = |&mode: &usize| {
            repeats.is_some_and(|most| 10 * (most + 1) * means[mode] > (9 * most - 1) * total)
        };
        // Any other opener is one of the cards that the deck will hold.
        let size = self.layout.size;
        let card = place.draws().named("opener").below(size) * ONE + self.phase(place.seed, level);
        let drawn =
            || Draws::from_bits(card * (u64::MAX / (size * ONE))).weighted(weights.iter().copied());
        open(&weights).into_iter().find(is_crowded).or_else(drawn).unwrap_or(0)
    }

    /// A level's mode, if it is fixed or is one of two that may never repeat. Those can only take turns, from the last debut on.
    fn settled(&self, modes: &Lottery, level: u64) -> Option<usize> {
        let by_turns = || {
            let mut open =
                self.weights(modes, level).enumerate().filter(|it| it.1 > 0).map(|it| it.0);
            let (Some(first), Some(second), None) = (open.next(), open.next(), open.next()) else {
                return None;
            };
            let last = self.debuts.all.iter().rfind(|debut| debut.level < level);
            let (since, mode) = last.map_or((1, first), |debut| (debut.level, debut.mode));
            Some(if (level - since).is_multiple_of(2) == (mode == first) { first } else { second })
        };
        self.fixed(modes, level).or_else(|| (self.longest_run == Some(1)).then(by_turns).flatten())
    }

    /// A level's mode, if it is a debut or only one can come there.
    fn fixed(&self, modes: &Lottery, level: u64) -> Option<usize> {
        self.fixed_among(level, self.weights(modes, level)).filter(|_| level > 0)
    }

    fn fixed_among(&self, level: u64, weights: impl Iterator<Item = u64>) -> Option<usize> {
        let mut open = weights.enumerate().filter(|&(_, weight)| weight > 0).map(|(mode, _)| mode);
        let (first, second) = (open.next(), open.next());
        self.debuts
            .at(level)
            .map(|debut| debut.mode)
            .or(second.is_none().then(|| first.unwrap_or(0)))
    }

    fn weights(&self, modes: &Lottery, level: u64) -> impl Iterator<Item = u64> {
        let entries = modes.entries.iter().enumerate();
        entries.map(
            move |(mode, entry)| {
                if self.debuts.is_waiting(mode, level) { 0 } else { entry.weight_at(level) }
            },
        )
    }
}
