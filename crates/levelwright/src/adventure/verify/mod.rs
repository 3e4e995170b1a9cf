//! Checks a finished round against the guarantees, from what a player sees.
//!
//! It finds each answer for itself, and only then compares the stored one.

mod own;
mod sliders;
mod tiles;

use super::progression::Path;
use super::puzzles::Recipe;
use super::sliders::Board;
use super::table::same_name;
use super::{AdventureGame, Puzzle, Round, shape};

/// The part of a round that is wrong, and why.
type Flaw = (String, String);

pub(super) fn round(game: &AdventureGame, level: u64, round: &Round) -> Vec<Flaw> {
    let check = || {
        let recipe = &game.prepared(path(game, round)?).recipe;
        shape::check(&round.puzzle).map_err(|(field, problem)| (field.to_owned(), problem))?;
        let fairness = &game.fairness;
        match (recipe, &round.puzzle, Board::of(&round.puzzle)) {
            (Recipe::Mix(_), Puzzle::Mix(_), Some(board))
            | (Recipe::Match(_), Puzzle::Match(_), Some(board)) => {
                sliders::check(&board, &fairness.visions)
            }
            (Recipe::OddOneOut(_), Puzzle::OddOneOut(grid), _) => {
                tiles::odd_one_out(grid, fairness)
            }
            (Recipe::Gradient(_), Puzzle::Gradient(strip), _) => tiles::gradient(strip, fairness),
            (Recipe::WhichOne(_), Puzzle::WhichOne(pick), _) => tiles::which_one(pick, fairness),
            (Recipe::Own(parameters), Puzzle::Own(values), _) => {
                own::check(parameters, values, level)
            }
            _ => flaw("puzzle", format!("is not of the kind that `{}` has", round.mode)),
        }
    };
    check().err().into_iter().collect()
}

/// The branch that a round claims, which an edit may have made another than the drawn one.
fn path(game: &AdventureGame, round: &Round) -> Result<Path, Flaw> {
    let find = |field: &str, name: &str, names: Vec<&str>| {
        let found = names.iter().position(|known| same_name(known, name));
        found
            .map_or_else(|| flaw(field, format!("is {name:.80?}, which the rules do not have")), Ok)
    };
    let progression = &game.progression;
    let mode = find("mode", &round.mode, progression.modes.names())?;
    let variant = |name| find("variant", name, progression.variants[mode].names());
    Ok(Path {
        mode,
        variant: round.variant.as_deref().map(variant).transpose()?,
        tier: find("tier", &round.tier, progression.tiers.names())?,
    })
}

fn flaw<T>(object: impl Into<String>, reason: impl Into<String>) -> Result<T, Flaw> {
    Err((object.into(), reason.into()))
}
