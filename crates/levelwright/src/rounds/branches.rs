//! The progression, with a recipe for each mode, variant and tier that it can select.

use super::pacing::PacingRules;
use super::pacing_check::Scope;
use super::parameters::Parameters;
use super::progression::{Progression, Selection};
use super::puzzle_set::PuzzleSet;
use super::rewards::RewardDials;
use crate::{Branch, Difficulty, RulesHash};

/// A game of rounds, prepared for one set of rules. `P` is its set of built-in puzzles.
pub struct RoundsGame<P: PuzzleSet> {
    pub(crate) progression: Progression,
    /// For each mode, one for each tier: without a variant, and then under each variant.
    pub(super) branches: Vec<Vec<PreparedBranch<P>>>,
    pub(super) paced_for: Option<PacedFor>,
    /// Generator 1 has none, unless its rules give one.
    pub(super) difficulty: Option<Difficulty>,
    /// For each mode. Generator 1 has none.
    pub(super) rewards: Vec<RewardDials>,
    /// The parameters and choices of users' own modes, over all branches.
    pub(super) values: usize,
}

/// What a progression's pacing was made from, and the levels at which it was checked.
#[derive(Clone, Copy)]
pub(super) struct PacedFor {
    pub rules: PacingRules,
    pub lotteries: [RulesHash; 2],
    pub scope: Scope,
}

pub(crate) struct PreparedBranch<P: PuzzleSet> {
    pub recipe: ModeRecipe<P>,
    pub hash: RulesHash,
}

/// All that shapes the puzzles of one mode, variant and tier.
pub(crate) enum ModeRecipe<P: PuzzleSet> {
    BuiltIn(P::Recipe),
    Own(Parameters),
}

impl<P: PuzzleSet> RoundsGame<P> {
    pub(super) fn branch_of(&self, selection: Selection) -> Branch<'_> {
        let (mode, _, tier) = self.progression.entries(selection);
        Branch { mode: &mode.name, tier: &tier.name }
    }

    pub(crate) fn prepared(&self, selection: Selection) -> &PreparedBranch<P> {
        let row = selection.variant.map_or(0, |variant| variant + 1);
        &self.branches[selection.mode][row * self.progression.tiers.entries.len() + selection.tier]
    }
}
