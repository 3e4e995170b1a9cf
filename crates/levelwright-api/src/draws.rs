//! Named draws, for a game's own randomness. An address is 64 bits, so there is nothing to free.

use levelwright::{Draws, LevelId, Result};

use crate::handle::bad_argument;
use crate::wire::Bits;

/// Far above any game's deck, and far below what would exhaust a phone's memory.
const MAX_SHUFFLED: u32 = 10_000_000;

/// The address of a named decision in the level with this id. It is also 64 random bits, the same on
/// every platform and apart from the generator's own.
pub fn level_draws(id: &str, name: &str) -> Result<Bits> {
    Ok(id.parse::<LevelId>()?.draws(name).bits())
}

/// The address of a named part of a decision.
pub fn draws_named(draws: Bits, name: &str) -> Bits {
    Draws::from_bits(draws).named(name).bits()
}

/// The address of one of many like decisions.
pub fn draws_at(draws: Bits, index: u64) -> Bits {
    Draws::from_bits(draws).at(index).bits()
}

/// A number from 0 up to, but not including, 1.
pub fn draws_unit(draws: Bits) -> f64 {
    Draws::from_bits(draws).unit()
}

/// An integer from `low` to `high`, both included. A reversed range gives `low`.
pub fn draws_integer(draws: Bits, low: i64, high: i64) -> i64 {
    Draws::from_bits(draws).integer(low..=high)
}

/// True with this probability, from 0 to 1, rounded to millionths.
pub fn draws_chance(draws: Bits, probability: f64) -> Result<bool> {
    if !(0.0..=1.0).contains(&probability) {
        return Err(bad_argument(format!("the chance is {probability}, but must be from 0 to 1")));
    }
    Ok(Draws::from_bits(draws).chance((probability * 1e6).round() as i64))
}

/// An index, as likely as its weight, or none when all are 0.
pub fn draws_weighted(draws: Bits, weights: Vec<u64>) -> Result<Option<u32>> {
    let total = weights.iter().copied().try_fold(0, u64::checked_add);
    total.ok_or_else(|| bad_argument("the weights add up to 2^64 or more; scale them down"))?;
    Ok(Draws::from_bits(draws).weighted(weights.iter().copied()).map(|index| index as u32))
}

/// The numbers below `count`, in a uniformly random order.
pub fn draws_order(draws: Bits, count: u32) -> Result<Vec<u32>> {
    if count > MAX_SHUFFLED {
        return Err(bad_argument(format!("{count} items are over the limit of {MAX_SHUFFLED}")));
    }
    let mut order = Vec::from_iter(0..count);
    Draws::from_bits(draws).shuffle(&mut order);
    Ok(order)
}
