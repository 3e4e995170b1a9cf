//! Match: reach a target with hue, saturation and value. A Rush adds a time limit.

use super::draws::PuzzleDraws;
use super::found::Found;
use super::palette::Palette;
use super::settings::{PassMark, Shared, TierTables, check_positions};
use super::start::{Goal, TRIES};
use crate::colour::Hsv;
use crate::colour_puzzles::keys::MatchRules;
use crate::colour_puzzles::puzzle::Match;
use crate::colour_puzzles::sliders::Blend;
use crate::{Dial, Result};

/// Every target is further than this from black, which is the start of last resort.
const REACH: f64 = 20.0;

pub(crate) struct Recipe {
    pub pass_mark: PassMark,
    pub hue_steps: Dial,
    pub steps: Dial,
    pub seconds: Option<Dial>,
    pub palette: Palette,
}

impl Recipe {
    pub(crate) fn new(
        tables: &TierTables<'_, MatchRules>,
        shared: &Shared,
        rush: bool,
    ) -> Result<Self> {
        let hue_steps = tables.get("hue_steps", |t| &t.hue_steps).whole(12.0..=360.0)?;
        let steps_setting = tables.get("steps", |t| &t.steps);
        let steps = steps_setting.whole(5.0..=255.0)?;
        check_positions(
            &steps_setting,
            ((hue_steps.highest() + 1) * (steps.highest() + 1).pow(2)) as u64,
        )?;
        let seconds = || tables.get("rush_seconds", |t| &t.rush_seconds).whole(3.0..=3600.0);
        let pass_score = tables.get("pass_score", |t| &t.pass_score);
        Ok(Self {
            pass_mark: shared.pass_mark(&pass_score, REACH, "raise it or `score.penalty`")?,
            hue_steps,
            steps,
            seconds: rush.then(seconds).transpose()?,
            palette: shared.palette.clone(),
        })
    }

    pub(crate) fn deal(&self, draws: PuzzleDraws) -> Found<Match> {
        let (hue_steps, steps) =
            (draws.whole("hue_steps", &self.hue_steps), draws.whole("steps", &self.steps));
        let nearest = |Hsv([hue, saturation, value])| {
            let position = |share: f64, steps: u32| (share * f64::from(steps) + 0.5) as u32;
            vec![position(hue, hue_steps), position(saturation, steps), position(value, steps)]
        };
        let tone = self.palette.draw(draws);
        let solution = nearest(tone.at(tone.some_lightness(draws.root)).into());
        let (blend, scoring) = (Blend::Hsv { hue_steps, steps }, self.pass_mark.draw(draws));
        let target = blend.colour(&solution);

        let goal = Goal::new(&blend, target, scoring, &self.palette.visions);
        // A start that is bright and coloured shows at once what the hue slider does.
        let random = |at| {
            let unit = |name| draws.root.named("start").at(at).named(name).unit();
            nearest(Hsv([unit("hue"), 0.25 + 0.5 * unit("saturation"), 0.55 + 0.4 * unit("value")]))
        };
        let searched = (0..TRIES).map(random).find(|start| goal.is_far_from(start));
        Found::or_else(searched, || vec![solution[0], steps / 2, 0]).map(|start| Match {
            target,
            pass_score: scoring.pass_score,
            penalty: scoring.penalty,
            seconds: self.seconds.as_ref().map(|seconds| draws.whole("rush_seconds", seconds)),
            hue_steps,
            steps,
            start,
            solution,
        })
    }
}
