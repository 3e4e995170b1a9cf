//! What a set of built-in puzzles fills in to join the progression.
//!
//! The traits are implemented by the type of a round's `puzzle`. No user can name them, so they are
//! free to change.

use std::fmt::Debug;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::keys::{ProgressionRules, TierRules};
use super::own::Own;
use crate::{Difficulty, LevelRange, Pin, Place, Result};

/// The part of a round that is wrong, and why.
pub type Flaw = (String, String);

/// A function from a built-in mode, its variant and a tier to their recipe.
pub trait MakeRecipe<R>: Fn(&str, Option<&str>, &TierRules) -> Result<R> {}

impl<R, F: Fn(&str, Option<&str>, &TierRules) -> Result<R>> MakeRecipe<R> for F {}

/// Making and checking puzzles.
pub trait PuzzleSet: Clone + PartialEq + Serialize + DeserializeOwned + 'static {
    /// The whole rules file: the progression's keys, and the puzzles' own.
    type Rules: DeserializeOwned;
    /// All that shapes the puzzles of one built-in mode, variant and tier.
    type Recipe;

    /// See [`Game::defaults`](crate::Game::defaults).
    fn defaults(generator: u32) -> &'static str;

    /// Takes the progression's keys out of the rules, with the built-in modes' defaults filled in.
    fn take_progression(rules: &mut Self::Rules, generator: u32) -> Result<ProgressionRules>;

    /// Whether a mode is one of these puzzles. Any other is the user's own.
    fn is_built_in(mode: &str) -> bool;

    /// Checks the puzzles' keys, and gives what makes each recipe from them.
    fn recipes(
        rules: &Self::Rules,
        tiers: &[TierRules],
        difficulty: &Difficulty,
        levels: LevelRange,
    ) -> Result<impl MakeRecipe<Self::Recipe>>;

    /// What an id's hash covers of a recipe. It can never change.
    fn hashed(recipe: &Self::Recipe) -> impl Serialize;

    /// Makes a level's puzzle.
    fn deal(recipe: &Self::Recipe, place: Place) -> Self;

    /// Checks a finished puzzle, or gives `None` if it is not of the recipe's kind.
    fn verify(&self, recipe: &Self::Recipe) -> Option<Result<(), Flaw>>;

    /// See [`Game::pin`](crate::Game::pin). It is not asked about a mode of the user's own.
    fn pin(&self, pin: &mut Pin);

    /// The puzzle of a mode of the user's own.
    fn from_own(own: Own) -> Self;

    /// The other way round.
    fn as_own(&self) -> Option<&Own>;
}

/// Playing them. The attempt keeps the time and the outcome.
pub trait Play: PuzzleSet {
    /// What there is to know about a player in order to score them.
    type Player: Copy + Debug;
    /// What the player has moved so far.
    type State: Debug;
    /// Something that the player does, or time that passes.
    type Action: Copy;

    /// Whether a puzzle, which may have been edited, is whole enough to be played.
    fn check_shape(&self) -> Result<(), Flaw>;

    /// The state before any move.
    fn start(&self, player: Self::Player) -> Self::State;

    /// The time that passes, if that is all that the action does.
    fn seconds_waited(action: Self::Action) -> Option<f64>;

    /// Makes any other move. If that ends the attempt, it gives whether it passed and its score.
    /// `mode` is for errors.
    fn apply(
        &self,
        state: &mut Self::State,
        action: Self::Action,
        mode: &str,
    ) -> Result<Option<(bool, u32)>>;

    /// What handing in now would score.
    fn score(&self, state: &Self::State) -> u32;

    /// The seconds after which an attempt fails.
    fn time_limit(&self) -> Option<u32>;
}

pub(crate) fn flaw<T>(object: impl Into<String>, reason: impl Into<String>) -> Result<T, Flaw> {
    Err((object.into(), reason.into()))
}
