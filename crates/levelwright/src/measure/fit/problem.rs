//! What is to be fitted, and how one fit is weighed against another.

use std::collections::BTreeMap;

use crate::measure::keys::{Key, Keys, RATES};
use crate::measure::numbers::{digits_of, mean};
use crate::tower::Player;

/// A typical miss under this share is as good as none: a twentieth of a pixel in a jump of 250.
const NEGLIGIBLE: f64 = 2e-4;

type Misses<'a> = Box<dyn Fn(&Player) -> Vec<f64> + 'a>;

pub(crate) struct Problem<'a> {
    /// How far a player is from each thing that was seen, as shares of the move's size.
    pub misses: Misses<'a>,
    /// The keys that may change, each with its least and greatest value.
    pub ranges: BTreeMap<Key, (f64, f64)>,
    /// The share of the typical miss that a key must take away to be worth writing.
    pub key_cost: f64,
}

#[derive(Clone, Debug)]
pub(crate) struct Fit {
    pub keys: Keys,
    /// The logarithm of the typical miss. It is infinite for keys that the rules refuse.
    pub misfit: f64,
    /// The misfit and the cost of the keys. Lower is better.
    pub score: f64,
}

impl Problem<'_> {
    pub fn judge(&self, keys: Keys) -> Fit {
        let misses = keys.player().ok().map(|player| (self.misses)(&player));
        self.judge_by(keys, misses.as_deref())
    }

    pub(super) fn judge_by(&self, keys: Keys, misses: Option<&[f64]>) -> Fit {
        let square = misses.map_or(f64::INFINITY, |it| mean(it.iter().map(|miss| miss * miss)));
        let misfit = libm::log1p(square / (NEGLIGIBLE * NEGLIGIBLE)) / 2.0;
        let own = self.own_keys(&keys);
        // Most games run by steady rates or by drag throughout, so mixing them costs like a key.
        let is_mixed = RATES.iter().any(|(steady, _)| own.contains(steady))
            && RATES.iter().any(|(_, drag)| own.contains(drag));
        let score = misfit + self.key_cost * (own.len() + usize::from(is_mixed)) as f64;
        Fit { keys, misfit, score }
    }

    /// Whether no further key could earn its place.
    pub fn is_solved(&self, fit: &Fit) -> bool {
        fit.misfit < self.key_cost
    }

    /// Those of the keys that this problem may change.
    pub fn own_keys(&self, keys: &Keys) -> Vec<Key> {
        keys.numbers.keys().copied().filter(|key| self.ranges.contains_key(key)).collect()
    }

    pub fn clamp(&self, key: Key, value: f64) -> f64 {
        self.ranges.get(&key).map_or(value, |&(low, high)| value.min(high).max(low))
    }
}

impl Fit {
    /// The first wins a tie.
    pub fn or_better(self, other: Self) -> Self {
        if other.score < self.score - 1e-4 { other } else { self }
    }

    /// How many digits a person has to read.
    pub fn digits(&self) -> usize {
        self.keys.numbers.values().map(|&value| digits_of(value)).sum()
    }
}
