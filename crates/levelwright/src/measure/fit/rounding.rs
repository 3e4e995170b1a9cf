//! Rounding each key to the fewest digits that cost nothing, which is often the game's own constant.

use super::least_squares::refit;
use super::problem::{Fit, Problem};
use crate::measure::keys::Key;
use crate::measure::numbers::to_digits;

/// The rules keep no more.
const MOST_DIGITS: usize = 7;

/// The roundest values go first, whichever keys they belong to. Each one that is settled makes
/// the others more certain.
pub(crate) fn rounded(problem: &Problem, mut fit: Fit) -> Fit {
    let (keys, mut settled) = (problem.own_keys(&fit.keys), Vec::<Key>::new());
    let rate = fit.keys.ticks_per_second;
    let tolerance = problem.key_cost / 5.0;
    // A last digit of 5 reads as rounder than any other, so it is tried before them.
    for (digits, last_digit) in (1..=MOST_DIGITS).flat_map(|digits| [(digits, 5.0), (digits, 1.0)])
    {
        for &key in &keys {
            if settled.contains(&key) {
                continue;
            }
            settled.push(key);
            let values = neighbours(fit.keys.numbers[&key], digits, last_digit);
            // A threshold is as good anywhere between two ticks, so the farther value may suit.
            let values = values.into_iter().take(if key.is_threshold() { 2 } else { 1 });
            let zero = (digits == 1 && last_digit == 5.0).then_some(0.0);
            let free_of_cost = (zero.into_iter().chain(values))
                .filter(|&value| problem.clamp(key, value) == value)
                .filter(|&value| key != Key::ThrustSeconds || is_clear_in_ticks(value * rate))
                .map(|value| refit(problem, fit.keys.with(key, value), &settled))
                .find(|new| new.misfit <= fit.misfit + tolerance);
            match free_of_cost {
                Some(new) => fit = new,
                None => _ = settled.pop(),
            }
        }
    }
    for key in keys {
        fit.keys.numbers.entry(key).and_modify(|value| *value = to_digits(*value, MOST_DIGITS));
    }
    fit
}

/// The rules round a duration to whole ticks, and a reader should not have to wonder which way.
fn is_clear_in_ticks(ticks: f64) -> bool {
    (ticks - ticks.round()).abs() < 0.3
}

/// The round values on either side of one, the nearer first.
fn neighbours(value: f64, digits: usize, last_digit: f64) -> [f64; 2] {
    if value <= 0.0 {
        return [0.0; 2];
    }
    let unit = last_digit * libm::pow(10.0, libm::log10(value).floor() + 1.0 - digits as f64);
    let nearer = (value / unit).round();
    [nearer, nearer + (value / unit - nearer).signum()].map(|it| to_digits(it * unit, MOST_DIGITS))
}
