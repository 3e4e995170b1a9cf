//! Seeds, from numbers or text.

use std::convert::Infallible;
use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Chooses one of 2^64 sets of levels.
///
/// Text that reads as a `u64` or an `i64` is that integer. Other text is the first eight bytes of
/// its SHA-256, big-endian. A seed displays, and is written to JSON, as an unsigned decimal string.
///
/// ```
/// use levelwright::Seed;
/// assert_eq!(Seed::from("42"), Seed::from(42));
/// assert_eq!(Seed::from(-1), Seed::from(u64::MAX));
/// assert_eq!(Seed::from("abc"), Seed::from(0xba78_16bf_8f01_cfea_u64));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(with = "String", inline))]
pub struct Seed(u64);

impl Seed {
    /// The seed's 64 bits.
    pub const fn bits(self) -> u64 {
        self.0
    }
}

impl From<u64> for Seed {
    fn from(bits: u64) -> Self {
        Self(bits)
    }
}

impl From<i64> for Seed {
    fn from(signed: i64) -> Self {
        Self(signed.cast_unsigned())
    }
}

/// Lets a bare literal be a seed.
impl From<i32> for Seed {
    fn from(signed: i32) -> Self {
        i64::from(signed).into()
    }
}

impl From<&str> for Seed {
    fn from(text: &str) -> Self {
        let number = text.trim_ascii();
        (number.parse::<u64>().map(Self::from))
            .or_else(|_| number.parse::<i64>().map(Self::from))
            .unwrap_or_else(|_| Self(crate::hash::first_word(text.as_bytes())))
    }
}

impl FromStr for Seed {
    type Err = Infallible;

    fn from_str(text: &str) -> Result<Self, Infallible> {
        Ok(text.into())
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Serialize for Seed {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Seed {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(String::deserialize(deserializer)?.as_str().into())
    }
}
