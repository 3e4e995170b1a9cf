//! The progression with no built-in puzzle: every mode is the game's own.

use serde::{Deserialize, Serialize};

use super::keys::{ProgressionRules, TierRules};
use super::own::Own;
use super::puzzle_set::{Flaw, MakeRecipe, Play, PuzzleSet};
use crate::{Difficulty, Error, LevelRange, Pin, Place, Result};

/// With the adventure's puzzles, a mode of one of these names is built in. It is refused here, since
/// the same rules would otherwise give other levels.
const TAKEN: [&str; 5] = ["mix", "match", "odd_one_out", "gradient", "which_one"];

/// A round's puzzle where every mode is your own. Its JSON is the adventure's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum OwnPuzzle {
    /// A mode of your own, which your game draws and judges.
    Own(Own),
}

/// What happens in an attempt at a mode of your own.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum OwnAction {
    /// Ends the attempt with your game's verdict.
    Report {
        /// Whether the player cleared it.
        passed: bool,
        /// On any scale where more is better.
        score: u32,
    },
    /// Lets time pass. After the end this does nothing.
    Wait {
        /// The time since the last `Wait`.
        seconds: f64,
    },
}

/// There is no built-in mode, so there is no recipe for one.
#[derive(Serialize)]
pub enum NoRecipe {}

impl PuzzleSet for OwnPuzzle {
    type Rules = ProgressionRules;
    type Recipe = NoRecipe;

    /// The adventure's tiers. Its first mode is here so that a file that lists none is refused.
    fn defaults(_: u32) -> &'static str {
        r#"
            modes = [{ name = "mix" }]
            tiers = [{ name = "easy", unlock = 0 }, { name = "medium", unlock = 100 }, { name = "hard", unlock = 100 }]
        "#
    }

    fn take_progression(rules: &mut ProgressionRules, _: u32) -> Result<ProgressionRules> {
        Ok(std::mem::take(rules))
    }

    fn is_built_in(mode: &str) -> bool {
        TAKEN.contains(&&*super::table::plain_name(mode))
    }

    fn recipes(
        _: &ProgressionRules,
        _: &[TierRules],
        _: &Difficulty,
        _: LevelRange,
    ) -> Result<impl MakeRecipe<NoRecipe>> {
        Ok(|mode: &str, _: Option<&str>, _: &TierRules| {
            let problem = "is a colour puzzle; list only your own [[modes]], or use `Adventure`";
            Err(Error::rules(&format!("modes.{mode}"), problem))
        })
    }

    fn hashed(recipe: &NoRecipe) -> impl Serialize {
        recipe
    }

    fn deal(recipe: &NoRecipe, _: Place) -> Self {
        match *recipe {}
    }

    fn verify(&self, recipe: &NoRecipe) -> Option<Result<(), Flaw>> {
        match *recipe {}
    }

    fn pin(&self, _: &mut Pin) {}

    fn from_own(own: Own) -> Self {
        Self::Own(own)
    }

    fn as_own(&self) -> Option<&Own> {
        let Self::Own(own) = self;
        Some(own)
    }
}

impl Play for OwnPuzzle {
    type Player = ();
    type State = ();
    type Action = OwnAction;

    fn check_shape(&self) -> Result<(), Flaw> {
        Ok(())
    }

    fn start(&self, (): ()) {}

    fn seconds_waited(action: OwnAction) -> Option<f64> {
        let OwnAction::Wait { seconds } = action else { return None };
        Some(seconds)
    }

    fn apply(&self, (): &mut (), action: OwnAction, _: &str) -> Result<Option<(bool, u32)>> {
        let OwnAction::Report { passed, score } = action else { return Ok(None) };
        Ok(Some((passed, score)))
    }

    fn score(&self, (): &()) -> u32 {
        0
    }

    fn time_limit(&self) -> Option<u32> {
        None
    }
}
