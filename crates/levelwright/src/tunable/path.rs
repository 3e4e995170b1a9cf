//! One end of a dial: a whole number at each level.

use std::sync::Arc;

use serde::{Serialize, Serializer};

use super::difficulty::{Difficulty, HARDEST};
use super::line::{Ease, Line, between};
use super::shape::Shape;
use crate::LevelRange;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Path {
    Straight { from: i64, to: i64, first: u64, last: u64 },
    Shaped(Arc<Shape>),
    Ends { easy: i64, hard: i64, difficulty: Difficulty },
}

/// One of `count` equal parts of the difficulties that some levels have.
#[derive(Clone, Copy)]
pub(super) struct Slice {
    pub index: i64,
    pub count: i64,
}

// A curve must hash alike however it is written, so each of these gives the simplest form that fits.
impl Path {
    pub fn constant(value: i64) -> Self {
        Self::Straight { from: value, to: value, first: 1, last: 1 }
    }

    pub fn straight(from: i64, to: i64, first: u64, last: u64) -> Self {
        if from == to { Self::constant(to) } else { Self::Straight { from, to, first, last } }
    }

    pub fn shaped(shape: Shape) -> Self {
        match &shape.lines[..] {
            _ if shape.limits.0 == shape.limits.1 => Self::constant(shape.limits.0),
            [Line { points, ease: Ease::Linear, repeats: false }] if points.len() == 2 => {
                Self::straight(points[0].1, points[1].1, points[0].0, points[1].0)
            }
            _ => Self::Shaped(Arc::new(shape)),
        }
    }

    pub fn ends(easy: i64, hard: i64, difficulty: &Difficulty) -> Self {
        match easy == hard {
            true => Self::constant(easy),
            false => Self::Ends { easy, hard, difficulty: difficulty.clone() },
        }
    }
}

impl Path {
    #[inline]
    pub fn at(&self, level: u64) -> i64 {
        match *self {
            Self::Straight { to, last, .. } if level >= last => to,
            _ => self.on_the_way(level),
        }
    }

    fn on_the_way(&self, level: u64) -> i64 {
        match *self {
            Self::Straight { from, first, .. } if level <= first => from,
            Self::Straight { from, to, first, last } => {
                between(from, to, (level - first).into(), (last - first).into())
            }
            Self::Shaped(ref shape) => shape.at(level),
            Self::Ends { easy, hard, ref difficulty } => {
                between(easy, hard, difficulty.millionths(level).into(), HARDEST.into())
            }
        }
    }

    /// The lowest and the highest value that it can have. Both ends count even where the difficulty
    /// stops short of one, so that no change of difficulty can go past these.
    pub fn limits(&self) -> (i64, i64) {
        match *self {
            Self::Straight { from, to, .. } | Self::Ends { easy: from, hard: to, .. } => {
                ordered([from, to])
            }
            Self::Shaped(ref shape) => shape.limits,
        }
    }

    /// The same for those of some levels whose difficulty is in a slice.
    pub fn bounds(&self, levels: LevelRange, Slice { index, count }: Slice) -> (i64, i64) {
        match *self {
            Self::Straight { .. } => ordered([levels.first(), levels.last()].map(|it| self.at(it))),
            Self::Shaped(ref shape) => shape.bounds(levels),
            Self::Ends { easy, hard, ref difficulty } => {
                let (low, high) = difficulty.bounds(levels);
                let ends = [index, index + 1].map(|at| low + (high - low) * at / count);
                ordered(ends.map(|it| between(easy, hard, it.into(), HARDEST.into())))
            }
        }
    }

    /// Its values at a difficulty of 0 and of 1, if nothing else moves it.
    pub fn easy_and_hard(&self) -> Option<[i64; 2]> {
        match *self {
            Self::Straight { from, to, .. } if from == to => Some([to; 2]),
            Self::Ends { easy, hard, .. } => Some([easy, hard]),
            _ => None,
        }
    }

    /// The lines that move it, unless it is straight.
    pub fn shape(&self) -> Option<&Shape> {
        match self {
            Self::Straight { .. } => None,
            Self::Shaped(shape) | Self::Ends { difficulty: Difficulty(shape), .. } => Some(shape),
        }
    }

    /// The levels between which it moves, if it is straight.
    pub fn straight_ends(&self) -> Option<[u64; 2]> {
        let Self::Straight { first, last, .. } = *self else { return None };
        Some([first, last])
    }
}

fn ordered([first, second]: [i64; 2]) -> (i64, i64) {
    (first.min(second), first.max(second))
}

/// Level ids hash this form, so its names and values can never change.
impl Serialize for Path {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        #[serde(untagged)]
        enum HashedCurve {
            Straight { from: i64, to: i64, first: u64, last: u64 },
            Shaped { shape: u64 },
            Ends { easy: i64, hard: i64, difficulty: u64 },
        }
        let hashed = match *self {
            Self::Straight { from, to, first, last } => {
                HashedCurve::Straight { from, to, first, last }
            }
            Self::Shaped(ref shape) => HashedCurve::Shaped { shape: shape.digest },
            Self::Ends { easy, hard, ref difficulty } => {
                HashedCurve::Ends { easy, hard, difficulty: difficulty.0.digest }
            }
        };
        hashed.serialize(serializer)
    }
}
