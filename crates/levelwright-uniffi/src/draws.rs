//! Named draws, for a game's own randomness.

use levelwright::LevelId;

use crate::error::Result;

/// An address in a level's randomness. Asking twice gives the same value, on every platform.
#[derive(uniffi::Record)]
pub struct Draws {
    /// All 64 bits of the value.
    bits: u64,
}

/// The address of a named decision in the level with this id, apart from the generator's own.
#[uniffi::export]
pub fn level_draws(id: &str, name: &str) -> Result<Draws> {
    Ok(id.parse::<LevelId>()?.draws(name).into())
}

#[uniffi::export]
impl Draws {
    /// The address of a named part of this decision.
    pub fn named(&self, name: &str) -> Self {
        self.address().named(name).into()
    }

    /// The address of one of many like decisions.
    pub fn at(&self, index: i64) -> Self {
        self.address().at(index.cast_unsigned()).into()
    }

    /// A number from 0 up to, but not including, 1.
    pub fn unit(&self) -> f64 {
        self.address().unit()
    }

    /// An integer from `low` to `high`, both included. A reversed range gives `low`.
    pub fn integer(&self, low: i64, high: i64) -> i64 {
        self.address().integer(low..=high)
    }

    /// The numbers below `count`, in a uniformly random order.
    pub fn permutation(&self, count: i32) -> Vec<i32> {
        let mut order = Vec::from_iter(0..count);
        self.address().shuffle(&mut order);
        order
    }
}

impl Draws {
    fn address(&self) -> levelwright::Draws {
        levelwright::Draws::from_bits(self.bits)
    }
}

impl From<levelwright::Draws> for Draws {
    fn from(draws: levelwright::Draws) -> Self {
        Self { bits: draws.bits() }
    }
}
