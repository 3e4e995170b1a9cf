//! Checks a finished puzzle against the guarantees, from what a player sees.
//!
//! It finds each answer for itself, and only then compares the stored one.

mod sliders;
mod tiles;

use super::built_in::BuiltIn;
use super::fairness::Fairness;
use super::puzzle::Puzzle;
use super::shape;
use super::sliders::Board;
use crate::rounds::puzzle_set::Flaw;

/// Gives `None` if the puzzle is not of the mode's kind.
pub(super) fn puzzle(
    mode: BuiltIn,
    puzzle: &Puzzle,
    fairness: &Fairness,
) -> Option<Result<(), Flaw>> {
    if let broken @ Err(_) = shape::check(puzzle) {
        return Some(broken);
    }
    Some(match (mode, puzzle) {
        (BuiltIn::Mix, Puzzle::Mix(_)) | (BuiltIn::Match, Puzzle::Match(_)) => {
            sliders::check(&Board::of(puzzle)?, &fairness.visions)
        }
        (BuiltIn::OddOneOut, Puzzle::OddOneOut(grid)) => tiles::odd_one_out(grid, fairness),
        (BuiltIn::Gradient, Puzzle::Gradient(strip)) => tiles::gradient(strip, fairness),
        (BuiltIn::WhichOne, Puzzle::WhichOne(pick)) => tiles::which_one(pick, fairness),
        _ => return None,
    })
}
