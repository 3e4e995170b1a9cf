//! Checking the numbers and names in the rules.

use std::ops::RangeInclusive;

use super::table::same_name;
use crate::error::suggest;
use crate::order::sort_by_key;
use crate::{Dial, Error, LAST_LEVEL, LevelRange, Result, Tunable};

/// Fractions in the built-in puzzles are counted in thousandths.
pub(crate) const THOUSAND: f64 = 1e3;
/// Chances, weights and users' own numbers are counted in millionths.
pub(crate) const MILLION: f64 = 1e6;

/// A number in the rules, with the key that names it in errors.
pub(crate) struct Setting {
    pub key: String,
    value: Option<Tunable>,
}

impl Setting {
    pub fn new(key: impl Into<String>, value: Option<Tunable>) -> Self {
        Self { key: key.into(), value }
    }

    pub fn or(self, default: f64) -> Self {
        Self { value: self.value.or(Some(default.into())), ..self }
    }

    pub fn scaled(&self, allowed: RangeInclusive<f64>, scale: f64) -> Result<Dial> {
        let missing = r#"is missing; add it, or give its tier like = "easy", "medium" or "hard""#;
        self.value.ok_or_else(|| Error::rules(&self.key, missing))?.dial(&self.key, allowed, scale)
    }

    pub fn whole(&self, allowed: RangeInclusive<f64>) -> Result<Dial> {
        let fine = self.scaled(allowed.clone(), THOUSAND)?;
        let ends = [1, LAST_LEVEL]
            .into_iter()
            .flat_map(|level| <[_; 2]>::from(fine.at(level).into_inner()));
        match ends.into_iter().find(|end| end % 1000 != 0) {
            Some(end) => {
                let value = end as f64 / THOUSAND;
                Err(Error::rules(&self.key, format!("is {value}, but must be a whole number")))
            }
            None => self.scaled(allowed, 1.0),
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

/// The ends of a range and the corners that lie in it, in order.
pub(crate) fn corners_within(range: LevelRange, corners: impl Iterator<Item = u64>) -> Vec<u64> {
    let within = corners.filter(|&level| range.contains(level));
    let mut levels: Vec<u64> = within.chain([range.first(), range.last()]).collect();
    sort_by_key(&mut levels, |level| level.cast_signed());
    levels.dedup();
    levels
}

/// The first level at which every weight may be 0 or locked. Each comes with its unlock.
pub(crate) fn first_level_with_none(weights: &[(u64, &Dial)], levels: LevelRange) -> Option<u64> {
    let edges = weights.iter().flat_map(|&(unlock, weight)| weight.corners().chain([unlock]));
    corners_within(levels, edges).into_iter().find(|&level| {
        weights.iter().all(|&(unlock, weight)| level <= unlock || *weight.at(level).start() == 0)
    })
}
