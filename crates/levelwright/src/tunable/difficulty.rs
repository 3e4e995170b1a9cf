//! The one curve that moves every value with an easy and a hard end.

use std::sync::Arc;

use super::curve::Curve;
use super::line::{Ease, Line};
use super::shape::Shape;
use crate::LevelRange;

/// The hard end, in millionths.
pub(super) const HARDEST: i64 = 1_000_000;

/// How hard each level is, from 0 to 1. It is the `difficulty` key of the rules.
///
/// A value written `{ easy = 12, hard = 4 }` is 12 where this is 0, and 4 where it is 1. By default it
/// rises from 0 at level 1 to 1 at level 200.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Difficulty(pub(super) Arc<Shape>);

impl Difficulty {
    /// The difficulty at a level.
    pub fn at(&self, level: u64) -> f64 {
        self.millionths(level) as f64 / HARDEST as f64
    }

    /// A trend, with a round that repeats on top of it if `round` has any points.
    pub(crate) fn of(trend: &[(u64, f64)], round: &[(u64, f64)]) -> Self {
        let line =
            |points: &[_], repeats| Line { points: points.to_vec(), ease: Ease::Linear, repeats };
        let lines = [line(trend, false), line(round, true)];
        Self(Arc::new(Shape::new(&lines[..1 + usize::from(!round.is_empty())], HARDEST as f64)))
    }

    /// An error is what is wrong with the curve.
    pub(super) fn checked(curve: &Curve) -> Result<Self, String> {
        let lines =
            curve.lines().ok_or("it moves `easy` and `hard` values, so it cannot be one")?;
        for (index, line) in lines.iter().enumerate() {
            let least = if index == 0 { 0.0 } else { -1.0 };
            if let Some(value) = line.values().find(|it| !(least..=1.0).contains(it)) {
                return Err(format!("it has {value}, but must be from {least} to 1"));
            }
        }
        Ok(Self(Arc::new(Shape::new(&lines, HARDEST as f64))))
    }

    /// A sum that goes past an end stays at that end.
    pub(super) fn millionths(&self, level: u64) -> i64 {
        self.0.at(level).clamp(0, HARDEST)
    }

    pub(super) fn bounds(&self, levels: LevelRange) -> (i64, i64) {
        let (low, high) = self.0.bounds(levels);
        (low.clamp(0, HARDEST), high.clamp(0, HARDEST))
    }
}

impl Default for Difficulty {
    fn default() -> Self {
        Self::of(&[(1, 0.0), (200, 1.0)], &[])
    }
}
