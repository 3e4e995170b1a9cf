//! The few levels at which to check limits against weights.

use crate::order::sort_by_key;
use crate::rounds::lottery::Lottery;
use crate::tunable::key_levels;
use crate::{Error, LevelRange, Result};

/// Of the levels where only the shares change, so many with the highest share are kept, and as many with the lowest.
const EXTREMES: usize = 50;
/// Bounds the work of loading: the decks around each level are dealt.
const MAX_LEVELS: usize = 5_000;

/// In order, the levels at which an entry opens or has no weight, or a share is at its extreme. `key` names the
/// entries in an error, and `others` are more levels to include.
pub(crate) fn changes(
    key: &str,
    lottery: &Lottery,
    others: impl Iterator<Item = u64>,
    levels: LevelRange,
) -> Result<Vec<u64>> {
    let unlocks = lottery.entries.iter().flat_map(|it| [it.unlock, it.unlock.saturating_add(1)]);
    let mut edges = Vec::from_iter(unlocks.chain(others).chain([levels.first(), levels.last()]));
    sort_by_key(&mut edges, |level| level.cast_signed());
    let weights = Vec::from_iter(lottery.entries.iter().map(|entry| &entry.weight));
    let (mut kept, mut rest) = (Vec::new(), Vec::new());
    for level in key_levels(key, &weights, &edges, levels)? {
        let open = lottery.entries.iter().filter(|it| it.unlock < level && it.weight.highest() > 0);
        let (least, most, total) = open
            .map(|it| it.weight_at(level))
            .fold((u64::MAX, 0, 0), |all, it| (all.0.min(it), all.1.max(it), all.2 + it));
        match least == 0 || total == 0 || edges.binary_search(&level).is_ok() {
            true => kept.push(level),
            false => rest.push((
                level,
                [least, most].map(|weight| (weight * 1_000_000 / total).cast_signed()),
            )),
        }
    }
    for (end, sign) in [(0, 1), (1, -1)] {
        sort_by_key(&mut rest, |(_, shares)| sign * shares[end]);
        kept.extend(rest.drain(..EXTREMES.min(rest.len())).map(|(level, _)| level));
    }
    if kept.len() > MAX_LEVELS {
        let problem = format!(
            "has weights that fall to 0 in over {MAX_LEVELS} ways, too many to check against `pacing`; use repeats whose lengths divide each other, or leave the limits out"
        );
        return Err(Error::rules(key, problem));
    }
    sort_by_key(&mut kept, |level| level.cast_signed());
    Ok(kept)
}
