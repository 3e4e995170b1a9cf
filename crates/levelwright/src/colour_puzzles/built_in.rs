//! The five modes' names, and their defaults in the progression.

use crate::rounds::keys::{ModeRules, VariantRules};
use crate::rounds::rewards::RewardRules;
use crate::rounds::table::{plain_name, same_name};
use crate::{Error, Result};

/// A mode whose puzzles the library makes and judges.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum BuiltIn {
    Mix,
    Match,
    OddOneOut,
    Gradient,
    WhichOne,
}

impl BuiltIn {
    const ALL: [Self; 5] =
        [Self::Mix, Self::Match, Self::OddOneOut, Self::Gradient, Self::WhichOne];

    /// Also knows `Odd One Out` and `odd-one-out`, lest they become empty modes of the user's own.
    pub fn named(name: &str) -> Option<Self> {
        let plain = plain_name(name);
        Self::ALL.into_iter().find(|mode| mode.name() == plain)
    }

    /// One slip away from a long name. Words that near to the short ones, such as `math`, are real.
    pub fn nearly_named(name: &str) -> Option<Self> {
        let letters = |name: &str| name.to_lowercase().replace([' ', '-', '_'], "");
        let is_near =
            |mode: &Self| strsim::osa_distance(&letters(name), &letters(mode.name())) <= 1;
        [Self::OddOneOut, Self::Gradient, Self::WhichOne].into_iter().find(is_near)
    }

    pub fn name(self) -> &'static str {
        ["mix", "match", "odd_one_out", "gradient", "which_one"][self as usize]
    }

    fn unlock(self, generator: u32) -> u64 {
        (if generator == 1 { [0, 5, 15, 20, 25] } else { [0, 12, 0, 5, 16] })[self as usize]
    }

    /// Generator 2's. A pick is right or wrong, so its stars and coins go by the tries that it took.
    fn fill_rewards(self, key: &str, rewards: &mut RewardRules) -> Result<()> {
        if rewards.lower_is_better == Some(true) {
            return Err(Error::rules(
                &format!("{key}.rewards.lower_is_better"),
                "is for modes of your own: a colour puzzle's best score is 100",
            ));
        }
        let (stars, retry_share) = match self {
            Self::Mix | Self::Match => ([0.0, 93.0, 97.0], 1.0),
            Self::Gradient => ([100.0; 3], 1.0),
            Self::OddOneOut | Self::WhichOne => ([100.0; 3], 0.5),
        };
        rewards.stars.get_or_insert_with(|| stars.map(Into::into).into());
        rewards.retry_share.get_or_insert(retry_share.into());
        Ok(())
    }
}

/// A built-in mode in a file's own list keeps what the preset gives it, unless the file says so.
pub(super) fn fill_built_in_modes(modes: &mut [ModeRules], generator: u32) -> Result<()> {
    for (index, mode) in modes.iter_mut().enumerate() {
        let Some(built_in) = BuiltIn::named(&mode.name) else {
            refuse_misspelling(mode)?;
            continue;
        };
        let (key, name) = (format!("modes.{}", mode.name), built_in.name());
        mode.name = name.to_owned();
        mode.unlock.get_or_insert(if index == 0 { 0 } else { built_in.unlock(generator) });
        if generator > 1 {
            built_in.fill_rewards(&key, mode.rewards.get_or_insert_default())?;
        }
        let has_rush = built_in == BuiltIn::Match;
        let rush = || VariantRules { name: "rush".into(), ..VariantRules::default() };
        let variants =
            mode.variants.get_or_insert_with(|| has_rush.then(rush).into_iter().collect());
        let mut declared = !mode.parameters.is_empty() || !mode.tiers.is_empty();
        for variant in variants {
            if !has_rush || !same_name(&variant.name, "rush") {
                let problem =
                    "is not known: the built-in puzzles have one variant, `rush` of `match`";
                return Err(Error::rules(&format!("{key}.variants.{}", variant.name), problem));
            }
            variant.name.make_ascii_lowercase();
            variant.unlock.get_or_insert(if generator == 1 { 10 } else { 24 });
            variant.chance.get_or_insert(0.3.into());
            variant.extra_coins.get_or_insert(5.0.into());
            declared |= !variant.parameters.is_empty() || !variant.tiers.is_empty();
        }
        if declared {
            let problem = format!(
                "is built in, so its settings go in tables such as [{name}.easy]; a mode of your own needs another name"
            );
            return Err(Error::rules(&key, problem));
        }
    }
    Ok(())
}

/// A slip in a built-in mode's name would declare an empty mode, whose levels have no puzzle.
fn refuse_misspelling(mode: &ModeRules) -> Result<()> {
    let is_empty = mode.parameters.is_empty() && mode.tiers.is_empty() && mode.variants.is_none();
    match BuiltIn::nearly_named(&mode.name).filter(|_| is_empty).map(BuiltIn::name) {
        Some(meant) => Err(Error::rules(
            &format!("modes.{}", mode.name),
            format!(
                "is not built in; did you mean `{meant}`? If it is your own, give it a parameter"
            ),
        )),
        None => Ok(()),
    }
}
