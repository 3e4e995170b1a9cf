//! Odd One Out: find the one tile that differs.

use super::draws::PuzzleDraws;
use super::found::Found;
use super::settings::{Shared, TierTables};
use super::shades::Lookalikes;
use crate::colour_puzzles::keys::OddOneOutRules;
use crate::colour_puzzles::puzzle::OddOneOut;
use crate::rounds::setting::THOUSAND;
use crate::{Dial, Result};

pub(crate) struct Recipe {
    pub columns: Dial,
    pub colours: Lookalikes,
}

impl Recipe {
    pub(crate) fn new(tables: &TierTables<'_, OddOneOutRules>, shared: &Shared) -> Result<Self> {
        Ok(Self {
            columns: tables.get("columns", |t| &t.columns).whole(2.0..=12.0)?,
            colours: Lookalikes {
                difference: shared
                    .difference(&tables.get("difference", |t| &t.difference), None)?,
                tint: tables.get("tint", |t| &t.tint).scaled(0.0..=1.0, THOUSAND)?,
                palette: shared.palette.clone(),
            },
        })
    }

    pub(crate) fn deal(&self, draws: PuzzleDraws) -> Found<OddOneOut> {
        let columns = draws.whole("columns", &self.columns);
        let answer = draws.root.named("answer").below((columns * columns).into()) as u32;
        let odd = draws.root.named("odd").below(2) as usize;
        self.colours.draw(2, draws).map(|pair| {
            let tile = |index| pair[if index == answer { odd } else { 1 - odd }];
            OddOneOut { tiles: (0..columns * columns).map(tile).collect(), columns, answer }
        })
    }
}
