//! From a mode and a tier to their recipe, and from a recipe to a level's puzzle.

use super::draws::PuzzleDraws;
use super::found::Found;
use super::settings::{Shared, TierTables};
use super::{gradient, matching, mix, odd_one_out, which_one};
use crate::colour_puzzles::built_in::BuiltIn;
use crate::colour_puzzles::keys::AdventureRules;
use crate::colour_puzzles::puzzle::Puzzle;
use crate::rounds::keys::TierRules;
use crate::{Place, Result};

/// All that shapes the puzzles of one mode, variant and tier.
pub(crate) enum PuzzleRecipe {
    Mix(mix::Recipe),
    Match(matching::Recipe),
    OddOneOut(odd_one_out::Recipe),
    Gradient(gradient::Recipe),
    WhichOne(which_one::Recipe),
}

impl PuzzleRecipe {
    pub fn new(
        mode: BuiltIn,
        is_rush: bool,
        tier: &TierRules,
        rules: &AdventureRules,
        shared: &Shared,
    ) -> Result<Self> {
        let name = mode.name();
        match mode {
            BuiltIn::Mix => {
                mix::Recipe::new(&TierTables::new(name, &rules.mix, tier, shared), shared)
                    .map(Self::Mix)
            }
            BuiltIn::Match => {
                let tables = TierTables::new(name, &rules.matching, tier, shared);
                matching::Recipe::new(&tables, shared, is_rush).map(Self::Match)
            }
            BuiltIn::OddOneOut => {
                let tables = TierTables::new(name, &rules.odd_one_out, tier, shared);
                odd_one_out::Recipe::new(&tables, shared).map(Self::OddOneOut)
            }
            BuiltIn::Gradient => {
                let tables = TierTables::new(name, &rules.gradient, tier, shared);
                gradient::Recipe::new(&tables, shared).map(Self::Gradient)
            }
            BuiltIn::WhichOne => {
                let tables = TierTables::new(name, &rules.which_one, tier, shared);
                which_one::Recipe::new(&tables, shared).map(Self::WhichOne)
            }
        }
    }

    pub fn deal(&self, place: Place) -> Found<Puzzle> {
        let draws = PuzzleDraws { level: place.level, root: place.draws().named("puzzle") };
        match self {
            Self::Mix(recipe) => recipe.deal(draws).map(Puzzle::Mix),
            Self::Match(recipe) => recipe.deal(draws).map(Puzzle::Match),
            Self::OddOneOut(recipe) => recipe.deal(draws).map(Puzzle::OddOneOut),
            Self::Gradient(recipe) => recipe.deal(draws).map(Puzzle::Gradient),
            Self::WhichOne(recipe) => recipe.deal(draws).map(Puzzle::WhichOne),
        }
    }
}
