//! What can come up at a level, and how likely each is. Published packs are tied to these hashes, so
//! they can never change.

use super::branches::RoundsGame;
use super::lottery::Lottery;
use super::progression::Selection;
use super::puzzle_set::PuzzleSet;
use crate::{LAST_LEVEL, Odds, RulesHash};

/// One lottery at one level.
struct Draw {
    /// The entries that can win.
    winners: Vec<usize>,
    /// Of their names and weights, in order.
    hash: RulesHash,
    /// Both hold up to this level.
    last: u64,
}

impl<P: PuzzleSet> RoundsGame<P> {
    pub(crate) fn odds_at(&self, level: u64) -> Odds<'_> {
        let progression = &self.progression;
        let [modes, tiers] =
            [&progression.modes, &progression.tiers].map(|it| Draw::new(it, level));
        let (mut outcomes, mut last) = (Vec::new(), modes.last.min(tiers.last));
        for &mode in &modes.winners {
            let lottery = &progression.variants[mode];
            let none = Lottery { entries: Vec::new(), forced: None };
            let variants = Draw::new(if progression.plain { &none } else { lottery }, level);
            last = last.min(variants.last);
            let without = lottery.forced.is_none().then_some(None);
            for variant in variants.winners.iter().copied().map(Some).chain(without) {
                outcomes.extend(tiers.winners.iter().map(|&tier| {
                    let selection = Selection { mode, variant, tier };
                    (self.branch_of(selection), self.prepared(selection).hash.with(variants.hash))
                }));
            }
        }
        let mut draw = modes.hash.with(tiers.hash);
        if let Some(pacing) = &progression.pacing {
            let ([modes, tiers], until) = pacing.influences(progression.lotteries(), level);
            (draw, last) = (draw.with(modes).with(tiers), last.min(until));
        }
        Odds { draw, outcomes, last }
    }
}

impl Draw {
    fn new(lottery: &Lottery, level: u64) -> Self {
        if let Some(forced) = lottery.forced {
            let hash = RulesHash::of(&lottery.entries[forced].name);
            return Self { winners: vec![forced], hash, last: LAST_LEVEL };
        }
        let (mut winners, mut weights, mut last) = (Vec::new(), Vec::new(), LAST_LEVEL);
        for (index, entry) in lottery.entries.iter().enumerate() {
            if level <= entry.unlock {
                last = last.min(entry.unlock);
                continue;
            }
            last = last.min(entry.weight.last_alike(level));
            let weight = entry.weight.near(level);
            if weight.highest() > 0 {
                winners.push(index);
                weights.push((&entry.name, weight));
            }
        }
        Self { winners, hash: RulesHash::of(&weights), last }
    }
}
