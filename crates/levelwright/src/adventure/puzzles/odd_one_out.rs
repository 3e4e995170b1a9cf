//! Odd One Out: find the one tile that differs.

use serde::{Deserialize, Serialize};

use super::ladder::Lookalikes;
use super::{Dealer, Found, Shared, TierTables};
use crate::adventure::OddOneOut;
use crate::adventure::setting::THOUSAND;
use crate::{Dial, Result, Tunable};

#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(deny_unknown_fields))]
pub(in crate::adventure) struct OddOneOutRules {
    /// The tiles along each side of the grid.
    columns: Option<Tunable>,
    /// How far the odd tile is from the rest, for the vision that sees least of it.
    difference: Option<Tunable>,
    /// From 0, lightness alone, to 1, as much hue and chroma as lightness.
    tint: Option<Tunable>,
}

#[derive(Serialize)]
pub(in crate::adventure) struct Recipe {
    columns: Dial,
    colours: Lookalikes,
}

impl Recipe {
    pub(super) fn new(tables: &TierTables<'_, OddOneOutRules>, shared: &Shared) -> Result<Self> {
        Ok(Self {
            columns: tables.get("columns", |t| t.columns).whole(2.0..=12.0)?,
            colours: Lookalikes {
                difference: shared.difference(&tables.get("difference", |t| t.difference), None)?,
                tint: tables.get("tint", |t| t.tint).scaled(0.0..=1.0, THOUSAND)?,
                palette: shared.palette.clone(),
            },
        })
    }

    pub(super) fn deal(&self, dealer: Dealer) -> Found<OddOneOut> {
        let columns = dealer.whole("columns", &self.columns);
        let answer = dealer.draws.named("answer").below((columns * columns).into()) as u32;
        let odd = dealer.draws.named("odd").below(2) as usize;
        self.colours.draw(2, dealer).map(|pair| {
            let tile = |index| pair[if index == answer { odd } else { 1 - odd }];
            OddOneOut { tiles: (0..columns * columns).map(tile).collect(), columns, answer }
        })
    }
}
