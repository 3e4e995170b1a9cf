//! Which One: pick the target among close decoys.

use serde::{Deserialize, Serialize};

use super::ladder::Lookalikes;
use super::{Dealer, Found, Shared, TierTables};
use crate::adventure::WhichOne;
use crate::adventure::setting::THOUSAND;
use crate::{Dial, Result, Tunable};

#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(deny_unknown_fields))]
pub(in crate::adventure) struct WhichOneRules {
    /// How many colours there are to choose from, the target included.
    options: Option<Tunable>,
    /// How far the closest two options are apart, for the vision that sees least of it.
    difference: Option<Tunable>,
    /// From 0, lightness alone, to 1, as much hue and chroma as lightness.
    tint: Option<Tunable>,
}

#[derive(Serialize)]
pub(in crate::adventure) struct Recipe {
    options: Dial,
    colours: Lookalikes,
}

impl Recipe {
    pub(super) fn new(tables: &TierTables<'_, WhichOneRules>, shared: &Shared) -> Result<Self> {
        let options = tables.get("options", |t| t.options).whole(2.0..=12.0)?;
        let difference = tables.get("difference", |t| t.difference);
        Ok(Self {
            options,
            colours: Lookalikes {
                difference: shared.difference(&difference, Some(&options))?,
                tint: tables.get("tint", |t| t.tint).scaled(0.0..=1.0, THOUSAND)?,
                palette: shared.palette.clone(),
            },
        })
    }

    /// The target is drawn last. Decoys placed around it would give it away as the middle one.
    pub(super) fn deal(&self, dealer: Dealer) -> Found<WhichOne> {
        let count = dealer.whole("options", &self.options);
        self.colours.draw(count as usize, dealer).map(|mut options| {
            dealer.draws.named("order").shuffle(&mut options);
            let answer = dealer.draws.named("answer").below(count.into()) as u32;
            WhichOne { target: options[answer as usize], options, answer }
        })
    }
}
