//! The hash of the rules in an id, and the hash of a level's content in a lock.

use std::fmt;

use serde::Serialize;
use sha2::{Digest, Sha256};

/// Fifty bits that stand for the values that shape a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RulesHash(pub(crate) u64);

impl RulesHash {
    pub(crate) const DIGITS: usize = 10;

    /// Hashes resolved values as JSON with sorted keys.
    ///
    /// Pass integers rather than floats, with defaults filled in and cosmetic values left out.
    ///
    /// # Panics
    /// If the values cannot be JSON, such as a map whose keys are lists.
    pub fn of(values: &impl Serialize) -> Self {
        let mut json = serde_json::to_value(values).expect("resolved rules are plain data");
        // Another crate in a game's build can turn on serde_json's `preserve_order`.
        json.sort_all_objects();
        Self(first_word(json.to_string().as_bytes()) >> (64 - 5 * Self::DIGITS))
    }

    /// One hash that stands for the two, in this order.
    pub(crate) fn with(self, other: Self) -> Self {
        let mut pin = Pin::default();
        pin.integer(self.0.cast_signed()).integer(other.0.cast_signed());
        Self(pin.finish() >> (64 - 5 * Self::DIGITS))
    }
}

impl fmt::Display for RulesHash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&crate::base32::base32(self.0, Self::DIGITS))
    }
}

/// Hashes a fixed list of a level's fields, so that a field added later changes no lock.
#[derive(Clone, Debug, Default)]
pub struct Pin(Sha256);

impl Pin {
    /// Adds an integer. Add a list's length before its items.
    pub fn integer(&mut self, value: i64) -> &mut Self {
        self.0.update(value.to_le_bytes());
        self
    }

    /// Adds a number. The two zeros count as one.
    pub fn number(&mut self, value: f64) -> &mut Self {
        self.integer((value + 0.0).to_bits().cast_signed())
    }

    /// Adds text.
    pub fn text(&mut self, value: &str) -> &mut Self {
        self.integer(value.len() as i64).0.update(value);
        self
    }

    /// The first 64 bits of the SHA-256 of all that was added.
    pub fn finish(self) -> u64 {
        word(&self.0.finalize())
    }
}

pub(crate) fn first_word(bytes: &[u8]) -> u64 {
    word(&Sha256::digest(bytes))
}

pub(crate) fn sha256_hex(bytes: &[u8]) -> String {
    Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect()
}

fn word(digest: &[u8]) -> u64 {
    digest[..8].iter().fold(0, |word, &byte| word << 8 | u64::from(byte))
}
