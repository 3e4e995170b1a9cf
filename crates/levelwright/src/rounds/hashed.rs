//! What the rules hash in an adventure id covers.
//!
//! The hash is of these types' JSON, so **no name or value in them may ever change**. They are
//! copies, so that the working types can be renamed. The hash covers one mode, variant and tier, and
//! not the odds of drawing them, so an id outlasts a change to any other.

use serde::Serialize;

use super::lottery::Entry;
use super::parameters::{Parameter, Parameters};
use super::rewards::RewardDials;
use crate::{Dial, RulesHash};

/// A name, and the coins that it adds.
#[derive(Serialize)]
struct HashedEntry<'a>(&'a str, &'a Dial);

/// Generator 1 has none.
#[derive(Serialize)]
struct HashedRewards<'a> {
    stars: &'a [Dial],
    lower_is_better: bool,
    star_coins: &'a Dial,
    retry_share: &'a Dial,
}

#[derive(Serialize)]
struct HashedOwnMode<'a> {
    own: Vec<(&'a str, HashedParameter<'a>)>,
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum HashedParameter<'a> {
    Integer(&'a Dial),
    Number(&'a Dial),
    Chance(&'a Dial),
    Choice(&'a [(String, Dial)]),
}

pub(super) fn rules_hash(
    (mode, variant, tier): (&Entry, Option<&Entry>, &Entry),
    recipe: impl Serialize,
    rewards: Option<&RewardDials>,
) -> RulesHash {
    let names = [Some(mode), variant, Some(tier)].map(|entry| {
        entry.map(|Entry { name, coins, unlock: _, weight: _ }| HashedEntry(name, coins))
    });
    let Some(RewardDials { stars, lower_is_better, star_coins, retry_share }) = rewards else {
        return RulesHash::of(&(names, recipe));
    };
    let rewards =
        HashedRewards { stars, lower_is_better: *lower_is_better, star_coins, retry_share };
    RulesHash::of(&(names, recipe, rewards))
}

pub(super) fn own_mode(parameters: &Parameters) -> impl Serialize {
    let hashed = parameters.iter().map(|(name, parameter)| {
        let parameter = match parameter {
            Parameter::Integer(dial) => HashedParameter::Integer(dial),
            Parameter::Number(dial) => HashedParameter::Number(dial),
            Parameter::Chance(dial) => HashedParameter::Chance(dial),
            Parameter::Choice(choices) => HashedParameter::Choice(choices),
        };
        (&**name, parameter)
    });
    HashedOwnMode { own: hashed.collect() }
}
