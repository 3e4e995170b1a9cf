//! Mix: blend source colours with sliders to reach a target.

use serde::{Deserialize, Serialize};

use super::palette::Palette;
use super::settings::{PassMark, check_positions};
use super::start::{Goal, TRIES};
use super::{Dealer, Found, Shared, TierTables, Tone};
use crate::adventure::Mix;
use crate::adventure::setting::THOUSAND;
use crate::adventure::sliders::{Blend, Scoring};
use crate::adventure::table::ranking;
use crate::colour::Colour;
use crate::order::sort_by_key;
use crate::{Dial, Draws, Result, Tunable};

/// How many targets are tried. Only a very low pass score needs a second.
const TARGETS: u64 = 6;

#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(deny_unknown_fields))]
pub(in crate::adventure) struct MixRules {
    /// How many colours there are to blend.
    sources: Option<Tunable>,
    /// The lowest score that passes.
    pass_score: Option<Tunable>,
    /// The degrees of hue from one source to the next.
    hue_separation: Option<Tunable>,
    /// From the lightest source to the darkest, in Oklab.
    lightness_separation: Option<Tunable>,
    /// The steps on each slider.
    steps: Option<Tunable>,
}

#[derive(Serialize)]
pub(in crate::adventure) struct Recipe {
    sources: Dial,
    pass_mark: PassMark,
    hue_separation: Dial,
    lightness_separation: Dial,
    steps: Dial,
    palette: Palette,
}

impl Recipe {
    pub(super) fn new(tables: &TierTables<'_, MixRules>, shared: &Shared) -> Result<Self> {
        let sources = tables.get("sources", |t| t.sources).whole(2.0..=5.0)?;
        let steps_setting = tables.get("steps", |t| t.steps);
        let steps = steps_setting.whole(4.0..=1000.0)?;
        check_positions(
            &steps_setting,
            (steps.highest() as u64 + 1).pow(sources.highest() as u32),
        )?;
        let lightness_separation = tables
            .get("lightness_separation", |t| t.lightness_separation)
            .scaled(0.1..=0.6, THOUSAND)?;
        // The fallback starts four fifths of the separation from its target.
        let reach = 50.0 * lightness_separation.lowest() as f64 / THOUSAND - 1.0;
        let advice = "raise it, `score.penalty` or `lightness_separation`";
        Ok(Self {
            sources,
            pass_mark: shared.pass_mark(
                &tables.get("pass_score", |t| t.pass_score),
                reach,
                advice,
            )?,
            hue_separation: tables
                .get("hue_separation", |t| t.hue_separation)
                .scaled(0.0..=180.0, THOUSAND)?,
            lightness_separation,
            steps,
            palette: shared.palette.clone(),
        })
    }

    pub(super) fn deal(&self, dealer: Dealer) -> Found<Mix> {
        let count = dealer.whole("sources", &self.sources) as usize;
        let (steps, scoring) = (dealer.whole("steps", &self.steps), self.pass_mark.draw(dealer));
        let main = self.palette.draw(dealer);
        let pure =
            |source| (0..count).map(|at| u32::from(at == source) * steps).collect::<Vec<_>>();
        let random = |name, at| positions(count, steps, dealer.draws.named(name).at(at));

        // Blending dulls colours, so the sources start out more vivid than other puzzles' are.
        let sources = self.sources(count, Tone { chroma: main.chroma * 1.15, ..main }, dealer);
        let blend = Blend::of_sources(&sources);
        let searched = (0..TARGETS).find_map(|at| {
            let solution = random("solution", at);
            let goal = Goal::new(&blend, blend.colour(&solution), scoring, &self.palette.visions);
            let start =
                ((0..TRIES).map(|at| random("start", at)).find(|start| goal.is_far_from(start)))
                    .or_else(|| (0..count).map(pure).find(|start| goal.is_missed_by(start)))?;
            Some((sources.clone(), solution, start))
        });
        let fallback = || {
            let mut solution = pure(0);
            solution[count - 1] = steps / 4;
            (self.sources(count, main.muted(), dealer), solution, pure(count - 1))
        };
        Found::or_else(searched, fallback).map(|(mut sources, mut solution, mut start)| {
            // One draw puts all three in the same order.
            let order = dealer.draws.named("order");
            order.shuffle(&mut sources);
            order.shuffle(&mut solution);
            order.shuffle(&mut start);
            let target = Blend::of_sources(&sources).colour(&solution);
            let Scoring { pass_score, penalty } = scoring;
            Mix { sources, target, pass_score, penalty, steps, start, solution }
        })
    }

    /// Lightest first. The most lightness goes to the hue that wears it best.
    fn sources(&self, count: usize, main: Tone, dealer: Dealer) -> Vec<Colour> {
        let (last, apart) =
            ((count - 1) as f64, dealer.fraction("hue_separation", &self.hue_separation));
        let main = main.beside_yellow(apart * last);
        let tones: Vec<Tone> =
            (0..count).map(|at| main.turned(apart * (at as f64 - last / 2.0))).collect();
        let darkness: Vec<_> = tones.iter().map(|tone| -tone.best_lightness()).collect();
        let tones: Vec<_> = ranking(&darkness).into_iter().map(|at| tones[at]).collect();
        let span = dealer.fraction("lightness_separation", &self.lightness_separation);
        let top = (tones[0].best_lightness() + 0.08).max(0.42 + span).min(0.92);
        let source = |(rank, tone): (usize, &Tone)| tone.at(top - span * rank as f64 / last);
        tones.iter().enumerate().map(source).collect()
    }
}

/// Positions whose shares are spread evenly over all blends, with a little of every source.
///
/// Drawing each slider alone would crowd the blends towards the middle, where one guess wins.
fn positions(count: usize, steps: u32, draws: Draws) -> Vec<u32> {
    let mut cuts: Vec<u64> =
        (1..count as u64).map(|at| draws.at(at).below(1000)).chain([0, 1000]).collect();
    sort_by_key(&mut cuts, |&cut| cut as i64);
    let parts = cuts.windows(2).map(|pair| (pair[1] - pair[0] + 70) as f64);
    let largest = parts.clone().fold(0.0, f64::max);
    let highest = f64::from(steps) * (0.65 + 0.35 * draws.named("height").unit());
    parts.map(|part| ((part / largest * highest + 0.5) as u32).max(1)).collect()
}
