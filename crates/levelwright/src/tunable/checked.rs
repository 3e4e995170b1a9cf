//! From a number as it is written to a dial.

use std::ops::RangeInclusive;

use super::curve::{Curve, Tunable, Written};
use super::dial::Dial;
use super::difficulty::Difficulty;
use super::key_levels::key_levels;
use super::path::Path;
use super::shape::{Shape, whole};
use crate::{Error, LevelRange, Result};

impl Tunable {
    /// Checks that every value is `allowed`, and counts it in steps of `1 / scale`.
    ///
    /// `key` names the number in errors. In a game with a `difficulty`, use [`dial_on`](Self::dial_on).
    pub fn dial(&self, key: &str, allowed: RangeInclusive<f64>, scale: f64) -> Result<Dial> {
        self.checked(None, key, &allowed, scale)
    }

    /// The same for a number that may have an easy and a hard end.
    pub fn dial_on(
        &self,
        difficulty: &Difficulty,
        key: &str,
        allowed: RangeInclusive<f64>,
        scale: f64,
    ) -> Result<Dial> {
        self.checked(Some(difficulty), key, &allowed, scale)
    }

    fn checked(
        &self,
        difficulty: Option<&Difficulty>,
        key: &str,
        allowed: &RangeInclusive<f64>,
        scale: f64,
    ) -> Result<Dial> {
        let path = |curve: &Curve| {
            refuse_outside(curve, key, allowed)?;
            Ok(match curve.0 {
                Written::Straight { from, to, first, last } => {
                    Path::straight(whole(from, scale), whole(to, scale), first, last)
                }
                Written::Lines(ref lines) => Path::shaped(Shape::new(lines, scale)),
                Written::Ends { easy, hard } => {
                    let problem = "has `easy` and `hard`, but this game has no `difficulty`";
                    let difficulty = difficulty.ok_or_else(|| Error::rules(key, problem))?;
                    Path::ends(whole(easy, scale), whole(hard, scale), difficulty)
                }
            })
        };
        let min = path(&self.min)?;
        let max = if self.max == self.min { min.clone() } else { path(&self.max)? };
        let dial = Dial { min, max };
        refuse_reversed(&dial, key, scale).map(|()| dial)
    }
}

/// Lines that are added count with their extremes, whether or not those meet at some level.
fn refuse_outside(curve: &Curve, key: &str, allowed: &RangeInclusive<f64>) -> Result<()> {
    let ((low, high), is_outside) =
        ((allowed.start(), allowed.end()), |value: &f64| !allowed.contains(value));
    let (verb, outside) = match &curve.0 {
        Written::Lines(lines) if lines.len() > 1 => {
            let sum = |pick: fn(f64, f64) -> f64| {
                let sum: f64 = lines.iter().filter_map(|line| line.values().reduce(pick)).sum();
                // In binary, 0.7 + 0.2 + 0.1 is not quite 1.
                (sum * 1e9).round() / 1e9
            };
            (
                "with its `plus` can reach",
                [sum(f64::min), sum(f64::max)].into_iter().find(is_outside),
            )
        }
        _ => ("is", curve.values().find(is_outside)),
    };
    match outside {
        Some(value) => {
            Err(Error::rules(key, format!("{verb} {value}, but must be from {low} to {high}")))
        }
        None => Ok(()),
    }
}

fn refuse_reversed(dial: &Dial, key: &str, scale: f64) -> Result<()> {
    let Dial { min, max } = dial;
    if min == max || min.limits().1 <= max.limits().0 {
        return Ok(());
    }
    let is_on_axis = min.shape().or(max.shape()).is_some();
    let reversed = match min.easy_and_hard().zip(max.easy_and_hard()).filter(|_| is_on_axis) {
        Some((min, max)) => (0..2)
            .find(|&end| min[end] > max[end])
            .map(|end| (["when easy", "when hard"][end].to_owned(), [min[end], max[end]])),
        None => (key_levels(key, &[dial], &[], LevelRange::ALL)?.into_iter())
            .find(|&level| min.at(level) > max.at(level))
            .map(|level| (format!("at level {level}"), [min.at(level), max.at(level)])),
    };
    let Some((place, values)) = reversed else { return Ok(()) };
    let [min, max] = values.map(|value| value as f64 / scale);
    Err(Error::rules(key, format!("is reversed: {place}, min is {min} and max is {max}")))
}
