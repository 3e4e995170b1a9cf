//! Picks and orderings: colours far enough apart, and exactly one right answer.

use crate::colour::{Colour, Vision};
use crate::colour_puzzles::fairness::Fairness;
use crate::colour_puzzles::puzzle::{Gradient, OddOneOut, WhichOne};
use crate::order::order_of;
use crate::rounds::puzzle_set::{Flaw, flaw};

pub(crate) fn odd_one_out(grid: &OddOneOut, fairness: &Fairness) -> Result<(), Flaw> {
    let tiles = &grid.tiles;
    let usual = if tiles[0] == tiles[1] { tiles[0] } else { tiles[2] };
    let odd = only(tiles, |tile| tile != usual)
        .or_else(|count| flaw("tiles", format!("{count} differ from the rest, but one must")))?;
    let other = usize::from(odd == 0);
    apart("tile", &[(other, usual), (odd, tiles[odd])], fairness)?;
    stored(grid.answer, odd)
}

pub(crate) fn which_one(pick: &WhichOne, fairness: &Fairness) -> Result<(), Flaw> {
    let found = only(&pick.options, |option| option == pick.target)
        .or_else(|count| flaw("options", format!("{count} are the target, but one must be")))?;
    for decoy in pick.options.iter().copied().enumerate().filter(|&(at, _)| at != found) {
        apart("option", &[(found, pick.target), decoy], fairness)?;
    }
    stored(pick.answer, found)
}

pub(crate) fn gradient(strip: &Gradient, fairness: &Fairness) -> Result<(), Flaw> {
    apart("tile", &strip.tiles.iter().copied().enumerate().collect::<Vec<_>>(), fairness)?;
    let lightness: Vec<_> =
        strip.tiles.iter().map(|tile| tile.lab(Vision::Normal).lightness).collect();
    let rising: Vec<_> = order_of(&lightness).into_iter().map(|at| strip.tiles[at]).collect();
    for &vision in &fairness.visions {
        let lightness: Vec<_> = rising.iter().map(|tile| tile.lab(vision).lightness).collect();
        if let Some(at) = lightness.windows(2).position(|pair| pair[0] >= pair[1]) {
            let (darker, lighter) = (rising[at], rising[at + 1]);
            return flaw(
                "tiles",
                format!(
                    "{lighter} is no lighter than {darker} with {vision}, so the order is in doubt"
                ),
            );
        }
    }
    let falling = rising.iter().rev().copied().collect::<Vec<_>>();
    let fits = |order: &[Colour]| {
        strip.fixed.iter().all(|&at| order[at as usize] == strip.tiles[at as usize])
    };
    let order = match (fits(&rising), fits(&falling)) {
        (true, true) => return flaw("fixed", "these tiles do not settle the strip's direction"),
        (false, false) => return flaw("fixed", "these tiles are not where the order needs them"),
        (true, false) => rising,
        (false, true) => falling,
    };
    if order == strip.tiles {
        return flaw("tiles", "are dealt already solved");
    }
    if order != strip.solution {
        return flaw("solution", "is not the order that the tiles' lightness gives");
    }
    Ok(())
}

/// The index of the one colour that fits, or else how many do.
fn only(colours: &[Colour], fits: impl Fn(Colour) -> bool) -> Result<usize, usize> {
    match (0..colours.len()).filter(|&at| fits(colours[at])).collect::<Vec<_>>()[..] {
        [index] => Ok(index),
        ref several => Err(several.len()),
    }
}

/// Every two of these colours, each with its index, must differ enough for every vision.
fn apart(noun: &str, colours: &[(usize, Colour)], fairness: &Fairness) -> Result<(), Flaw> {
    let least = fairness.min_difference;
    for &vision in &fairness.visions {
        let seen: Vec<_> =
            colours.iter().map(|&(index, colour)| (index, colour.lab(vision))).collect();
        for (done, &(index, lab)) in seen.iter().enumerate() {
            for &(other, other_lab) in &seen[..done] {
                let difference = lab.difference(other_lab);
                if difference < least {
                    let reason = format!(
                        "differs from {noun} {other} by {difference:.2} with {vision}, under the least of {least}"
                    );
                    return flaw(format!("{noun} {index}"), reason);
                }
            }
        }
    }
    Ok(())
}

fn stored(answer: u32, found: usize) -> Result<(), Flaw> {
    if answer as usize == found {
        return Ok(());
    }
    flaw("answer", format!("is {answer}, but the right one is {found}"))
}
