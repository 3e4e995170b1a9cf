//! Plugs the five puzzles into the progression.

use std::mem::take;

use serde::Serialize;

use super::built_in::{BuiltIn, fill_built_in_modes};
use super::deal::{PuzzleRecipe, Shared, hashed};
use super::fairness::Fairness;
use super::keys::AdventureRules;
use super::pin::pin_puzzle;
use super::puzzle::Puzzle;
use super::verify;
use crate::rounds::branches::ModeRecipe;
use crate::rounds::keys::{ProgressionRules, TierRules};
use crate::rounds::puzzle_set::{Flaw, MakeRecipe, PuzzleSet};
use crate::rounds::{Own, RoundsGame};
use crate::{Difficulty, LevelRange, Pin, Place, Prepared, Result};

/// The built-in rules, as commented TOML. `game = "adventure"` alone gives the same levels.
pub const PRESET: &str = include_str!("../../presets/adventure.toml");

/// The built-in rules of generator 2: the five puzzles, paced, in chapters that end on a peak.
pub const COLOURS: &str = include_str!("../../presets/colours.toml");

/// One mode, variant and tier: how its puzzles are dealt, and what they are held to.
pub struct ColourRecipe {
    mode: BuiltIn,
    recipe: PuzzleRecipe,
    fairness: Fairness,
}

impl Prepared<RoundsGame<Puzzle>> {
    /// Whether the search for this level's colours gave up, and muted ones stand in.
    ///
    /// Such a level keeps every guarantee. Many of them mean that the rules ask too much.
    pub fn uses_fallback(&self, level: u64) -> Result<bool> {
        let (game, place) = self.game_at(level)?;
        Ok(match &game.prepared(game.progression.selection(place)).recipe {
            ModeRecipe::BuiltIn(built_in) => built_in.recipe.deal(place).fell_back,
            ModeRecipe::Own(_) => false,
        })
    }
}

impl PuzzleSet for Puzzle {
    type Rules = AdventureRules;
    // Unboxed, it would make the branches of users' own modes as large as itself.
    type Recipe = Box<ColourRecipe>;

    /// They are cut from the built-in rules, so that they are written once.
    fn defaults(generator: u32) -> &'static str {
        let preset = if generator == 1 { PRESET } else { COLOURS };
        &preset[preset.find("\n[fairness]").expect("both have this table first")..]
    }

    fn take_progression(rules: &mut AdventureRules, generator: u32) -> Result<ProgressionRules> {
        fill_built_in_modes(&mut rules.modes, generator)?;
        Ok(ProgressionRules {
            force_mode: take(&mut rules.force_mode),
            force_tier: take(&mut rules.force_tier),
            force_variant: take(&mut rules.force_variant),
            difficulty: rules.difficulty.take(),
            pacing: rules.pacing,
            tiers: take(&mut rules.tiers),
            modes: take(&mut rules.modes),
        })
    }

    fn is_built_in(mode: &str) -> bool {
        BuiltIn::named(mode).is_some()
    }

    fn recipes(
        rules: &AdventureRules,
        tiers: &[TierRules],
        difficulty: &Difficulty,
        levels: LevelRange,
    ) -> Result<impl MakeRecipe<Self::Recipe>> {
        let shared = Shared::new(rules, tiers, difficulty, levels)?;
        Ok(move |mode: &str, variant: Option<&str>, tier: &TierRules| {
            let mode = BuiltIn::named(mode).expect("it is asked only for built-in modes");
            // Rush is the only variant that they have.
            let recipe = PuzzleRecipe::new(mode, variant.is_some(), tier, rules, &shared)?;
            Ok(Box::new(ColourRecipe { mode, recipe, fairness: shared.fairness.clone() }))
        })
    }

    fn hashed(built_in: &Self::Recipe) -> impl Serialize {
        hashed(&built_in.recipe)
    }

    fn deal(built_in: &Self::Recipe, place: Place) -> Self {
        built_in.recipe.deal(place).value
    }

    fn verify(&self, built_in: &Self::Recipe) -> Option<Result<(), Flaw>> {
        verify::puzzle(built_in.mode, self, &built_in.fairness)
    }

    fn pin(&self, pin: &mut Pin) {
        pin_puzzle(self, pin);
    }

    fn from_own(own: Own) -> Self {
        Self::Own(own)
    }

    fn as_own(&self) -> Option<&Own> {
        let Self::Own(own) = self else { return None };
        Some(own)
    }
}
