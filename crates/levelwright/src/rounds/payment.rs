//! What settling an attempt gives.

use serde::Serialize;

use super::round::Round;

/// What settling an attempt did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Reward {
    /// The coins paid: all for a first clear, half for a replay, none for a failure. Those for new
    /// stars are included.
    pub coins: u32,
    /// Whether the next level opened. On a daily track, whether the day is newly cleared.
    pub advanced: bool,
    /// Whether this is now the level's best score.
    pub new_best: bool,
}

/// The stars that a settled attempt gave.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct StarReward {
    /// The stars that this attempt earned.
    pub stars: u32,
    /// How many of them the level did not have before.
    pub new_stars: u32,
    /// The coins that those paid, which are part of the reward's.
    pub bonus_coins: u32,
}

/// A reward, with what a save needs in order to book it.
#[derive(Clone, Copy, Default)]
pub(super) struct Payment {
    pub reward: Reward,
    pub is_first_clear: bool,
    /// The part of the reward's coins that is for stars.
    pub star_coins: u32,
}

/// The coins and the stars that a clear with this score earns after some failed tries, before stars pay anything.
pub(crate) fn earned<P>(round: &Round<P>, score: u32, failures: u32) -> [u32; 2] {
    let Some(rewards) = &round.rewards else { return [round.coins, 0] };
    [round.coins, rewards.stars_for(score)]
        .map(|amount| after_failures(amount, rewards.retry_share, failures))
}

/// What is left of some coins or stars when each failed try leaves this share of them, rounded down.
fn after_failures(amount: u32, share: f64, failures: u32) -> u32 {
    /// The parts of a coin that are carried from one try to the next, so only the end is rounded.
    const PARTS: u128 = 10_u128.pow(24);
    let thousandths = (share * 1000.0).round() as u128;
    if thousandths >= 1000 {
        return amount;
    }
    let mut left = u128::from(amount) * PARTS;
    for _ in 0..failures {
        left = left * thousandths / 1000;
        if left < PARTS {
            break;
        }
    }
    (left / PARTS) as u32
}
