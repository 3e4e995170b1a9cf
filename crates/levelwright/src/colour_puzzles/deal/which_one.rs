//! Which One: pick the target among close decoys.

use super::draws::PuzzleDraws;
use super::found::Found;
use super::settings::{Shared, TierTables};
use super::shades::Lookalikes;
use crate::colour_puzzles::keys::WhichOneRules;
use crate::colour_puzzles::puzzle::WhichOne;
use crate::rounds::setting::THOUSAND;
use crate::{Dial, Result};

pub(crate) struct Recipe {
    pub options: Dial,
    pub colours: Lookalikes,
}

impl Recipe {
    pub(crate) fn new(tables: &TierTables<'_, WhichOneRules>, shared: &Shared) -> Result<Self> {
        let options = tables.get("options", |t| &t.options).whole(2.0..=12.0)?;
        let difference = tables.get("difference", |t| &t.difference);
        Ok(Self {
            options: options.clone(),
            colours: Lookalikes {
                difference: shared.difference(&difference, Some(&options))?,
                tint: tables.get("tint", |t| &t.tint).scaled(0.0..=1.0, THOUSAND)?,
                palette: shared.palette.clone(),
            },
        })
    }

    /// The target is drawn last. Decoys placed around it would give it away as the middle one.
    pub(crate) fn deal(&self, draws: PuzzleDraws) -> Found<WhichOne> {
        let count = draws.whole("options", &self.options);
        self.colours.draw(count as usize, draws).map(|mut options| {
            draws.root.named("order").shuffle(&mut options);
            let answer = draws.root.named("answer").below(count.into()) as u32;
            WhichOne { target: options[answer as usize], options, answer }
        })
    }
}
