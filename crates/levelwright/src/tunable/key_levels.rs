//! The few levels at which to check dials against each other, however far their curves run.

use super::dial::Dial;
use super::line::Line;
use crate::order::sort_by_key;
use crate::range::least_common_multiple;
use crate::{Error, LevelRange, Result};

/// Bounds the work of one check.
const MAX_LEVELS: usize = 200_000;

/// In order, the levels of a range at which any weighted sum of these dials is at its lowest or highest.
/// `edges` are other levels at which something changes, and `key` names the dials in an error.
///
/// From one corner of the trends to the next, such a sum is a slope plus something that repeats. So its
/// extremes lie at corners of the repeats, in the first round or in the last.
pub(crate) fn key_levels(
    key: &str,
    dials: &[&Dial],
    edges: &[u64],
    levels: LevelRange,
) -> Result<Vec<u64>> {
    let (mut found, repeats) = (trend_corners(dials, edges, levels), repeats(dials));
    let round = common_period(&repeats);
    for [first, last] in Vec::from_iter(found.windows(2).map(|pair| [pair[0], pair[1]])) {
        let head = last.min(first.saturating_add(round));
        for (from, to) in [(first, head), (last.saturating_sub(round).max(head), last)] {
            for &(line, period) in repeats.iter().filter(|it| from < to && it.0.first() <= first) {
                for count in (from - line.first()) / period..=(to - line.first()) / period {
                    let corners = line.corners().map(|corner| corner + count * period);
                    found.extend(corners.filter(|corner| (from..=to).contains(corner)));
                    if found.len() > MAX_LEVELS {
                        let problem = format!(
                            "has curves that meet in over {MAX_LEVELS} ways, too many to check; use fewer \
                             points, or repeats whose lengths divide each other"
                        );
                        return Err(Error::rules(key, problem));
                    }
                }
            }
        }
    }
    Ok(in_order(found))
}

/// The first level at which every weight may be 0 or locked. Each comes with its unlock.
pub(crate) fn first_level_with_none(
    key: &str,
    weights: &[(u64, &Dial)],
    levels: LevelRange,
) -> Result<Option<u64>> {
    if weights.iter().any(|&(unlock, weight)| unlock < levels.first() && weight.lowest() > 0) {
        return Ok(None);
    }
    let (unlocks, dials): (Vec<_>, Vec<_>) = weights.iter().copied().unzip();
    Ok(key_levels(key, &dials, &unlocks, levels)?.into_iter().find(|&level| {
        weights.iter().all(|&(unlock, weight)| level <= unlock || *weight.at(level).start() == 0)
    }))
}

/// Cuts a range at the corners of the dials' trends. It stops after one whole round of their repeats
/// beyond the last corner, since later levels bring nothing new.
pub(crate) fn pieces(dials: &[&Dial], levels: LevelRange) -> Vec<LevelRange> {
    let mut corners = trend_corners(dials, &[], levels);
    let settled = corners[corners.len().saturating_sub(2)];
    let has_settled = dials.iter().flat_map(|it| it.trend_corners()).all(|it| it <= settled);
    if let Some(last) = corners.last_mut().filter(|_| has_settled) {
        *last = levels.last().min(settled.saturating_add(common_period(&repeats(dials))));
    }
    let lasts = corners.iter().skip(1).chain(corners.last());
    corners
        .iter()
        .zip(lasts)
        .filter_map(|(&first, &last)| LevelRange::new(first, last).ok())
        .collect()
}

/// With the ends of the range, in order.
fn trend_corners(dials: &[&Dial], edges: &[u64], levels: LevelRange) -> Vec<u64> {
    let mut corners = vec![levels.first(), levels.last()];
    let mut shapes = Vec::new();
    for dial in dials {
        // Values that go by the difficulty all have its corners, which can be thousands.
        let digests = [&dial.min, &dial.max].map(|path| path.shape().map(|it| it.digest));
        if digests.contains(&None) || !shapes.contains(&digests) {
            corners.extend(dial.trend_corners());
            shapes.extend(Some(digests).filter(|it| !it.contains(&None)));
        }
    }
    in_order(corners.iter().chain(edges).copied().filter(|&it| levels.contains(it)).collect())
}

/// Each line that repeats, once, with its period.
fn repeats<'a>(dials: &[&'a Dial]) -> Vec<(&'a Line<i64>, u64)> {
    let mut found = Vec::new();
    for line in dials.iter().flat_map(|dial| dial.lines()) {
        found.extend(line.period().map(|period| (line, period)).filter(|it| !found.contains(it)));
    }
    found
}

/// After how many levels they all start again together.
fn common_period(repeats: &[(&Line<i64>, u64)]) -> u64 {
    repeats.iter().map(|&(_, period)| period).fold(1, least_common_multiple)
}

fn in_order(mut levels: Vec<u64>) -> Vec<u64> {
    sort_by_key(&mut levels, |level| level.cast_signed());
    levels.dedup();
    levels
}
