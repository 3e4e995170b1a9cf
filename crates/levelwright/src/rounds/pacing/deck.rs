//! Deals the modes of a few levels in a row, as if from a deck of cards.
//!
//! A deck holds each mode as often as its weight asks, so the weights are met. It holds each open mode at
//! least once, so none stays away for longer than two decks less two levels. Its first card is drawn
//! without dealing the rest, and the deck before ends on another mode, so no run crosses a join.

use super::keys::Limit;
use super::layout::{LEEWAY, Layout, ONE, room};
use crate::Draws;

const NEVER: usize = usize::MAX / 2;

/// What the rules ask of one deck, under any seed.
pub(crate) struct Deck {
    layout: Layout,
    /// For each level, each mode's share of it. A mode that cannot come there has 0.
    shares: Vec<u64>,
    modes: usize,
    /// For each level, its mode if it has no choice.
    fixed: Vec<Option<usize>>,
    /// For each mode, its share of all the levels that have a choice.
    pub(super) means: Vec<u64>,
}

/// What a deck has to fit between.
pub(super) struct Joins {
    pub first: usize,
    /// Whether the level before is bound to have that mode too.
    pub continues: bool,
    /// The first mode of the next deck.
    pub next: usize,
}

impl Deck {
    pub(super) fn new(layout: Layout, shares: Vec<u64>, fixed: Vec<Option<usize>>) -> Self {
        let modes = shares.len() / fixed.len();
        let mut deck = Self { layout, shares, modes, fixed, means: Vec::new() };
        let free = deck.fixed.iter().filter(|it| it.is_none()).count().max(1) as u64;
        deck.means =
            deck.sums(|at| deck.fixed[at].is_none()).iter().map(|sum| sum / free).collect();
        deck
    }

    /// The mode whose share needs longer runs than these, with that share.
    pub fn too_common(&self, repeats: usize) -> Option<(usize, u64)> {
        // No limit lets a mode have less than a third, and that settles most decks at once.
        let (mode, share) = self
            .means
            .iter()
            .copied()
            .enumerate()
            .max_by_key(|it| it.1)
            .filter(|it| it.1 > ONE / 3)?;
        (share > self.layout.most_share(repeats) + LEEWAY).then_some((mode, share))
    }

    /// Whether some mode gets two cards or more.
    pub fn has_a_common_mode(&self) -> bool {
        self.means.iter().any(|&share| share * self.layout.size >= 2 * ONE)
    }

    /// The rarest mode and its share, if a card for every open mode would upset the weights.
    pub fn too_rare(&self) -> Option<(usize, u64)> {
        let open = || (0..self.modes).filter(|&mode| self.is_open(mode) && self.means[mode] > 0);
        let lack: u64 = open().map(|mode| self.one_card().saturating_sub(self.means[mode])).sum();
        let rarest = open().min_by_key(|&mode| self.means[mode])?;
        (lack > LEEWAY).then_some((rarest, self.means[rarest]))
    }

    /// The modes of its first `count` levels. `phase` rounds each mode's number of cards up or down.
    pub(super) fn deal(
        mut self,
        count: usize,
        joins: &Joins,
        [repeats, absence]: [Limit; 2],
        phase: u64,
        draws: Draws,
    ) -> Vec<usize> {
        let (limits, mut owed) = (self.limits(repeats), self.owed(absence));
        self.fixed[0] = Some(joins.first);
        self.fixed.iter().flatten().for_each(|&mode| owed[mode] = false);
        let mut to_come = self.sums(|at| self.fixed[at].is_none());
        let mut free = self.fixed.iter().filter(|it| it.is_none()).count();
        // For each mode, the free levels at which it can still come.
        let is_a_place =
            |at: usize, mode: usize| self.fixed[at].is_none() && self.shares_at(at)[mode] > 0;
        let mut places = Vec::from_iter(
            (0..self.modes).map(|mode| (0..self.len()).filter(|&at| is_a_place(at, mode)).count()),
        );
        let mut cards = self.cards(&owed, phase, draws.named("spare"));
        let least_runs = self.least_runs(&limits, joins.next);

        let (mut dealt, mut ranks) = (vec![joins.first], Vec::new());
        let mut run = if joins.continues { limits[joins.first].min(NEVER / 2) } else { 1 };
        for at in 1..count {
            let (last, shares) = (dealt[at - 1], self.shares_at(at));
            let mode = self.fixed[at].unwrap_or_else(|| {
                let owed_count = owed.iter().filter(|&&it| it).count();
                ranks.clear();
                ranks.extend((0..self.modes).map(|mode| {
                    let least = least_runs[at * self.modes + mode];
                    let excess =
                        (least + if mode == last { run } else { 0 }).saturating_sub(limits[mode]);
                    let is_next = mode == joins.next;
                    let later = room(self.len() - at - usize::from(is_next), limits[mode])
                        .min(places[mode].saturating_sub(1));
                    let urgency = match (owed[mode], cards[mode]) {
                        // The last level is not for the mode that starts the next deck.
                        (true, _) if is_next && free <= 2 => 0,
                        (true, _) if owed_count >= free => 1,
                        (_, 0) => 4,
                        (_, left) if left > later => 2,
                        _ => 3,
                    };
                    (shares[mode] == 0, excess, urgency)
                }));
                let best = ranks.iter().min();
                // A mode's cards lean to the levels where its weight is highest.
                let weights = (0..self.modes).map(|mode| match Some(&ranks[mode]) == best {
                    true => {
                        1 + cards[mode].max(1) as u64 * shares[mode] * ONE / to_come[mode].max(1)
                    }
                    false => 0,
                });
                let mode = draws.at(at as u64).weighted(weights).unwrap_or(0);
                for (mode, &share) in shares.iter().enumerate() {
                    to_come[mode] -= share;
                    places[mode] -= usize::from(share > 0);
                }
                (cards[mode], owed[mode], free) = (cards[mode].saturating_sub(1), false, free - 1);
                mode
            });
            run = if mode == last { run + 1 } else { 1 };
            dealt.push(mode);
        }
        dealt
    }

