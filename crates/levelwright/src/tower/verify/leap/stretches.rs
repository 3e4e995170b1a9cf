//! Stretches of the world's width, and sets of them.

use crate::order::sort_by_key;
use crate::tower::units::Length;

/// The leftmost and the rightmost of some places.
pub(super) type Stretch = (Length, Length);

pub(super) fn mirrored((left, right): Stretch) -> Stretch {
    (-right, -left)
}

/// The same places, from left to right, with no two stretches touching.
pub(super) fn merged(mut stretches: Vec<Stretch>) -> Vec<Stretch> {
    if !stretches.is_sorted() {
        sort_by_key(&mut stretches, |it| it.0.0);
    }
    stretches.dedup_by(|next, last| {
        let touches = next.0 <= last.1 + Length::LEAST;
        last.1 = if touches { last.1.max(next.1) } else { last.1 };
        touches
    });
    stretches
}

/// The places that are in both sets.
pub(super) fn shared(a: &[Stretch], b: &[Stretch]) -> Vec<Stretch> {
    let pairs = a.iter().flat_map(|a| b.iter().map(|b| (a.0.max(b.0), a.1.min(b.1))));
    pairs.filter(|it| it.0 <= it.1).collect()
}

/// Whether some stretches, in any order, leave no part of `wanted` out.
pub(super) fn covers(stretches: impl Iterator<Item = Stretch> + Clone, wanted: Stretch) -> bool {
    let farther = |&end: &Length| {
        stretches
            .clone()
            .filter(|it| it.0 <= end + Length::LEAST && it.1 > end)
            .map(|it| it.1)
            .max()
    };
    std::iter::successors(Some(wanted.0 - Length::LEAST), farther).any(|end| end >= wanted.1)
}
