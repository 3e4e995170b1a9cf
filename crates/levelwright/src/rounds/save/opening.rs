//! Balances from before a save had a ledger.

use serde::{Deserialize, Serialize};

use super::amount::Amount;

/// A balance that came with no ledger, from a save of format 1 or from a game's own progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Opening {
    /// The campaign's levels up to this one have been paid into it.
    pub last_level: u64,
    pub coins: Amount,
}

/// Those openings for which no other has as many coins for as few levels.
pub(super) fn best_openings(mut all: Vec<Opening>) -> Vec<Opening> {
    crate::order::sort_by_key(&mut all, |opening| opening.last_level.cast_signed());
    let mut best: Vec<Opening> = Vec::new();
    for opening in all {
        if opening.coins > best.last().map_or(Amount(0), |last| last.coins) {
            best.pop_if(|last| last.last_level == opening.last_level);
            best.push(opening);
        }
    }
    best
}

/// What the best opening adds to a ledger with these first clears, by level: its coins, less the
/// clears that both of them hold. Later clears cannot change which is best, since an opening covers
/// only cleared levels.
pub(super) fn worth(openings: &[Opening], first_clears: impl Iterator<Item = (u64, u64)>) -> i128 {
    let (mut first_clears, mut in_both, mut best) = (first_clears.peekable(), 0, 0);
    for Opening { last_level, coins } in openings {
        while let Some((_, paid)) = first_clears.next_if(|(level, _)| level <= last_level) {
            in_both += i128::from(paid);
        }
        best = best.max(i128::from(coins.0) - in_both);
    }
    best
}
