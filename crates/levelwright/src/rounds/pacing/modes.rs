//! Cuts the levels into decks, and settles where the decks join.

use super::debuts::Debuts;
use super::deck::{Deck, Joins, ONE};
use super::keys::Limit;
use crate::rounds::lottery::Lottery;
use crate::{Draws, Place, Seed};

/// The fraction of the golden ratio, in 64 bits. Steps of it spread more evenly than random numbers do.
const GOLDEN_STEP: u64 = 0x9e37_79b9_7f4a_7c15;

pub(crate) struct ModeOrder {
    pub max_repeats: Limit,
    pub max_absence: Limit,
    pub debuts: Debuts,
    /// The levels in each deck. The first starts at level 1.
    pub deck_size: u64,
}

impl ModeOrder {
    pub fn mode(&self, modes: &Lottery, Place { seed, level }: Place) -> usize {
        let at = ((level - 1) % self.deck_size) as usize;
        self.deal(modes, seed, self.deck_start(level), at + 1)[at]
    }

    /// The first level of the deck that holds this one.
    pub fn deck_start(&self, level: u64) -> u64 {
        level - (level - 1) % self.deck_size
    }

    /// The modes of the first `count` levels of the deck that starts at `first`.
    pub fn deal(&self, modes: &Lottery, seed: Seed, first: u64, count: usize) -> Vec<usize> {
        let opener = |level| self.opener(modes, Place { seed, level });
        let (mode, next) = (opener(first), opener(first + self.deck_size));
        let joins =
            Joins { first: mode, continues: self.fixed(modes, first - 1) == Some(mode), next };
        let (limits, draws) =
            ([self.max_repeats, self.max_absence], Draws::new(seed, first).named("deck"));
        self.deck(modes, first).deal(count, &joins, limits, self.phase(seed, first), draws)
    }

    pub fn deck(&self, modes: &Lottery, first: u64) -> Deck {
        let (levels, mut shares) = (first..first + self.deck_size, Vec::new());
        shares.reserve_exact(self.deck_size as usize * modes.entries.len());
        for level in levels.clone() {
            let start = shares.len();
            shares.extend(self.weights(modes, level));
            let total = shares[start..].iter().sum::<u64>().max(1);
            // Rounding up keeps the least of weights above 0.
            shares[start..].iter_mut().for_each(|it| *it = (*it * ONE).div_ceil(total));
        }
        let rows = levels.zip(shares.chunks(modes.entries.len()));
        let fixed = rows.map(|(level, row)| self.fixed_among(level, row.iter().copied())).collect();
        Deck::new(shares, fixed)
    }

    /// Where a deck's first card lies among the shares. It moves by even steps from deck to deck, which keeps
    /// a mode that gets less than one card from staying away for long.
    fn phase(&self, seed: Seed, first: u64) -> u64 {
        let start = Draws::new(seed, 0).named("decks").bits();
        Draws::from_bits(start.wrapping_add((first / self.deck_size).wrapping_mul(GOLDEN_STEP)))
            .below(ONE)
    }

    /// The mode that starts a deck. The decks on both sides work it out, so it depends on neither.
    fn opener(&self, modes: &Lottery, place: Place) -> usize {
        let (level, mut weights) = (place.level, Vec::from_iter(self.weights(modes, place.level)));
        if let Some(mode) = self.fixed_among(level, weights.iter().copied()) {
            return mode;
        }
        let open =
            |weights: &[u64]| Vec::from_iter((0..weights.len()).filter(|&mode| weights[mode] > 0));
        let repeats = self.max_repeats.most.map(|most| most as u64);
        if let (Some(1), &[first, second]) = (repeats, &open(&weights)[..]) {
            // Two modes that never repeat can only take turns, from the last debut on.
            let last = self.debuts.all.iter().rfind(|debut| debut.level < level);
            let (since, mode) = last.map_or((1, first), |debut| (debut.level, debut.mode));
            return if (level - since).is_multiple_of(2) == (mode == first) {
                first
            } else {
                second
            };
        }
        // Weights that repeat can be far from their mean at this one level.
        let means = modes
            .entries
            .iter()
            .any(|it| it.weight.repeats())
            .then(|| self.deck(modes, level).means);
        let means = means.unwrap_or_else(|| weights.clone());
        for neighbour in [level - 1, level + 1].into_iter().filter_map(|it| self.fixed(modes, it)) {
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
        let card = place.draws().named("opener").below(self.deck_size) * ONE
            + self.phase(place.seed, level);
        let drawn = || {
            Draws::from_bits(card * (u64::MAX / (self.deck_size * ONE)))
                .weighted(weights.iter().copied())
        };
        open(&weights).into_iter().find(is_crowded).or_else(drawn).unwrap_or(0)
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
