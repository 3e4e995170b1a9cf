//! The jump as a table of heights, for one that no keys describe.

use super::kinds::{Jumps, distinct};
use crate::measure::numbers::{median, to_digits};
use crate::measure::take::Flight;

/// The typical height after each tick in the air. It goes up and then down once, as the rules demand.
pub(super) fn heights(jumps: &Jumps) -> Vec<f64> {
    let flights = distinct(&jumps.standing);
    let ticks = median(flights.iter().filter_map(|flight| Some(flight.points.last()?.0))) as usize;
    // Four digits of the top are finer than anything that a margin notices.
    let unit = libm::pow(10.0, libm::log10(jumps.height).floor() - 3.0);
    let typical = |tick: usize| {
        // Lines between rows cut corners, so flights that have a row at the tick speak first.
        let at_tick = |flight: &&Flight| {
            flight.points.binary_search_by(|it| it.0.total_cmp(&(tick as f64))).is_ok()
        };
        let exact = Vec::from_iter(flights.iter().copied().filter(at_tick));
        let flights = if exact.is_empty() { &flights } else { &exact };
        median(flights.iter().map(|flight| height_at(flight, tick as f64)))
    };
    let tidy = |height: f64| to_digits((height / unit).round().max(1.0) * unit, 7);
    let mut heights = Vec::from_iter((1..=ticks).map(typical).map(tidy));
    let top = rise(&heights).len();
    for index in 1..heights.len() {
        let keep_direction = if index < top { f64::max } else { f64::min };
        heights[index] = keep_direction(heights[index], heights[index - 1]);
    }
    heights
}

/// The part of a table up to its top.
pub(super) fn rise(heights: &[f64]) -> &[f64] {
    let top = heights.iter().enumerate().max_by(|a, b| a.1.total_cmp(b.1));
    &heights[..top.map_or(0, |(index, _)| index + 1)]
}

fn height_at(flight: &Flight, ticks: f64) -> f64 {
    let next = flight.points.partition_point(|point| point.0 < ticks).min(flight.points.len() - 1);
    let (before, after) =
        (next.checked_sub(1).map_or((0.0, 0.0), |it| flight.points[it]), flight.points[next]);
    before.1 + (after.1 - before.1) * (ticks - before.0) / (after.0 - before.0)
}
