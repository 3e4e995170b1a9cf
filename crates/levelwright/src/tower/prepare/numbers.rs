//! Checking and rounding the numbers in the rules.

use std::ops::RangeInclusive;

use crate::{Error, Result};

/// What a length, a speed or an acceleration can be.
pub(crate) const SIZES: RangeInclusive<f64> = 1e-6..=1e9;

/// For a default, which must be positive, so that a person can spell it out.
pub(crate) fn round_to_two_digits(value: f64) -> f64 {
    rounded(value, 1e1)
}

/// A value that has been through an `f32` is then the one that was typed.
pub(crate) fn round_to_seven_digits(value: f64) -> f64 {
    rounded(value, 1e6)
}

/// Rounds a number of either sign, or 0, as the other keys are rounded.
pub(crate) fn tidy(value: f64) -> f64 {
    if value == 0.0 { 0.0 } else { round_to_seven_digits(value.abs()).copysign(value) }
}

/// Scales by a power of ten until it is at least `least`, and rounds there.
fn rounded(value: f64, least: f64) -> f64 {
    let (mut up, mut down) = (1.0, 1.0);
    while value * up < least && up < 1e20 {
        up *= 10.0;
    }
    while value / down >= 10.0 * least && down < 1e20 {
        down *= 10.0;
    }
    (value * up / down).round() * down / up
}

pub(crate) fn within(key: &str, value: f64, allowed: RangeInclusive<f64>) -> Result<f64> {
    if allowed.contains(&value) {
        return Ok(value);
    }
    let (low, high) = allowed.into_inner();
    Err(Error::rules(key, format!("is {value}, but must be from {low} to {high}")))
}

pub(crate) fn positive(key: &str, value: Option<f64>) -> Result<Option<f64>> {
    match value {
        Some(value) if value <= 0.0 => {
            let problem =
                format!("is {value}, but must be above 0: it is a size, with no direction");
            Err(Error::rules(key, problem))
        }
        _ => value.map(|value| within(key, value, SIZES).map(round_to_seven_digits)).transpose(),
    }
}
