//! A number as the rules write it.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::line::{Ease, Line};

/// A number as the rules write it: a constant, a curve, or a range between two of those.
///
/// ```toml
/// constant = 3
/// curve = { from = 65, to = 88, levels = "1-61" }
/// points = { points = [[1, 2], [50, 3], [200, 9]], ease = "smooth" }
/// by_difficulty = { easy = 12, hard = 4 }
/// range = { min = 2, max = { from = 3, to = 6, levels = "1-200" } }
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Tunable {
    pub(super) min: Curve,
    pub(super) max: Curve,
}

/// One value at each level.
#[derive(Clone, Debug, PartialEq)]
pub struct Curve(pub(super) Written);

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Written {
    /// Constants are these too. It is one line that needs no memory of its own.
    Straight {
        from: f64,
        to: f64,
        first: u64,
        last: u64,
    },
    /// Their sum.
    Lines(Arc<[Line<f64>]>),
    Ends {
        easy: f64,
        hard: f64,
    },
}

impl Curve {
    /// A value that goes from `from` at the first of `levels` to `to` at the last, and holds outside them.
    pub const fn new(from: f64, to: f64, levels: RangeInclusive<u64>) -> Self {
        Self(Written::Straight { from, to, first: *levels.start(), last: *levels.end() })
    }

    /// A value that the [`Difficulty`](crate::Difficulty) moves between two ends.
    pub const fn by_difficulty(easy: f64, hard: f64) -> Self {
        Self(Written::Ends { easy, hard })
    }

    /// The lines that add up to it, unless it goes by the difficulty.
    pub(super) fn lines(&self) -> Option<Arc<[Line<f64>]>> {
        match self.0 {
            Written::Straight { from, to, first, last } => {
                let points =
                    if from == to { vec![(1, to)] } else { vec![(first, from), (last, to)] };
                Some(Arc::new([Line { points, ease: Ease::Linear, repeats: false }]))
            }
            Written::Lines(ref lines) => Some(Arc::clone(lines)),
            Written::Ends { .. } => None,
        }
    }

    /// Every value that was written.
    pub(super) fn values(&self) -> impl Iterator<Item = f64> {
        let (ends, lines) = match &self.0 {
            &Written::Straight { from, to, .. } | &Written::Ends { easy: from, hard: to } => {
                (Some([from, to]), &[][..])
            }
            Written::Lines(lines) => (None, &lines[..]),
        };
        ends.into_iter().flatten().chain(lines.iter().flat_map(Line::values))
    }
}

impl From<f64> for Curve {
    fn from(value: f64) -> Self {
        Self::new(value, value, 1..=1)
    }
}

impl Tunable {
    /// A value drawn between two constants or curves.
    pub fn range(min: impl Into<Curve>, max: impl Into<Curve>) -> Self {
        Self { min: min.into(), max: max.into() }
    }

    /// Every value that was written.
    pub(crate) fn values(&self) -> impl Iterator<Item = f64> {
        [&self.min, &self.max].into_iter().flat_map(Curve::values)
    }
}

impl From<Curve> for Tunable {
    fn from(curve: Curve) -> Self {
        Self::range(curve.clone(), curve)
    }
}

impl From<f64> for Tunable {
    fn from(value: f64) -> Self {
        Self::range(value, value)
    }
}
