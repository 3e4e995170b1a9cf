//! The `[pacing]` table, prepared for one list of modes and one of tiers.

use serde::Serialize;

use super::debuts::Debuts;
use super::keys::PacingRules;
use super::modes::ModeOrder;
use super::tiers::{BLOCK, TierOrder};
use crate::rounds::lottery::Lottery;
use crate::{LAST_LEVEL, Result, RulesHash};

/// The levels in a deck when there is no limit on a mode's absence.
const USUAL_DECK: usize = 12;

pub(crate) struct Pacing {
    pub modes: ModeOrder,
    pub tiers: TierOrder,
    pub has_debuts: bool,
    /// Rules that agree in the first have the same order of modes, and in the second, of tiers.
    pub orders: [RulesHash; 2],
}

/// All that goes into the order, apart from the seed.
#[derive(Clone, Copy)]
pub(crate) struct Lotteries<'a> {
    pub modes: &'a Lottery,
    pub variants: &'a [Lottery],
    pub tiers: &'a Lottery,
}

impl Pacing {
    /// `fits` says whether the written limits can hold with a size of deck.
    pub fn new(
        rules: PacingRules,
        lotteries: Lotteries<'_>,
        fits: impl Fn(&ModeOrder) -> bool,
    ) -> Result<Self> {
        let (max_repeats, max_absence, has_debuts) =
            (rules.max_repeats()?, rules.max_absence()?, rules.debut.unwrap_or(true));
        let debuts =
            has_debuts.then(|| Debuts::new(lotteries.modes, lotteries.variants, max_repeats.most));
        let usual = max_absence.most.map_or(USUAL_DECK, |most| most / 2 + 1) as u64;
        let mut modes = ModeOrder {
            max_repeats,
            max_absence,
            debuts: debuts.unwrap_or_default(),
            deck_size: usual,
        };
        // A mode gets the most from its runs when they fill a deck exactly.
        if let Some(round) =
            max_repeats.strict().map(|most| most as u64 + 1).filter(|&it| !usual.is_multiple_of(it))
        {
            let larger = max_absence.strict().is_none().then(|| usual.next_multiple_of(round));
            let mut sizes =
                [usual, usual - usual % round].into_iter().chain(larger).filter(|&it| it > 0);
            let fitting = sizes.find(|&size| {
                modes.deck_size = size;
                fits(&modes)
            });
            modes.deck_size = fitting.unwrap_or(usual);
        }
        let tiers = TierOrder::new(rules.max_tier_step()?, lotteries.tiers);
        let mut pacing = Self { modes, tiers, has_debuts, orders: [RulesHash(0); 2] };
        pacing.orders = pacing.influences(lotteries, LAST_LEVEL).0;
        Ok(pacing)
    }

    /// Hashes of all that a level's mode and its tier depend on, and the last level up to which they stay
    /// so. Published packs are tied to them, so they can never change.
    pub fn influences(&self, lotteries: Lotteries<'_>, level: u64) -> ([RulesHash; 2], u64) {
        let Self { modes, tiers, has_debuts, .. } = self;
        let mut last = LAST_LEVEL;
        // What opens more than `reach` levels later has no say yet.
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
        let reach = modes.deck_size + 2;
        let mut of_modes = near(lotteries.modes, reach);
        for (mode, variants) in lotteries.modes.entries.iter().zip(lotteries.variants) {
            if mode.unlock < level + reach {
                of_modes = of_modes.with(near(variants, reach));
            }
        }
        let of_tiers = near(lotteries.tiers, 2 * BLOCK);
        let hashed = HashedOrder {
            max_repeats: modes.max_repeats.most,
            max_absence: modes.max_absence.most,
            debut: *has_debuts,
            deck: modes.deck_size,
        };
        (
            [
                of_modes.with(RulesHash::of(&hashed)),
                of_tiers.with(RulesHash::of(&(tiers.max_step.most, tiers.is_too_jumpy))),
            ],
            last,
        )
    }
}

#[derive(Serialize)]
struct HashedOrder {
    max_repeats: Option<usize>,
    max_absence: Option<usize>,
    debut: bool,
    deck: u64,
}
