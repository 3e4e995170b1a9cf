//! Mix: blend source colours with sliders to reach a target.

use super::draws::PuzzleDraws;
use super::found::Found;
use super::palette::{Palette, Tone};
use super::settings::{PassMark, Shared, TierTables, check_positions};
use super::start::{Goal, TRIES};
use crate::colour::Colour;
use crate::colour_puzzles::keys::MixRules;
use crate::colour_puzzles::puzzle::Mix;
use crate::colour_puzzles::sliders::{Blend, Scoring};
use crate::order::{order_of, sort_by_key};
use crate::rounds::setting::THOUSAND;
use crate::{Dial, Draws, Result};

/// How many targets are tried. Only a very low pass score needs a second.
const TARGETS: u64 = 6;

pub(crate) struct Recipe {
    pub sources: Dial,
    pub pass_mark: PassMark,
    pub hue_separation: Dial,
    pub lightness_separation: Dial,
    pub steps: Dial,
    pub palette: Palette,
}

impl Recipe {
    pub(crate) fn new(tables: &TierTables<'_, MixRules>, shared: &Shared) -> Result<Self> {
        let sources = tables.get("sources", |t| &t.sources).whole(2.0..=5.0)?;
        let steps_setting = tables.get("steps", |t| &t.steps);
        let steps = steps_setting.whole(4.0..=1000.0)?;
        check_positions(
            &steps_setting,
            (steps.highest() as u64 + 1).pow(sources.highest() as u32),
        )?;
        let lightness_separation = tables
            .get("lightness_separation", |t| &t.lightness_separation)
            .scaled(0.1..=0.6, THOUSAND)?;
        // The fallback starts four fifths of the separation from its target.
        let reach = 50.0 * lightness_separation.lowest() as f64 / THOUSAND - 1.0;
        let advice = "raise it, `score.penalty` or `lightness_separation`";
        Ok(Self {
            sources,
            pass_mark: shared.pass_mark(
                &tables.get("pass_score", |t| &t.pass_score),
                reach,
                advice,
            )?,
            hue_separation: tables
                .get("hue_separation", |t| &t.hue_separation)
                .scaled(0.0..=180.0, THOUSAND)?,
            lightness_separation,
            steps,
            palette: shared.palette.clone(),
        })
    }

    pub(crate) fn deal(&self, draws: PuzzleDraws) -> Found<Mix> {
        let count = draws.whole("sources", &self.sources) as usize;
        let (steps, scoring) = (draws.whole("steps", &self.steps), self.pass_mark.draw(draws));
        let main = self.palette.draw(draws);
        let pure =
            |source| (0..count).map(|at| u32::from(at == source) * steps).collect::<Vec<_>>();
        let random = |name, at| positions(count, steps, draws.root.named(name).at(at));

        // Blending dulls colours, so the sources start out more vivid than other puzzles' are.
        let sources = self.sources(count, Tone { chroma: main.chroma * 1.15, ..main }, draws);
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
            (self.sources(count, main.muted(), draws), solution, pure(count - 1))
        };
        Found::or_else(searched, fallback).map(|(mut sources, mut solution, mut start)| {
            // One draw puts all three in the same order.
            let order = draws.root.named("order");
            order.shuffle(&mut sources);
            order.shuffle(&mut solution);
            order.shuffle(&mut start);
            let target = Blend::of_sources(&sources).colour(&solution);
            let Scoring { pass_score, penalty } = scoring;
            Mix { sources, target, pass_score, penalty, steps, start, solution }
        })
    }

    /// Lightest first. The most lightness goes to the hue that wears it best.
    fn sources(&self, count: usize, main: Tone, draws: PuzzleDraws) -> Vec<Colour> {
        let (last, apart) =
            ((count - 1) as f64, draws.fraction("hue_separation", &self.hue_separation));
        let main = main.beside_yellow(apart * last);
        let tones: Vec<Tone> =
            (0..count).map(|at| main.turned(apart * (at as f64 - last / 2.0))).collect();
        let darkness: Vec<_> = tones.iter().map(|tone| -tone.best_lightness()).collect();
        let tones: Vec<_> = order_of(&darkness).into_iter().map(|at| tones[at]).collect();
        let span = draws.fraction("lightness_separation", &self.lightness_separation);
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
