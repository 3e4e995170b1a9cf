//! The tick rate, as round as the times allow.

use crate::measure::numbers::{mean, to_digits};
use crate::measure::trace::Row;

const COMMON: [f64; 13] =
    [60.0, 30.0, 50.0, 120.0, 144.0, 100.0, 90.0, 75.0, 240.0, 165.0, 25.0, 24.0, 20.0];

/// The slope of the times against the ticks. Each stretch between missing steps has its own start.
pub(super) fn fixed(rows: &[Row], steps: &[Option<f64>]) -> Option<f64> {
    let mut stretches = Vec::<Vec<(f64, f64)>>::new();
    for (row, step) in rows.iter().zip(steps) {
        let seconds = row.seconds - rows[0].seconds;
        match (stretches.last_mut(), step) {
            (Some(points), Some(step)) => points.push((points[points.len() - 1].0 + step, seconds)),
            _ => stretches.push(vec![(0.0, seconds)]),
        }
    }
    let centred = Vec::from_iter(stretches.iter().flat_map(|points| {
        let middle = (mean(points.iter().map(|it| it.0)), mean(points.iter().map(|it| it.1)));
        points.iter().map(move |(ticks, seconds)| (ticks - middle.0, seconds - middle.1))
    }));
    let spread = mean(centred.iter().map(|(ticks, _)| ticks * ticks));
    let step = mean(centred.iter().map(|(ticks, seconds)| ticks * seconds)) / spread;
    let scatter =
        mean(centred.iter().map(|(ticks, seconds)| seconds / step - ticks).map(|it| it * it));
    // If the errors of the times add up, the slope's standard error is about the scatter over the
    // spread. The floor allows for a clock that is summed in single precision.
    let doubt = (3.0 * (scatter / spread).sqrt()).clamp(1e-4, 0.02);
    (step > 0.0).then(|| roundest(1.0 / step, doubt))
}

/// A game whose step varies counts in seconds, so any rate near its usual one describes it.
pub(super) fn typical(rate: f64) -> f64 {
    roundest(rate, 0.025)
}

/// `doubt` is the share by which the rate may be out.
fn roundest(rate: f64, doubt: f64) -> f64 {
    let mut choices = COMMON.into_iter().chain((2..7).map(|digits| to_digits(rate, digits)));
    choices.find(|choice| (choice / rate - 1.0).abs() <= doubt).unwrap_or(rate)
}
