//! The keys of an adventure's rules file.

use serde::Deserialize;

use super::parameters::Declaration;
use super::puzzles::{GradientRules, MatchRules, MixRules, OddOneOutRules, WhichOneRules};
use super::table::Table;
use crate::Tunable;
use crate::colour::Vision;

/// An adventure's rules, after defaults and overlays.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(deny_unknown_fields))]
pub struct AdventureRules {
    /// Gives every level this mode, open or not. A revision sets it to write a tutorial.
    pub(super) force_mode: Option<String>,
    /// Gives every level this tier, open or not.
    pub(super) force_tier: Option<String>,
    /// Gives this variant to every level whose mode has it. `none` gives no variant.
    pub(super) force_variant: Option<String>,
    /// Whom the guarantees cover.
    #[serde(default)]
    pub(super) fairness: FairnessRules,
    /// How slider puzzles are scored.
    #[serde(default)]
    pub(super) score: ScoreRules,
    /// Where the puzzles take their colours from.
    #[serde(default)]
    pub(super) colours: ColourRules,
    /// The tiers, in order.
    #[serde(default)]
    pub(super) tiers: Vec<TierRules>,
    /// The modes, in order.
    #[serde(default)]
    pub(super) modes: Vec<ModeRules>,
    /// Mix, by tier.
    #[serde(default)]
    pub(super) mix: Table<MixRules>,
    /// Match and Rush, by tier.
    #[serde(default, rename = "match")]
    pub(super) matching: Table<MatchRules>,
    /// Odd One Out, by tier.
    #[serde(default)]
    pub(super) odd_one_out: Table<OddOneOutRules>,
    /// Gradient, by tier.
    #[serde(default)]
    pub(super) gradient: Table<GradientRules>,
    /// Which One, by tier.
    #[serde(default)]
    pub(super) which_one: Table<WhichOneRules>,
}

#[derive(Debug, Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(deny_unknown_fields))]
pub(super) struct FairnessRules {
    /// The least CIEDE2000 difference between two colours that a player must tell apart.
    pub min_difference: Option<f64>,
    /// The kinds of vision that the guarantees hold for. Normal vision is always one.
    #[serde(default)]
    pub visions: Vec<Vision>,
}

#[derive(Debug, Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(deny_unknown_fields))]
pub(super) struct ScoreRules {
    /// The points lost for each unit of CIEDE2000.
    pub penalty: Option<Tunable>,
}

#[derive(Debug, Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(deny_unknown_fields))]
pub(super) struct ColourRules {
    /// A level's main hue, in degrees of Oklab. Go past 360 for a range around red.
    pub hue: Option<Tunable>,
    /// How vivid its colours are where a screen can show it, in Oklab.
    pub chroma: Option<Tunable>,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(deny_unknown_fields))]
pub(super) struct TierRules {
    /// The name that levels carry.
    pub name: String,
    /// How many levels are cleared before it opens.
    pub unlock: Option<u64>,
    /// Its share among the open tiers.
    pub weight: Option<Tunable>,
    /// What a level of this tier pays.
    pub coins: Option<Tunable>,
    /// The tier whose settings the built-in puzzles use where this one has none.
    pub like: Option<String>,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(deny_unknown_fields))]
pub(super) struct ModeRules {
    /// `mix`, `match`, `odd_one_out`, `gradient`, `which_one`, or a name of your own.
    pub name: String,
    /// How many levels are cleared before it opens.
    pub unlock: Option<u64>,
    /// Its share among the open modes.
    pub weight: Option<Tunable>,
    /// Added to the tier's coins.
    pub extra_coins: Option<Tunable>,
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
pub(super) struct VariantRules {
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

pub(super) type Declarations = Table<Declaration>;
