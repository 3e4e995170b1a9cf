//! The keys of an adventure's rules file: the progression's, and the colour puzzles' own.

use serde::Deserialize;

use crate::colour::Vision;
use crate::rounds::keys::{ModeRules, TierRules};
use crate::rounds::pacing::PacingRules;
use crate::rounds::table::Table;
use crate::{Difficulty, Tunable};

/// An adventure's rules, after defaults and overlays.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(deny_unknown_fields))]
pub struct AdventureRules {
    /// Gives every level this mode, open or not. A revision sets it to write a tutorial.
    pub(crate) force_mode: Option<String>,
    /// Gives every level this tier, open or not.
    pub(crate) force_tier: Option<String>,
    /// Gives this variant to every level whose mode has it. `none` gives no variant.
    pub(crate) force_variant: Option<String>,
    /// How hard each level is, from 0 to 1. It moves every value that has `easy` and `hard`.
    pub(crate) difficulty: Option<Difficulty>,
    /// The order of modes and tiers. It needs generator 2.
    pub(crate) pacing: Option<PacingRules>,
    /// Whom the guarantees cover.
    #[serde(default)]
    pub(crate) fairness: FairnessRules,
    /// How slider puzzles are scored.
    #[serde(default)]
    pub(crate) score: ScoreRules,
    /// Where the puzzles take their colours from.
    #[serde(default)]
    pub(crate) colours: ColourRules,
    /// The tiers, in order.
    #[serde(default)]
    pub(crate) tiers: Vec<TierRules>,
    /// The modes, in order.
    #[serde(default)]
    pub(crate) modes: Vec<ModeRules>,
    /// Mix, by tier.
    #[serde(default)]
    pub(crate) mix: Table<MixRules>,
    /// Match and Rush, by tier.
    #[serde(default, rename = "match")]
    pub(crate) matching: Table<MatchRules>,
    /// Odd One Out, by tier.
    #[serde(default)]
    pub(crate) odd_one_out: Table<OddOneOutRules>,
    /// Gradient, by tier.
    #[serde(default)]
    pub(crate) gradient: Table<GradientRules>,
    /// Which One, by tier.
    #[serde(default)]
    pub(crate) which_one: Table<WhichOneRules>,
}

#[derive(Debug, Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(deny_unknown_fields))]
pub(crate) struct FairnessRules {
    /// The least CIEDE2000 difference between two colours that a player must tell apart.
    pub min_difference: Option<f64>,
    /// The kinds of vision that the guarantees hold for. Normal vision is always one.
    #[serde(default)]
    pub visions: Vec<Vision>,
}

#[derive(Debug, Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(deny_unknown_fields))]
pub(crate) struct ScoreRules {
    /// The points lost for each unit of CIEDE2000.
    pub penalty: Option<Tunable>,
}

#[derive(Debug, Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(deny_unknown_fields))]
pub(crate) struct ColourRules {
    /// A level's main hue, in degrees of Oklab. Go past 360 for a range around red.
    pub hue: Option<Tunable>,
    /// How vivid its colours are where a screen can show it, in Oklab.
    pub chroma: Option<Tunable>,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(deny_unknown_fields))]
pub(crate) struct MixRules {
    /// How many colours there are to blend.
    pub sources: Option<Tunable>,
    /// The lowest score that passes.
    pub pass_score: Option<Tunable>,
    /// The degrees of hue from one source to the next.
    pub hue_separation: Option<Tunable>,
    /// From the lightest source to the darkest, in Oklab.
    pub lightness_separation: Option<Tunable>,
    /// The steps on each slider.
    pub steps: Option<Tunable>,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(deny_unknown_fields))]
pub(crate) struct MatchRules {
    /// The lowest score that passes.
    pub pass_score: Option<Tunable>,
    /// The steps in one turn of the hue slider.
    pub hue_steps: Option<Tunable>,
    /// The steps on saturation and on value.
    pub steps: Option<Tunable>,
    /// The time limit of a Rush.
    pub rush_seconds: Option<Tunable>,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(deny_unknown_fields))]
pub(crate) struct OddOneOutRules {
    /// The tiles along each side of the grid.
    pub columns: Option<Tunable>,
    /// How far the odd tile is from the rest, for the vision that sees least of it.
    pub difference: Option<Tunable>,
    /// From 0, lightness alone, to 1, as much hue and chroma as lightness.
    pub tint: Option<Tunable>,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(deny_unknown_fields))]
pub(crate) struct GradientRules {
    /// The length of the strip, fixed tiles included.
    pub tiles: Option<Tunable>,
    /// 2 fixes the ends, and 3 the middle too.
    pub fixed: Option<Tunable>,
    /// How far neighbours are apart, for the vision that sees least of it.
    pub difference: Option<Tunable>,
    /// The degrees of hue from one end to the other.
    pub hue_travel: Option<Tunable>,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(deny_unknown_fields))]
pub(crate) struct WhichOneRules {
    /// How many colours there are to choose from, the target included.
    pub options: Option<Tunable>,
    /// How far the closest two options are apart, for the vision that sees least of it.
    pub difference: Option<Tunable>,
    /// From 0, lightness alone, to 1, as much hue and chroma as lightness.
    pub tint: Option<Tunable>,
}
