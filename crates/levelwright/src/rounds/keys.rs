//! The progression's keys in a rules file.

use serde::Deserialize;

use super::pacing::PacingRules;
use super::parameters::Declarations;
use super::rewards::RewardRules;
use super::table::Table;
use crate::{Difficulty, Tunable};

/// The keys that choose a level's mode, variant and tier, and declare a game's own modes.
#[derive(Debug, Default, Deserialize)]
pub struct ProgressionRules {
    pub(crate) force_mode: Option<String>,
    pub(crate) force_tier: Option<String>,
    pub(crate) force_variant: Option<String>,
    pub(crate) difficulty: Option<Difficulty>,
    pub(crate) pacing: Option<PacingRules>,
    #[serde(default)]
    pub(crate) tiers: Vec<TierRules>,
    #[serde(default)]
    pub(crate) modes: Vec<ModeRules>,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(deny_unknown_fields))]
pub struct TierRules {
    /// The name that levels carry.
    pub(crate) name: String,
    /// How many levels are cleared before it opens.
    pub(crate) unlock: Option<u64>,
    /// Its share among the open tiers.
    pub(crate) weight: Option<Tunable>,
    /// What a level of this tier pays.
    pub(crate) coins: Option<Tunable>,
    /// The tier whose settings the built-in puzzles use where this one has none.
    pub(crate) like: Option<String>,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(deny_unknown_fields))]
pub(crate) struct ModeRules {
    /// `mix`, `match`, `odd_one_out`, `gradient`, `which_one`, or a name of your own.
    pub name: String,
    /// How many levels are cleared before it opens.
    pub unlock: Option<u64>,
    /// Its share among the open modes.
    pub weight: Option<Tunable>,
    /// Added to the tier's coins.
    pub extra_coins: Option<Tunable>,
    /// Stars, and what they and a retry pay. It needs generator 2.
    pub rewards: Option<RewardRules>,
    /// Twists on the mode, of which a level has at most one.
    pub variants: Option<Vec<VariantRules>>,
    /// The parameters of a mode of your own.
    #[serde(default)]
    pub parameters: Declarations,
    /// By tier, parameters that replace or add to those.
    #[serde(default)]
    pub tiers: Table<Declarations>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(deny_unknown_fields))]
pub(crate) struct VariantRules {
    /// The name that levels carry.
    pub name: String,
    /// How many levels are cleared before it opens.
    pub unlock: Option<u64>,
    /// The share of the mode's levels that have it, from 0 to 1.
    pub chance: Option<Tunable>,
    /// Added to the coins of the tier and the mode.
    pub extra_coins: Option<Tunable>,
    /// Parameters that replace or add to the mode's.
    #[serde(default)]
    pub parameters: Declarations,
    /// By tier, parameters that replace or add to those.
    #[serde(default)]
    pub tiers: Table<Declarations>,
}
