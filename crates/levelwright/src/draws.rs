//! Addressed randomness: every decision has a name, and no state advances.

use std::ops::RangeInclusive;

use crate::Seed;

/// The fraction of the golden ratio, in 64 bits. Steps of it spread more evenly than random numbers do.
pub(crate) const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;

/// The output of SplitMix64 (Steele, Lea and Flood, 2014) for the state `x`.
#[inline]
pub const fn splitmix64(x: u64) -> u64 {
    finaliser(x.wrapping_add(GOLDEN_RATIO))
}

/// An address in a level's randomness, and the value found there.
///
/// Asking twice gives the same value, and a new name moves no other.
///
/// ```
/// use levelwright::{Draws, Seed};
/// let draws = Draws::new(Seed::from(7), 42);
/// let third_gap = draws.named("gap").at(3).integer(10..=20);
/// assert_eq!(third_gap, draws.named("gap").at(3).integer(10..=20));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Draws(u64);

impl Draws {
    /// The root of one level's draws. Name a decision before taking a value.
    #[inline]
    pub const fn new(seed: Seed, level: u64) -> Self {
        let odd = level.wrapping_mul(2).wrapping_add(1);
        Self(level.wrapping_add(finaliser(seed.bits().wrapping_mul(odd))))
    }

    /// The address of a named decision. Its offset is the 64-bit FNV-1a hash of the name.
    #[inline(always)] // A literal name then hashes at compile time.
    #[must_use]
    pub const fn named(self, name: &str) -> Self {
        let (bytes, mut index, mut hash) = (name.as_bytes(), 0, 0xcbf2_9ce4_8422_2325_u64);
        while index < bytes.len() {
            hash = (hash ^ bytes[index] as u64).wrapping_mul(0x100_0000_01b3);
            index += 1;
        }
        self.offset(hash)
    }

    /// The address of one of many like decisions.
    #[inline]
    #[must_use]
    pub const fn at(self, index: u64) -> Self {
        self.offset(index.wrapping_mul(GOLDEN_RATIO))
    }

    /// The address at a numeric offset: `splitmix64(address + offset)`.
    #[inline]
    #[must_use]
    pub const fn offset(self, offset: u64) -> Self {
        Self(splitmix64(self.0.wrapping_add(offset)))
    }

    /// The address whose [`bits`](Self::bits) these are, for passing draws between languages.
    pub const fn from_bits(bits: u64) -> Self {
        Self(bits)
    }

    /// All 64 bits of the value.
    #[inline]
    pub const fn bits(self) -> u64 {
        self.0
    }

    /// A number from 0 up to, but not including, 1.
    #[inline]
    pub fn unit(self) -> f64 {
        (self.0 >> 11) as f64 / (1_u64 << 53) as f64
    }

    /// [`unit`](Self::unit) narrowed to `f32`, which can round to exactly 1.
    #[inline]
    pub fn unit_f32(self) -> f32 {
        self.unit() as f32
    }

    /// Nearly normal, with mean 0 and deviation 1: the sum of four uniform numbers.
    pub(crate) fn bell(self) -> f64 {
        let sum: u64 = (0..4).map(|part| (self.0 >> (16 * part)) & 0xffff).sum();
        (sum as f64 / 65_535.0 - 2.0) * 3.0_f64.sqrt()
    }

    /// An integer below `count`, or 0 when `count` is 0.
    #[inline]
    pub const fn below(self, count: u64) -> u64 {
        ((self.0 as u128 * count as u128) >> 64) as u64
    }

    /// An integer in the range, ends included. A reversed range gives its start.
    #[inline]
    pub fn integer(self, range: RangeInclusive<i64>) -> i64 {
        let (low, high) = range.into_inner();
        let count = u128::from(high.max(low).abs_diff(low)) + 1;
        low.wrapping_add(((u128::from(self.0) * count) >> 64) as i64)
    }

    /// True in `millionths` of a million draws.
    #[inline]
    pub const fn chance(self, millionths: i64) -> bool {
        (self.below(1_000_000) as i64) < millionths
    }

    /// One of the items, or `None` when there are none.
    pub fn pick<T>(self, items: &[T]) -> Option<&T> {
        items.get(self.below(items.len() as u64) as usize)
    }

    /// An index, as likely as its weight, or `None` when the weights add up to 0 or overflow.
    #[inline]
    pub fn weighted(self, weights: impl IntoIterator<Item = u64> + Clone) -> Option<usize> {
        let total = weights.clone().into_iter().try_fold(0, u64::checked_add)?;
        let (ticket, mut sum) = (self.below(total), 0);
        // Counting has no branch for the processor to guess wrong.
        let passed = weights.into_iter().map(|weight| {
            sum += weight;
            usize::from(sum <= ticket)
        });
        (total > 0).then_some(passed.sum())
    }

    /// Puts the items in a uniformly random order (Fisher and Yates).
    pub fn shuffle<T>(self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.at(last as u64).below(last as u64 + 1) as usize);
        }
    }
}

#[inline]
const fn finaliser(x: u64) -> u64 {
    let x = (x ^ (x >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let x = (x ^ (x >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    x ^ (x >> 31)
}
