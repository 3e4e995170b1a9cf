//! How much of the game's time lies between a trace's rows.
//!
//! Uneven times can mean a fixed step with a wobbly clock, a fixed step with rows missing, or a
//! step that really varies. The times cannot tell these apart, but the motion can: it is smooth
//! only against the right clock.

use super::rate;
use crate::measure::numbers::{mean, median};
use crate::measure::trace::Row;

/// A longer wait for a row, in ticks, is a pause and not a few dropped frames.
const LONGEST_GAP: f64 = 8.5;
/// A reading of the times must be this much smoother than a simpler one to replace it.
const CLEARLY_SMOOTHER: f64 = 0.98;

pub(super) struct Clock {
    /// Ticks in a second.
    pub rate: f64,
    /// Whether the physics follows the length of each frame.
    pub varies: bool,
    /// The ticks before each row. The first row, and one after a pause, has none.
    pub steps: Vec<Option<f64>>,
}

impl Clock {
    /// Gives nothing if time stands still.
    pub fn of(rows: &[Row]) -> Option<Self> {
        let gaps = || rows.windows(2).map(|pair| pair[1].seconds - pair[0].seconds);
        let middle = median(gaps().filter(|&gap| gap > 0.0));
        if middle <= 0.0 {
            return None;
        }
        let usual = mean(gaps().filter(|&gap| gap > 0.0 && gap < 1.6 * middle));
        let real = gaps().map(|gap| Some(gap / usual).filter(|&step| step < LONGEST_GAP));
        let real = Vec::from_iter([None].into_iter().chain(real));
        let one_each = Vec::from_iter(real.iter().map(|step| step.map(|_| 1.0)));
        let (tracked, rounded) = (whole_ticks(&real, 0.2), whole_ticks(&real, 1.0));

        let mut best = (&one_each, roughness(rows, &one_each));
        let can_vary = gaps().all(|gap| gap > 0.0);
        for steps in [&tracked, &rounded].into_iter().chain(can_vary.then_some(&real)) {
            let roughness = roughness(rows, steps);
            // A few rows that are missing add little to the whole, so any gain counts for them.
            let share = if std::ptr::eq(steps, &real) { CLEARLY_SMOOTHER } else { 1.0 };
            if roughness < share * best.1 {
                best = (steps, roughness);
            }
        }
        if std::ptr::eq(best.0, &real) {
            let rate = rate::typical(1.0 / usual);
            let steps = real.iter().map(|step| step.map(|it| it * usual * rate)).collect();
            return Some(Self { rate, varies: true, steps });
        }
        // Where the game stalled, the clock ran on and the physics did not.
        let timed =
            best.0.iter().zip(&tracked).zip(&rounded).map(|((step, tracked), rounded)| {
                step.filter(|_| step >= tracked || step >= rounded)
            });
        let rate = rate::fixed(rows, &Vec::from_iter(timed)).unwrap_or(1.0 / usual);
        Some(Self { rate, varies: false, steps: best.0.clone() })
    }
}

/// Counts the ticks in each gap. `trust` is how far each time is believed over the beat so far:
/// little where times scatter about the beat, and wholly where their errors add up.
fn whole_ticks(steps: &[Option<f64>], trust: f64) -> Vec<Option<f64>> {
    let mut late = 0.0;
    let count = |step: &Option<f64>| {
        let ticks = step.map(|step| (late + step).round().max(1.0));
        late = step.zip(ticks).map_or(0.0, |(step, ticks)| (late + step - ticks) * (1.0 - trust));
        ticks
    };
    steps.iter().map(count).collect()
}

/// How far the motion is from a parabola, summed over every four rows that are near each other.
fn roughness(rows: &[Row], steps: &[Option<f64>]) -> f64 {
    let times = Vec::from_iter(steps.iter().scan(0.0, |time, step| {
        *time += step.unwrap_or(1.0);
        Some(*time)
    }));
    let mut sum = 0.0;
    // The wider spacing sees through positions that are rounded to pixels.
    for spacing in [1, 3] {
        for first in 0..rows.len().saturating_sub(3 * spacing) {
            if steps[first + 1..=first + 3 * spacing].contains(&None) {
                continue;
            }
            let four = [0, 1, 2, 3].map(|index| first + index * spacing);
            // These weights give the third divided difference. At unit length, they pass the same
            // amount of rounding noise on any clock.
            let weights = four.map(|own| {
                let others = four.iter().filter(|&&other| other != own);
                1.0 / others.map(|&other| times[own] - times[other]).product::<f64>()
            });
            let length = weights.iter().map(|it| it * it).sum::<f64>().sqrt();
            let bend = |of: fn(&Row) -> f64| {
                let terms = four.iter().zip(weights);
                terms
                    .map(|(&row, weight)| weight * (of(&rows[row]) - of(&rows[first])))
                    .sum::<f64>()
            };
            sum += (bend(|row| row.x).abs() + bend(|row| row.y).abs()) / length;
        }
    }
    sum
}
