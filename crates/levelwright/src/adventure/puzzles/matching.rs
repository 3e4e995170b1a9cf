//! Match: reach a target with hue, saturation and value. A Rush adds a time limit.

use serde::{Deserialize, Serialize};

use super::palette::Palette;
use super::settings::{PassMark, check_positions};
use super::start::{Goal, TRIES};
use super::{Dealer, Found, Shared, TierTables};
use crate::adventure::Match;
use crate::adventure::sliders::Blend;
use crate::colour::Hsv;
use crate::{Dial, Result, Tunable};

/// Every target is further than this from black, which is the start of last resort.
const REACH: f64 = 20.0;

#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(deny_unknown_fields))]
pub(in crate::adventure) struct MatchRules {
    /// The lowest score that passes.
    pass_score: Option<Tunable>,
    /// The steps in one turn of the hue slider.
    hue_steps: Option<Tunable>,
    /// The steps on saturation and on value.
    steps: Option<Tunable>,
    /// The time limit of a Rush.
    rush_seconds: Option<Tunable>,
}

#[derive(Serialize)]
pub(in crate::adventure) struct Recipe {
    pass_mark: PassMark,
    hue_steps: Dial,
    steps: Dial,
    seconds: Option<Dial>,
    palette: Palette,
}

impl Recipe {
    pub(super) fn new(
        tables: &TierTables<'_, MatchRules>,
        shared: &Shared,
        rush: bool,
    ) -> Result<Self> {
        let hue_steps = tables.get("hue_steps", |t| t.hue_steps).whole(12.0..=360.0)?;
        let steps_setting = tables.get("steps", |t| t.steps);
        let steps = steps_setting.whole(5.0..=255.0)?;
        check_positions(
            &steps_setting,
            ((hue_steps.highest() + 1) * (steps.highest() + 1).pow(2)) as u64,
        )?;
        let seconds = || tables.get("rush_seconds", |t| t.rush_seconds).whole(3.0..=3600.0);
        let pass_score = tables.get("pass_score", |t| t.pass_score);
        Ok(Self {
            pass_mark: shared.pass_mark(&pass_score, REACH, "raise it or `score.penalty`")?,
            hue_steps,
            steps,
            seconds: rush.then(seconds).transpose()?,
            palette: shared.palette.clone(),
        })
    }

    pub(super) fn deal(&self, dealer: Dealer) -> Found<Match> {
        let (hue_steps, steps) =
            (dealer.whole("hue_steps", &self.hue_steps), dealer.whole("steps", &self.steps));
        let nearest = |Hsv([hue, saturation, value])| {
            let position = |share: f64, steps: u32| (share * f64::from(steps) + 0.5) as u32;
            vec![position(hue, hue_steps), position(saturation, steps), position(value, steps)]
        };
        let tone = self.palette.draw(dealer);
        let solution = nearest(tone.at(tone.some_lightness(dealer.draws)).into());
        let (blend, scoring) = (Blend::Hsv { hue_steps, steps }, self.pass_mark.draw(dealer));
        let target = blend.colour(&solution);

        let goal = Goal::new(&blend, target, scoring, &self.palette.visions);
        // A start that is bright and coloured shows at once what the hue slider does.
        let random = |at| {
            let unit = |name| dealer.draws.named("start").at(at).named(name).unit();
            nearest(Hsv([unit("hue"), 0.25 + 0.5 * unit("saturation"), 0.55 + 0.4 * unit("value")]))
        };
        let searched = (0..TRIES).map(random).find(|start| goal.is_far_from(start));
        Found::or_else(searched, || vec![solution[0], steps / 2, 0]).map(|start| Match {
            target,
            pass_score: scoring.pass_score,
            penalty: scoring.penalty,
            seconds: self.seconds.map(|seconds| dealer.whole("rush_seconds", &seconds)),
            hue_steps,
            steps,
            start,
            solution,
        })
    }
}
