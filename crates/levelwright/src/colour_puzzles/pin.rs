//! The fields of a puzzle that a lock watches. Released locks rest on this list, so it never changes.

use super::puzzle::Puzzle;
use crate::Pin;
use crate::colour::Colour;

pub(super) fn pin_puzzle(puzzle: &Puzzle, pin: &mut Pin) {
    let bits = |colours: &[Colour]| colours.iter().map(|colour| colour.bits()).collect::<Vec<_>>();
    let lists: &[&[u32]] = match puzzle {
        Puzzle::Mix(mix) => {
            pin.number(mix.penalty);
            &[&bits(&mix.sources), &[mix.target.bits(), mix.pass_score, mix.steps], &mix.start]
        }
        Puzzle::Match(matching) => {
            pin.number(matching.penalty);
            pin.integer(matching.seconds.unwrap_or(0).into());
            &[
                &[matching.target.bits(), matching.pass_score],
                &[matching.hue_steps, matching.steps],
                &matching.start,
            ]
        }
        Puzzle::OddOneOut(grid) => &[&bits(&grid.tiles), &[grid.columns, grid.answer]],
        Puzzle::Gradient(strip) => &[&bits(&strip.tiles), &bits(&strip.solution), &strip.fixed],
        Puzzle::WhichOne(pick) => &[&bits(&pick.options), &[pick.target.bits(), pick.answer]],
        Puzzle::Own(_) => &[],
    };
    for list in lists {
        pin.integer(list.len() as i64);
        for &item in *list {
            pin.integer(item.into());
        }
    }
}
