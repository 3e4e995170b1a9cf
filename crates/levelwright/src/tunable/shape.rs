//! Lines that are added up, such as a trend and a sawtooth, in whole numbers.

use super::line::{Ease, Line};
use crate::{LevelRange, Pin};

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Shape {
    pub lines: Vec<Line<i64>>,
    /// Ids hash this in place of the points, which can be thousands and are shared by many dials.
    pub digest: u64,
    /// No level has a value outside these.
    pub limits: (i64, i64),
}

impl Shape {
    /// Counts the values in steps of `1 / scale`.
    pub fn new(written: &[Line<f64>], scale: f64) -> Self {
        let quantised = |line: &Line<f64>| {
            let points = line.points.iter().map(|&(level, value)| (level, whole(value, scale)));
            Line { points: points.collect(), ease: line.ease, repeats: line.repeats }
        };
        let lines: Vec<_> = written.iter().map(quantised).collect();
        let mut shape = Self { digest: pin(&lines), lines, limits: (0, 0) };
        shape.limits = shape.bounds(LevelRange::ALL);
        shape
    }

    pub fn at(&self, level: u64) -> i64 {
        self.lines.iter().fold(0, |sum, line| sum.saturating_add(line.at(level)))
    }

    /// No value at these levels lies outside these two. For one line or one level they are exact.
    pub fn bounds(&self, levels: LevelRange) -> (i64, i64) {
        self.lines
            .iter()
            .map(|line| line.bounds(levels))
            .fold((0, 0), |sum, line| (sum.0.saturating_add(line.0), sum.1.saturating_add(line.1)))
    }
}

pub(super) fn whole(value: f64, scale: f64) -> i64 {
    (value * scale).round() as i64
}

/// Ids rest on this, so it can never change.
fn pin(lines: &[Line<i64>]) -> u64 {
    let mut pin = Pin::default();
    for Line { points, ease, repeats } in lines {
        pin.text(match ease {
            Ease::Linear => "linear",
            Ease::In => "in",
            Ease::Out => "out",
            Ease::Smooth => "smooth",
            Ease::Step => "step",
        });
        pin.integer((*repeats).into()).integer(points.len() as i64);
        for &(level, value) in points {
            pin.integer(level.cast_signed()).integer(value);
        }
    }
    pin.finish()
}