    /// For each mode, its longest run. A default gives way for a mode that needs longer ones, by one more
    /// than it must, since the least would leave a single order to deal.
    fn limits(&self, repeats: Limit) -> Vec<usize> {
        let most = repeats.most.unwrap_or(NEVER);
        let mut limits = vec![most; self.modes];
        if let Some((mode, ..)) = self.too_common(most).filter(|_| !repeats.is_written) {
            let enough = (most..self.len() / 2).find(|&longer| self.too_common(longer).is_none());
            limits[mode] = enough.map_or(NEVER, |longer| longer + 1);
        }
        limits
    }

    /// For each mode, whether the deck must hold it. A default gives way for those that are too rare.
    fn owed(&self, absence: Limit) -> Vec<bool> {
        let is_for_all = absence.is_written || self.too_rare().is_none();
        let is_owed =
            |mode| self.is_open(mode) && (is_for_all || self.means[mode] >= self.one_card());
        (0..self.modes).map(|mode| absence.most.is_some() && is_owed(mode)).collect()
    }

    /// How many of the free levels each mode gets. The modes' shares are laid end to end, and each gets a card
    /// for every whole number that falls in its part. Fixed levels use cards up.
    fn cards(&self, owed: &[bool], phase: u64, draws: Draws) -> Vec<usize> {
        let (mut sum, mut given) = (0, 0);
        let mut cards = Vec::from_iter(self.sums(|_| true).iter().map(|share| {
            sum += share;
            let so_far = (sum * self.layout.size / self.len() as u64)
                .saturating_sub(phase)
                .div_ceil(ONE) as usize;
            so_far - std::mem::replace(&mut given, so_far)
        }));
        // A short deck is counted as a full one, so that a rare mode's turn is not moved, and a common one spares a card.
        let spare =
            draws.weighted(cards.iter().map(|&count| if count > 1 { count as u64 } else { 0 }));
        spare
            .filter(|_| (self.len() as u64) < self.layout.size)
            .into_iter()
            .for_each(|mode| cards[mode] -= 1);
        self.fixed.iter().flatten().for_each(|&mode| cards[mode] = cards[mode].saturating_sub(1));
        for mode in (0..self.modes).filter(|&mode| owed[mode]) {
            let spare = |other: &usize| cards[*other].saturating_sub(owed[*other].into());
            let richest = (0..self.modes).max_by_key(spare).filter(|it| spare(it) > 0);
            if let Some(richest) = richest.filter(|_| cards[mode] == 0) {
                (cards[richest], cards[mode]) = (cards[richest] - 1, 1);
            }
        }
        cards
    }

    /// For each level and mode, the shortest run from there on that leaves the later levels a way to keep
    /// the limits. It is what stops the deal from running into a fixed level of the same mode.
    fn least_runs(&self, limits: &[usize], next: usize) -> Vec<usize> {
        let mut runs = vec![NEVER; (self.len() + 1) * self.modes];
        // The next deck may use all of its first mode's run.
        runs[self.len() * self.modes + next] = if limits[next] == NEVER { 1 } else { limits[next] };
        for at in (1..self.len()).rev() {
            let (here, after) = runs[at * self.modes..].split_at_mut(self.modes);
            let excess = |mode: usize| {
                if after[mode] == NEVER { NEVER } else { after[mode].saturating_sub(limits[mode]) }
            };
            // Where fixed levels break a limit whatever is dealt, the least bad way on has to do.
            let least = (0..self.modes).map(excess).min().unwrap_or(0);
            let ways_on = (0..self.modes).filter(|&mode| excess(mode) == least).count();
            for mode in 0..self.modes {
                let can_end = ways_on > 1 || excess(mode) != least || limits[mode] == NEVER;
                if self.fixed[at].map_or(self.shares_at(at)[mode] > 0, |fixed| fixed == mode) {
                    here[mode] = if can_end { 1 } else { after[mode] + 1 };
                }
            }
        }
        runs
    }

    /// For each mode, the sum of its shares over some of the levels.
    pub(super) fn sums(&self, counts: impl Fn(usize) -> bool) -> Vec<u64> {
        let mut sums = vec![0; self.modes];
        for at in (0..self.len()).filter(|&at| counts(at)) {
            sums.iter_mut().zip(self.shares_at(at)).for_each(|(sum, share)| *sum += share);
        }
        sums
    }

    /// Whether a mode can come at every level of the deck.
    fn is_open(&self, mode: usize) -> bool {
        (0..self.len()).all(|at| self.shares_at(at)[mode] > 0)
    }

    /// The share that one card is.
    fn one_card(&self) -> u64 {
        ONE / self.len() as u64
    }

    fn shares_at(&self, at: usize) -> &[u64] {
        &self.shares[at * self.modes..][..self.modes]
    }

    fn len(&self) -> usize {
        self.fixed.len()
    }
}
