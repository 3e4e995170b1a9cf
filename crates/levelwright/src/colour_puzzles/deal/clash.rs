//! Finds the first level at which two settings conflict.

use crate::rounds::setting::corners_within;
use crate::{Dial, LevelRange};

/// The lowest and highest value of a dial over some levels.
#[derive(Clone, Copy)]
pub(crate) struct Extremes {
    pub lowest: i64,
    pub highest: i64,
}

/// The first level near which two dials' values may not `fit` together, and those values.
///
/// Between corners each dial moves one way, so its ends bound it. Short pieces keep the bound
/// tight when one dial rises as the other falls.
pub(crate) fn first_clash(
    dials: [&Dial; 2],
    levels: LevelRange,
    fit: &dyn Fn([Extremes; 2]) -> bool,
) -> Option<(u64, [Extremes; 2])> {
    const PIECES: u64 = 256;
    if fit(dials.map(|dial| Extremes { lowest: dial.lowest(), highest: dial.highest() })) {
        return None;
    }
    let corners = corners_within(levels, dials.iter().flat_map(|dial| dial.corners()));
    let ends = corners.iter().skip(1).copied().chain([levels.last()]);
    let pieces = corners.iter().zip(ends).flat_map(|(&first, last)| {
        let count = last - first + 1;
        let pieces = count.min(PIECES);
        (0..pieces)
            .map(move |at| (first + count * at / pieces, first + count * (at + 1) / pieces - 1))
    });
    let mut values = pieces.map(|(first, last)| {
        let extremes = dials.map(|dial| {
            let (early, late) = (dial.at(first), dial.at(last));
            Extremes {
                lowest: *early.start().min(late.start()),
                highest: *early.end().max(late.end()),
            }
        });
        (first, extremes)
    });
    values.find(|&(_, extremes)| !fit(extremes))
}
