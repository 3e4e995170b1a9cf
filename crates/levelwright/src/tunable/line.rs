//! A value that goes through some points, once or again and again.

use serde::Deserialize;

use crate::LevelRange;

/// Progress along an eased line is counted in this many parts.
const PARTS: i128 = 1 << 20;

/// How a value gets from one point to the next. None of these turns back on the way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub(super) enum Ease {
    /// In a straight line.
    #[default]
    Linear,
    /// Slowly at first.
    In,
    /// Slowly at the end.
    Out,
    /// Slowly at both ends.
    Smooth,
    /// It holds, and then jumps at the next point's level.
    Step,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Line<T> {
    /// Levels and their values, in rising order of level. There is at least one.
    pub points: Vec<(u64, T)>,
    pub ease: Ease,
    /// Whether the level after the last point starts again at the first.
    pub repeats: bool,
}

impl<T> Line<T> {
    pub fn first(&self) -> u64 {
        self.points[0].0
    }

    pub fn last(&self) -> u64 {
        self.points[self.points.len() - 1].0
    }

    /// The levels from one start to the next, if it repeats.
    pub fn period(&self) -> Option<u64> {
        self.repeats.then(|| self.last() - self.first() + 1)
    }

    /// The levels between which its first round is straight, or nearly so if it is eased.
    pub fn corners(&self) -> impl Iterator<Item = u64> {
        let between = self.points.windows(2).flat_map(move |pair| {
            let (first, span) = (pair[0].0, pair[1].0 - pair[0].0);
            let count = match self.ease {
                Ease::Linear => 0,
                Ease::Step => 1,
                _ => (span - 1).min(7),
            };
            (1..=count).map(move |at| match self.ease {
                Ease::Step => first + span - 1,
                _ => first + span * at / (count + 1),
            })
        });
        self.points.iter().map(|point| point.0).chain(between)
    }
}

impl Line<f64> {
    pub fn values(&self) -> impl Iterator<Item = f64> {
        self.points.iter().map(|point| point.1)
    }
}

impl Line<i64> {
    pub fn at(&self, level: u64) -> i64 {
        self.in_first_round(self.folded(level))
    }

    /// The lowest and the highest value over some levels.
    pub fn bounds(&self, levels: LevelRange) -> (i64, i64) {
        let first = levels.first().max(self.first());
        let last = levels.last().max(first);
        let (from, to) = (self.folded(first), self.folded(last));
        let parts = match self.period() {
            Some(period) if last - first >= period => [(self.first(), self.last()); 2],
            _ if from > to => [(from, self.last()), (self.first(), to)],
            _ => [(from, to); 2],
        };
        let values = parts.into_iter().flat_map(|(from, to)| {
            let within = &self.points[self.next_point(from)..self.next_point(to)];
            within.iter().map(|point| point.1).chain([from, to].map(|it| self.in_first_round(it)))
        });
        values.fold((i64::MAX, i64::MIN), |(low, high), value| (low.min(value), high.max(value)))
    }

    /// The level of the first round that has the same value.
    fn folded(&self, level: u64) -> u64 {
        match self.period() {
            Some(period) if level > self.last() => self.first() + (level - self.first()) % period,
            _ => level,
        }
    }

    fn next_point(&self, level: u64) -> usize {
        self.points.partition_point(|point| point.0 <= level)
    }

    fn in_first_round(&self, level: u64) -> i64 {
        let next = self.next_point(level);
        let (first, from) = self.points[next.saturating_sub(1)];
        let Some(&(last, to)) = self.points.get(next).filter(|_| next > 0) else { return from };
        let (done, span) = (level - first, last - first);
        let eased = |shape: fn(i128) -> i128| {
            between(from, to, shape((done * PARTS as u64 / span).into()), PARTS.pow(3))
        };
        match self.ease {
            Ease::Linear => between(from, to, done.into(), span.into()),
            Ease::In => eased(|t| t * t * PARTS),
            Ease::Out => eased(|t| t * (2 * PARTS - t) * PARTS),
            Ease::Smooth => eased(|t| t * t * (3 * PARTS - 2 * t)),
            Ease::Step => from,
        }
    }
}

/// The whole number nearest to `done / span` of the way from one value to another.
#[inline]
pub(super) fn between(from: i64, to: i64, done: i128, span: i128) -> i64 {
    let doubled = 2 * (i128::from(to) - i128::from(from)) * done + span;
    // Dividing 128 bits is several times slower, and only vast or eased curves need it.
    let nearest = match i64::try_from(doubled) {
        Ok(doubled) => doubled.div_euclid(2 * span as i64).into(),
        Err(_) => doubled.div_euclid(2 * span),
    };
    (i128::from(from) + nearest) as i64
}
