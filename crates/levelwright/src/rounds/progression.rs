//! Which mode, variant and tier a level has. A player's real progress never enters into it.

use std::sync::Arc;

use serde::Serialize;

use super::lottery::{Entry, Lottery};
use super::pacing::{Lotteries, Pacing};
use super::setting::MILLION;
use crate::{LevelRange, Place};

// Every other draw has a name, and is made in integers. The mode and the variant have these numeric
// offsets and go through an `f32` because docs/generator-1.md promises that formula, so that a game's
// own code can work out a level's mode. Generator 1's levels rest on it: other offsets would deal
// every mode afresh, and an `f64` would change the levels whose draw lies near a boundary.
const MODE_OFFSET: u64 = 200_560_490_131;
const VARIANT_OFFSET: u64 = 179_424_673;

/// Something that clearing a level makes possible from the next level on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Unlock {
    /// Whether it is a mode, a variant or a tier.
    pub kind: UnlockKind,
    /// Its name, as levels carry it.
    pub name: String,
    /// The mode that a variant belongs to.
    pub mode: Option<String>,
}

/// What an [`Unlock`] opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum UnlockKind {
    /// A mode, such as `gradient`.
    Mode,
    /// A mode's variant, such as `rush`.
    Variant,
    /// A tier, such as `hard`.
    Tier,
}

pub(crate) struct Progression {
    pub modes: Lottery,
    /// One for each mode. Their weights are chances.
    pub variants: Vec<Lottery>,
    /// Whether the rules force no variant.
    pub plain: bool,
    pub tiers: Lottery,
    /// Generator 1 has none, and draws each level by itself.
    pub pacing: Option<Arc<Pacing>>,
}

/// A level's mode, variant and tier, as indices into a [`Progression`].
#[derive(Clone, Copy)]
pub(crate) struct Selection {
    pub mode: usize,
    pub variant: Option<usize>,
    pub tier: usize,
}

impl Progression {
    pub fn selection(&self, place: Place) -> Selection {
        let mode = self.modes.forced.unwrap_or_else(|| match &self.pacing {
            Some(pacing) => pacing.modes.mode(&self.modes, place),
            None => self.mode(place),
        });
        self.selection_of(mode, place)
    }

    /// The rest of a level's selection, once its mode is known.
    pub fn selection_of(&self, mode: usize, place: Place) -> Selection {
        let variants = &self.variants[mode];
        let variant = variants.forced.or_else(|| {
            let drawn = self.variant(mode, place);
            let paced = self
                .pacing
                .as_ref()
                .map(|it| it.modes.debuts.variant(mode, variants, drawn, place.level));
            paced.unwrap_or(drawn).filter(|_| !self.plain)
        });
        let paced = || self.pacing.as_ref()?.tiers.tier(&self.tiers, place);
        let tier = self.tiers.forced.or_else(paced).unwrap_or_else(|| {
            let draws = place.draws().named("tier");
            draws.weighted(self.tiers.weights(place.level, draws)).unwrap_or(0)
        });
        Selection { mode, variant, tier }
    }

    pub fn lotteries(&self) -> Lotteries<'_> {
        Lotteries { modes: &self.modes, variants: &self.variants, tiers: &self.tiers }
    }

    pub fn entries(&self, selection: Selection) -> (&Entry, Option<&Entry>, &Entry) {
        let variant =
            selection.variant.map(|variant| &self.variants[selection.mode].entries[variant]);
        (&self.modes.entries[selection.mode], variant, &self.tiers.entries[selection.tier])
    }

    /// Every selection that can be drawn, and at which levels.
    pub fn possible_selections(&self) -> Vec<(Selection, LevelRange)> {
        let (tiers, mut selections) = (self.tiers.possible(), Vec::new());
        for (mode, of_mode) in self.modes.possible() {
            let lottery = &self.variants[mode];
            let drawn = if self.plain { Vec::new() } else { lottery.possible() };
            let drawn = drawn.into_iter().map(|(variant, levels)| (Some(variant), levels));
            let without = lottery.forced.is_none().then_some((None, LevelRange::ALL));
            for (variant, of_variant) in drawn.chain(without) {
                selections.extend(tiers.iter().filter_map(|&(tier, of_tier)| {
                    let levels = of_mode.shared_with(of_variant)?.shared_with(of_tier)?;
                    Some((Selection { mode, variant, tier }, levels))
                }));
            }
        }
        selections
    }

    /// All that is open at a level and can ever be drawn.
    pub fn open(&self, level: u64) -> Vec<Unlock> {
        let is_open = |entry: &Entry| entry.unlock < level && entry.weight.highest() > 0;
        let mut open = Vec::new();
        let mut add = |kind, entry: &Entry, mode: Option<&Entry>| {
            if is_open(entry) && mode.is_none_or(is_open) {
                let mode = mode.map(|mode| mode.name.clone());
                open.push(Unlock { kind, name: entry.name.clone(), mode });
            }
        };
        for (mode, variants) in self.modes.entries.iter().zip(&self.variants) {
            add(UnlockKind::Mode, mode, None);
            for variant in &variants.entries {
                add(UnlockKind::Variant, variant, Some(mode));
            }
        }
        for tier in &self.tiers.entries {
            add(UnlockKind::Tier, tier, None);
        }
        open
    }

    /// With weights of 1 this is the open mode at `trunc(unit_float * count)`, in `f32`.
    fn mode(&self, place: Place) -> usize {
        let draws = place.draws().offset(MODE_OFFSET);
        let weights = self.modes.weights(place.level, draws);
        let narrow = |millionths: u64| (millionths as f64 / MILLION) as f32;
        let ticket = draws.unit_f32() * narrow(weights.clone().sum());
        let (mut chosen, mut sum) = (0, 0);
        // The float can round to 1, and then the last open mode is taken.
        for (index, weight) in weights.enumerate().filter(|&(_, weight)| weight > 0) {
            (chosen, sum) = (index, sum + weight);
            if ticket < narrow(sum) {
                break;
            }
        }
        chosen
    }

    fn variant(&self, mode: usize, place: Place) -> Option<usize> {
        let draws = place.draws().offset(VARIANT_OFFSET);
        // The float can round to 1, and a chance of 1 must still hold.
        let ticket = ((f64::from(draws.unit_f32()) * MILLION) as u64).min(999_999);
        let mut sum = 0;
        self.variants[mode].weights(place.level, draws).position(|chance| {
            sum += chance;
            ticket < sum
        })
    }
}
