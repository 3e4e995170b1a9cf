//! Checking the numbers and names in the rules.

use std::ops::RangeInclusive;

use super::table::same_name;
use crate::error::suggest;
use crate::{Dial, Difficulty, Error, Result, Tunable};

/// Fractions in the built-in puzzles are counted in thousandths.
pub(crate) const THOUSAND: f64 = 1e3;
/// Chances, weights and users' own numbers are counted in millionths.
pub(crate) const MILLION: f64 = 1e6;

/// A number in the rules, with the key that names it in errors.
pub(crate) struct Setting<'a> {
    pub key: String,
    value: Option<Tunable>,
    difficulty: &'a Difficulty,
}

impl<'a> Setting<'a> {
    pub fn new(
        key: impl Into<String>,
        value: Option<&Tunable>,
        difficulty: &'a Difficulty,
    ) -> Self {
        Self { key: key.into(), value: value.cloned(), difficulty }
    }

    pub fn or(self, default: f64) -> Self {
        Self { value: self.value.or(Some(default.into())), ..self }
    }

    pub fn scaled(&self, allowed: RangeInclusive<f64>, scale: f64) -> Result<Dial> {
        let missing = r#"is missing; add it, or give its tier like = "easy", "medium" or "hard""#;
        let value = self.value.as_ref().ok_or_else(|| Error::rules(&self.key, missing))?;
        value.dial_on(self.difficulty, &self.key, allowed, scale)
    }

    pub fn whole(&self, allowed: RangeInclusive<f64>) -> Result<Dial> {
        let dial = self.scaled(allowed, 1.0)?;
        let written = self.value.iter().flat_map(Tunable::values);
        match written.map(|it| (it * THOUSAND).round() / THOUSAND).find(|it| it.fract() != 0.0) {
            Some(value) => {
                Err(Error::rules(&self.key, format!("is {value}, but must be a whole number")))
            }
            None => Ok(dial),
        }
    }
}

/// Where `name` is among `names`, or an error at `key` that offers the nearest.
pub(crate) fn find_name(key: &str, name: &str, names: &[&str]) -> Result<usize> {
    names.iter().position(|known| same_name(known, name)).ok_or_else(|| {
        let advice = suggest(name, names);
        Error::rules(key, format!("names `{name}`, which these rules do not have; {advice}"))
    })
}
