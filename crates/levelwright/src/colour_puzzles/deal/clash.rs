//! Finds the first level at which two settings conflict.

use crate::tunable::{Extremes, pieces};
use crate::{Dial, LevelRange};

/// The first level near which two dials' values may not `fit` together, and those values.
///
/// The dials' bounds over some levels are loose when one rises as the other falls. So where they do not
/// fit, the levels are cut into short parts, and the difficulty too, since it may come round within a part.
pub(crate) fn first_clash(
    dials: [&Dial; 2],
    levels: LevelRange,
    fit: &dyn Fn([Extremes; 2]) -> bool,
) -> Option<(u64, [Extremes; 2])> {
    const PARTS: u64 = 256;
    const SLICES: i64 = 64;
    if fit(dials.map(|dial| Extremes { lowest: dial.lowest(), highest: dial.highest() })) {
        return None;
    }
    let clash = |levels: LevelRange| {
        if fit(dials.map(|dial| dial.over(levels))) {
            return None;
        }
        let mut slices = (0..SLICES).map(|at| dials.map(|it| it.over_slice(levels, at, SLICES)));
        slices.find(|&values| !fit(values)).map(|values| (levels.first(), values))
    };
    let doubtful = pieces(&dials, levels).into_iter().filter(|&piece| clash(piece).is_some());
    let parts = doubtful.flat_map(|piece| {
        let (count, parts) = (piece.count(), piece.count().min(PARTS));
        let start = move |at| piece.first() + count * at / parts;
        (0..parts).filter_map(move |at| LevelRange::new(start(at), start(at + 1) - 1).ok())
    });
    parts.into_iter().find_map(clash)
}
