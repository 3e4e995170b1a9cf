//! Gradient: put a shuffled strip back in order between fixed tiles.

use super::draws::PuzzleDraws;
use super::found::Found;
use super::palette::Palette;
use super::settings::{Shared, TierTables};
use super::shades::Shades;
use crate::colour::Colour;
use crate::colour_puzzles::keys::GradientRules;
use crate::colour_puzzles::puzzle::Gradient;
use crate::rounds::setting::THOUSAND;
use crate::{Dial, Draws, Result};

pub(crate) struct Recipe {
    pub tiles: Dial,
    pub fixed: Dial,
    pub difference: Dial,
    pub hue_travel: Dial,
    pub palette: Palette,
}

impl Recipe {
    pub(crate) fn new(tables: &TierTables<'_, GradientRules>, shared: &Shared) -> Result<Self> {
        let tiles = tables.get("tiles", |t| &t.tiles).whole(5.0..=12.0)?;
        Ok(Self {
            tiles: tiles.clone(),
            fixed: tables.get("fixed", |t| &t.fixed).whole(2.0..=3.0)?,
            difference: shared
                .difference(&tables.get("difference", |t| &t.difference), Some(&tiles))?,
            hue_travel: tables
                .get("hue_travel", |t| &t.hue_travel)
                .scaled(0.0..=180.0, THOUSAND)?,
            palette: shared.palette.clone(),
        })
    }

    pub(crate) fn deal(&self, draws: PuzzleDraws) -> Found<Gradient> {
        let last = draws.whole("tiles", &self.tiles) - 1;
        let tone = self.palette.draw(draws);
        let shades = Shades {
            count: last as usize + 1,
            difference: draws.fraction("difference", &self.difference),
            tone,
            lightness: tone.some_lightness(draws.root),
            turn: draws.fraction("hue_travel", &self.hue_travel) / f64::from(last),
            zigzag: 0.0,
            visions: &self.palette.visions,
        };
        let gaps = draws.whole("fixed", &self.fixed) - 1;
        let fixed: Vec<u32> = (0..=gaps).map(|at| at * last / gaps).collect();
        shades.build().map(|mut solution| {
            if draws.root.named("direction").chance(500_000) {
                solution.reverse();
            }
            let tiles = unsolved(&solution, &fixed, draws.root.named("order"));
            Gradient { tiles, solution, fixed }
        })
    }
}

/// Any order of the loose tiles but the right one, each as likely.
///
/// An order's number, in the factorial base, is the swaps of a shuffle; 0 is no swap at all.
fn unsolved(solution: &[Colour], fixed: &[u32], draws: Draws) -> Vec<Colour> {
    let loose: Vec<usize> =
        (0..solution.len()).filter(|&at| !fixed.contains(&(at as u32))).collect();
    let orders: u64 = (1..=loose.len() as u64).product();
    let (mut tiles, mut order) = (solution.to_vec(), 1 + draws.below(orders - 1));
    for (done, &place) in loose.iter().enumerate() {
        let left = (loose.len() - done) as u64;
        tiles.swap(place, loose[done + (order % left) as usize]);
        order /= left;
    }
    tiles
}
