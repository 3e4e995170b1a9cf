//! The `[pacing]` table, prepared for one list of modes and one of tiers.

use serde::Serialize;

use super::debuts::Debuts;
use super::fitting::fitted;
use super::keys::PacingRules;
use super::modes::ModeOrder;
use super::tiers::{BLOCK, TierOrder};
use crate::rounds::lottery::Lottery;
use crate::{LAST_LEVEL, Result, RulesHash};

pub(crate) struct Pacing {
    pub modes: ModeOrder,
    pub tiers: TierOrder,
    pub has_debuts: bool,
    /// Rules that agree in the first have the same order of modes, and in the second, of tiers.
    pub orders: [RulesHash; 2],
}

/// All that goes into the order, apart from the seed and the limits.
#[derive(Clone, Copy)]
pub(crate) struct Lotteries<'a> {
    pub modes: &'a Lottery,
    pub variants: &'a [Lottery],
    pub tiers: &'a Lottery,
}

#[derive(Serialize)]
struct HashedOrder {
    max_repeats: Option<usize>,
    max_absence: Option<usize>,
    debut: bool,
    deck: u64,
    staggered: bool,
}

impl Pacing {
    pub fn new(rules: PacingRules, lotteries: Lotteries<'_>) -> Result<Self> {
        let (limits, has_debuts) =
            ([rules.max_repeats()?, rules.max_absence()?], rules.debut.unwrap_or(true));
        let debuts =
            has_debuts.then(|| Debuts::new(lotteries.modes, lotteries.variants, limits[0].most));
        let modes = fitted(lotteries.modes, debuts.unwrap_or_default(), limits);
        let tiers = TierOrder::new(rules.max_tier_step()?, lotteries.tiers);
        let mut pacing = Self { modes, tiers, has_debuts, orders: [RulesHash(0); 2] };
        pacing.orders = pacing.influences(lotteries, LAST_LEVEL).0;
        Ok(pacing)
    }

    /// Hashes of all that a level's mode and its tier depend on, and the last level up to which they stay
    /// so. Published packs are tied to them, so they can never change.
    pub fn influences(&self, lotteries: Lotteries<'_>, level: u64) -> ([RulesHash; 2], u64) {
        let Self { modes, tiers, has_debuts, .. } = self;
        // What opens more than these many levels later has no say yet. A deck looks into the next one.
        let ([of_modes, of_tiers], last) =
            lotteries.hashes(level, [2 * modes.layout.size + 2, 2 * BLOCK]);
        let hashed = HashedOrder {
            max_repeats: modes.longest_run,
            max_absence: modes.max_absence.most,
            debut: *has_debuts,
            deck: modes.layout.size,
            staggered: modes.layout.is_staggered,
        };
        let steps = RulesHash::of(&(tiers.max_step.most, tiers.is_too_jumpy));
        ([of_modes.with(RulesHash::of(&hashed)), of_tiers.with(steps)], last)
    }
}

impl Lotteries<'_> {
    /// Of the modes and variants, and of the tiers, that open within so many levels of this one. Also gives the last
    /// level at which those are the same.
    pub fn hashes(self, level: u64, [mode_reach, tier_reach]: [u64; 2]) -> ([RulesHash; 2], u64) {
        let mut last = LAST_LEVEL;
        let mut near = |lottery: &Lottery, reach: u64| {
            let (open, later): (Vec<_>, Vec<_>) =
                lottery.entries.iter().partition(|it| it.unlock < level + reach);
            last = later.iter().map(|entry| entry.unlock - reach).fold(last, u64::min);
            let forced = lottery.forced.map(|index| &lottery.entries[index].name);
            RulesHash::of(&(
                forced,
                Vec::from_iter(open.iter().map(|it| (&it.name, it.unlock, &it.weight))),
            ))
        };
        let mut modes = near(self.modes, mode_reach);
        for (mode, variants) in self.modes.entries.iter().zip(self.variants) {
            if mode.unlock < level + mode_reach {
                modes = modes.with(near(variants, mode_reach));
            }
        }
        let tiers = near(self.tiers, tier_reach);
        ([modes, tiers], last)
    }
}
