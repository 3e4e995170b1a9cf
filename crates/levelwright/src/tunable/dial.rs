//! A checked number, which has a reading at every level.

use std::ops::RangeInclusive;

use serde::{Serialize, Serializer};

use super::line::Line;
use super::path::{Path, Slice};
use crate::{Draws, LAST_LEVEL, LevelRange};

/// A [`Tunable`](crate::Tunable) in whole numbers. Like a dial, it has a reading at every level: a lowest
/// and a highest value, between which [`draw`](Self::draw) picks. Clones are cheap.
///
/// It has been checked, and is ready for [`RulesHash::of`](crate::RulesHash::of).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dial {
    pub(super) min: Path,
    pub(super) max: Path,
}

/// Bounds on a dial's values over some levels.
#[derive(Clone, Copy)]
pub(crate) struct Extremes {
    pub lowest: i64,
    pub highest: i64,
}

impl Dial {
    /// The value at a level. Only a range uses the draw.
    #[inline(always)] // A constant then skips the mixing that made its draw, too.
    pub fn draw(&self, level: u64, draws: Draws) -> i64 {
        let (low, high) = self.at(level).into_inner();
        if low == high { low } else { draws.integer(low..=high) }
    }

    /// The lowest and highest value at a level.
    #[inline]
    pub fn at(&self, level: u64) -> RangeInclusive<i64> {
        let min = self.min.at(level);
        min..=self.max.at(level).max(min)
    }

    /// No level has a lower value.
    pub fn lowest(&self) -> i64 {
        self.min.limits().0
    }

    /// No level has a higher value.
    pub fn highest(&self) -> i64 {
        self.max.limits().1.max(self.min.limits().1)
    }

    /// The levels where a slope can change. A curve that repeats gives those of its first round, and of
    /// the first one after all else has settled. An eased curve also gives some levels on the way.
    pub fn corners(&self) -> impl Iterator<Item = u64> + use<> {
        let mut corners = Vec::from_iter(self.trend_corners());
        let settled = corners.iter().copied().fold(1, u64::max);
        for (line, period) in self.lines().filter_map(|line| Some((line, line.period()?))) {
            let later = (settled - line.first()).next_multiple_of(period);
            corners.extend(line.corners().flat_map(|it| [it, LAST_LEVEL.min(it + later)]));
        }
        corners.into_iter()
    }

    /// The value in the middle of its range at a level, rounded up.
    pub(crate) fn middle(&self, level: u64) -> i64 {
        let (low, high) = self.at(level).into_inner();
        high - (high - low) / 2
    }

    /// Bounds on its values at some levels. They are exact for one level.
    pub(crate) fn over(&self, levels: LevelRange) -> Extremes {
        self.over_slice(levels, 0, 1)
    }

    /// The same where the difficulty is in one of `count` equal parts of what it is at those levels.
    pub(crate) fn over_slice(&self, levels: LevelRange, index: i64, count: i64) -> Extremes {
        let [min, max] = self.paths().map(|path| path.bounds(levels, Slice { index, count }));
        Extremes { lowest: min.0, highest: max.1.max(min.1) }
    }

    /// Whether any of it comes round again and again.
    pub(crate) fn repeats(&self) -> bool {
        self.lines().any(|line| line.repeats)
    }

    /// For a dial that is never negative, the first of some levels at which it can be above 0.
    pub(crate) fn first_above_zero(&self, levels: LevelRange) -> Option<u64> {
        // The bounds of a sum are loose, so one that only ever touches 0 must not be searched for ever.
        let (mut left, mut tries) = (vec![levels], 0..1000);
        while let Some(levels) = left.pop().filter(|_| tries.next().is_some()) {
            if *self.at(levels.first()).end() > 0 {
                return Some(levels.first());
            }
            if self.over(levels).highest > 0 {
                let middle = levels.first().midpoint(levels.last());
                left.extend(LevelRange::new(middle + 1, levels.last()));
                left.extend(LevelRange::new(levels.first() + 1, middle));
            }
        }
        None
    }

    /// For a dial that is never negative, levels outside which it is 0.
    pub(crate) fn above_zero(&self) -> Option<LevelRange> {
        let (first, last) = match self.max {
            Path::Straight { from, to, first, last } => {
                (if from > 0 { 1 } else { first + 1 }, if to > 0 { LAST_LEVEL } else { last - 1 })
            }
            _ => (1, LAST_LEVEL),
        };
        LevelRange::new(first, last).ok().filter(|_| self.highest() > 0)
    }

    /// The dial as it is from a level up to its next corner: a straight curve that holds there is a constant.
    pub(crate) fn near(&self, level: u64) -> Self {
        let [min, max] = self.paths().map(|path| match path.straight_ends() {
            Some([first, last]) if level <= first || last <= level => {
                Path::constant(path.at(level))
            }
            _ => path.clone(),
        });
        Self { min, max }
    }

    /// The last level, from this one on, for which [`near`](Self::near) gives the same.
    pub(crate) fn last_alike(&self, level: u64) -> u64 {
        let moving = self.paths().into_iter().filter_map(Path::straight_ends);
        let ends =
            moving.filter(|[first, last]| first < last).flat_map(|[first, last]| [first, last - 1]);
        ends.filter(|&end| end >= level).fold(LAST_LEVEL, u64::min)
    }

    /// The corners of all that does not repeat, and the level at which each repeat starts.
    pub(super) fn trend_corners(&self) -> impl Iterator<Item = u64> {
        let straight = self.paths().into_iter().filter_map(Path::straight_ends).flatten();
        let shaped =
            self.lines().flat_map(|it| it.corners().take(if it.repeats { 1 } else { usize::MAX }));
        [1].into_iter().chain(straight).chain(shaped)
    }

    /// The lines that move it, apart from straight curves.
    pub(super) fn lines(&self) -> impl Iterator<Item = &Line<i64>> {
        let [min, max] = self.paths().map(Path::shape);
        let other = max.filter(|max| min.is_none_or(|min| min.digest != max.digest));
        min.into_iter().chain(other).flat_map(|shape| &shape.lines)
    }

    fn paths(&self) -> [&Path; 2] {
        [&self.min, &self.max]
    }
}

/// Level ids hash this form, so its names and values can never change.
impl Serialize for Dial {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct HashedDial<'a> {
            min: &'a Path,
            max: &'a Path,
        }
        HashedDial { min: &self.min, max: &self.max }.serialize(serializer)
    }
}
