//! Where each deck starts and ends.

use std::ops::Range;

/// A share of 1, which is one level's worth.
pub(crate) const ONE: u64 = 1 << 20;
/// A limit may cost a mode or tier this much of its share, which leaves a point of the promised three for chance.
pub(super) const LEEWAY: u64 = ONE / 50;
/// Samples start here, where trends have settled and only the repeats still move.
pub(super) const FAR_LEVEL: u64 = 100_000_000_000;
/// The decks in one round of a layout.
const ROUND: u64 = 5;

#[derive(Clone, Copy)]
pub(crate) struct Layout {
    /// The levels in a deck.
    pub size: u64,
    /// Whether the last deck of each round is one level short. A common mode has its favourite places in a
    /// deck, and a boss that always took those levels would upset the weights.
    pub is_staggered: bool,
}

/// The levels out of `count` that one mode can have if it comes at most `repeats` times running, and the
/// last level has another.
pub(super) fn room(count: usize, repeats: usize) -> usize {
    count - count.div_ceil(repeats.saturating_add(1))
}

impl Layout {
    /// The levels of the deck that holds this one.
    pub fn deck_at(self, level: u64) -> Range<u64> {
        let at = (level - 1) % self.round();
        let first = level - at % self.size;
        first..(first + self.size).min(level - at + self.round())
    }

    /// The decks that hold some levels.
    pub fn decks(self, first: u64, last: u64) -> impl Iterator<Item = Range<u64>> {
        let next = move |deck: &Range<u64>| (deck.end <= last).then(|| self.deck_at(deck.end));
        std::iter::successors(Some(self.deck_at(first)), next)
    }

    /// A whole round of decks from each of some levels, which are in order. Each deck comes once.
    pub fn decks_after(self, levels: &[u64]) -> impl Iterator<Item = Range<u64>> {
        let mut next = 0;
        let decks = levels.iter().flat_map(move |&level| self.decks(level, level + self.round()));
        decks.filter(move |deck| {
            let is_new = deck.start >= next;
            next = next.max(deck.end);
            is_new
        })
    }

    /// How many decks come before the one that holds a level.
    pub(super) fn decks_before(self, level: u64) -> u64 {
        (level - 1) / self.round() * ROUND + (level - 1) % self.round() / self.size
    }

    /// The largest share that a mode can have with runs of this length.
    pub fn most_share(self, repeats: usize) -> u64 {
        let rooms = self.decks(1, self.round()).map(|deck| room(deck.count(), repeats) as u64);
        rooms.sum::<u64>() * ONE / self.round()
    }

    fn round(self) -> u64 {
        ROUND * self.size - u64::from(self.is_staggered)
    }
}
