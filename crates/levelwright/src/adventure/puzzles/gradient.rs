//! Gradient: put a shuffled strip back in order between fixed tiles.

use serde::{Deserialize, Serialize};

use super::ladder::Ladder;
use super::palette::Palette;
use super::{Dealer, Found, Shared, TierTables};
use crate::adventure::Gradient;
use crate::adventure::setting::THOUSAND;
use crate::colour::Colour;
use crate::{Dial, Draws, Result, Tunable};

#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(deny_unknown_fields))]
pub(in crate::adventure) struct GradientRules {
    /// The length of the strip, fixed tiles included.
    tiles: Option<Tunable>,
    /// 2 fixes the ends, and 3 the middle too.
    fixed: Option<Tunable>,
    /// How far neighbours are apart, for the vision that sees least of it.
    difference: Option<Tunable>,
    /// The degrees of hue from one end to the other.
    hue_travel: Option<Tunable>,
}

#[derive(Serialize)]
pub(in crate::adventure) struct Recipe {
    tiles: Dial,
    fixed: Dial,
    difference: Dial,
    hue_travel: Dial,
    palette: Palette,
}

impl Recipe {
    pub(super) fn new(tables: &TierTables<'_, GradientRules>, shared: &Shared) -> Result<Self> {
        let tiles = tables.get("tiles", |t| t.tiles).whole(5.0..=12.0)?;
        Ok(Self {
            tiles,
            fixed: tables.get("fixed", |t| t.fixed).whole(2.0..=3.0)?,
            difference: shared
                .difference(&tables.get("difference", |t| t.difference), Some(&tiles))?,
            hue_travel: tables.get("hue_travel", |t| t.hue_travel).scaled(0.0..=180.0, THOUSAND)?,
            palette: shared.palette.clone(),
        })
    }

    pub(super) fn deal(&self, dealer: Dealer) -> Found<Gradient> {
        let last = dealer.whole("tiles", &self.tiles) - 1;
        let tone = self.palette.draw(dealer);
        let ladder = Ladder {
            rungs: last as usize + 1,
            difference: dealer.fraction("difference", &self.difference),
            tone,
            lightness: tone.some_lightness(dealer.draws),
            turn: dealer.fraction("hue_travel", &self.hue_travel) / f64::from(last),
            zigzag: 0.0,
            visions: &self.palette.visions,
        };
        let gaps = dealer.whole("fixed", &self.fixed) - 1;
        let fixed: Vec<u32> = (0..=gaps).map(|at| at * last / gaps).collect();
        ladder.build().map(|mut solution| {
            if dealer.draws.named("direction").chance(500_000) {
                solution.reverse();
            }
            let tiles = unsolved(&solution, &fixed, dealer.draws.named("order"));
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
