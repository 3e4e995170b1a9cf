//! Whether a puzzle, which may have been edited, is whole enough to be played or checked.

use super::puzzle::Puzzle;
use super::sliders::{Blend, Board};
use crate::rounds::puzzle_set::{Flaw, flaw};

pub(crate) const MAX_SLIDERS: usize = 8;
const MAX_TILES: usize = 400;

pub(crate) fn check(puzzle: &Puzzle) -> Result<(), Flaw> {
    match puzzle {
        Puzzle::Mix(mix) => count("sources", mix.sources.len(), 2, MAX_SLIDERS)?,
        Puzzle::Match(matching) if matching.seconds == Some(0) => {
            return flaw("seconds", "is 0, which leaves no time to play");
        }
        Puzzle::OddOneOut(grid) => {
            count("tiles", grid.tiles.len(), 3, MAX_TILES)?;
            count("columns", grid.columns as usize, 1, grid.tiles.len())?;
            index("answer", grid.answer, grid.tiles.len())?;
        }
        Puzzle::Gradient(strip) => {
            count("tiles", strip.tiles.len(), 3, MAX_TILES)?;
            count("solution", strip.solution.len(), strip.tiles.len(), strip.tiles.len())?;
            count("fixed", strip.fixed.len(), 0, strip.tiles.len())?;
            strip.fixed.iter().try_for_each(|&fixed| index("fixed", fixed, strip.tiles.len()))?;
        }
        Puzzle::WhichOne(pick) => {
            count("options", pick.options.len(), 2, MAX_TILES)?;
            index("answer", pick.answer, pick.options.len())?;
        }
        Puzzle::Match(_) | Puzzle::Own(_) => {}
    }
    Board::of(puzzle).map_or(Ok(()), |board| sliders(&board))
}

fn sliders(board: &Board) -> Result<(), Flaw> {
    let steps = &board.steps;
    let positions = steps.iter().fold(1_u64, |all, &last| all.saturating_mul(u64::from(last) + 1));
    if steps.iter().any(|last| !(1..=1000).contains(last)) || positions > Blend::MAX_POSITIONS {
        let most = Blend::MAX_POSITIONS;
        return flaw(
            "steps",
            format!("must be from 1 to 1000, with at most {most} positions in all"),
        );
    }
    let penalty = board.scoring.penalty;
    if !(penalty > 0.0 && penalty.is_finite()) {
        return flaw("penalty", format!("is {penalty}, but must be above 0"));
    }
    for (field, positions) in [("start", &board.start), ("solution", &board.solution)] {
        count(field, positions.len(), steps.len(), steps.len())?;
        for (&position, &last) in positions.iter().zip(steps) {
            index(field, position, last as usize + 1)?;
        }
    }
    Ok(())
}

fn count(field: &'static str, found: usize, least: usize, most: usize) -> Result<(), Flaw> {
    if (least..=most).contains(&found) {
        return Ok(());
    }
    let needed = if least == most { least.to_string() } else { format!("{least} to {most}") };
    flaw(field, format!("has {found}, but needs {needed}"))
}

fn index(field: &'static str, found: u32, length: usize) -> Result<(), Flaw> {
    if (found as usize) < length {
        return Ok(());
    }
    flaw(field, format!("has {found}, but must be from 0 to {}", length - 1))
}
