//! Colours from light to dark, each a set difference from the last for every kind of vision.
//!
//! Lightness is the one thing that every vision sees, so each shade is darkened until the vision that
//! sees least of the step sees enough. Hue and chroma come along for those who can enjoy them.

use super::draws::PuzzleDraws;
use super::found::Found;
use super::palette::{Palette, Tone};
use crate::Dial;
use crate::colour::{Colour, Lab, Vision};

/// The most that the steps may add up to. The fallback has room for this at every hue.
pub(crate) const MAX_TOTAL_DIFFERENCE: f64 = 55.0;
pub(crate) const WIDEST_STEP: f64 = 30.0;

const LIGHTEST: f64 = 0.95;
/// The shades stay above this, if they fit.
const DARKEST_WANTED: f64 = 0.36;
const DARKEST: f64 = 0.16;
/// About how much of Oklab's lightness one unit of CIEDE2000 takes.
const LIGHTNESS_PER_UNIT: f64 = 0.0098;
/// The least part of a step that is lightness. Above a half, shades two apart differ by more than a
/// step, so only neighbours need measuring.
const LIGHTNESS_SHARE: f64 = 0.65;
/// How far a step may overshoot and end the search for it.
const SLACK: f64 = 0.08;
const TRIES_PER_STEP: usize = 5;

pub(crate) struct Shades<'a> {
    pub count: usize,
    pub difference: f64,
    pub tone: Tone,
    /// The lightness to centre on.
    pub lightness: f64,
    /// The degrees of hue from each shade to the next.
    pub turn: f64,
    /// The chroma that shades gain and lose in turn.
    pub zigzag: f64,
    pub visions: &'a [Vision],
}

/// Short runs of colours that could pass for one another.
pub(crate) struct Lookalikes {
    pub difference: Dial,
    /// The size of a step in hue and chroma, beside its size in lightness.
    pub tint: Dial,
    pub palette: Palette,
}

#[derive(Clone, Copy)]
struct Shade {
    lightness: f64,
    colour: Colour,
    seen: [Lab; 4],
}

impl Lookalikes {
    pub fn draw(&self, count: usize, draws: PuzzleDraws) -> Found<Vec<Colour>> {
        let tone = self.palette.draw(draws);
        let difference = draws.fraction("difference", &self.difference);
        // One unit of CIEDE2000 is about this much of Oklab's hue, and twice that of its chroma.
        let sideways = draws.fraction("tint", &self.tint) * difference * 0.0035;
        let share = draws.root.named("hue_share").unit();
        let chroma = sideways * (1.0 - share * share).sqrt();
        let shades = Shades {
            count,
            difference,
            tone,
            lightness: tone.some_lightness(draws.root),
            turn: (sideways * share / tone.chroma.max(0.08)).to_degrees(),
            zigzag: if draws.root.named("zigzag").chance(500_000) { chroma } else { -chroma },
            visions: &self.palette.visions,
        };
        shades.build()
    }
}

impl Shades<'_> {
    /// The colours, lightest first.
    pub fn build(&self) -> Found<Vec<Colour>> {
        let searched = [1.0, 0.6, 0.3].into_iter().find_map(|boldness| self.descend(boldness));
        Found::or_else(searched, || self.fallback())
    }

    fn descend(&self, boldness: f64) -> Option<Vec<Colour>> {
        let steps = (self.count - 1) as f64;
        let mut drop = self.difference * LIGHTNESS_PER_UNIT;
        let span = steps * drop / boldness.sqrt();
        let top = (self.lightness + span / 2.0).max(DARKEST_WANTED + span).min(LIGHTEST);
        // The level's own hue falls where it looks best.
        let anchor = ((top - self.tone.best_lightness()) / drop).clamp(0.0, steps);
        let tone = |index: usize| {
            let zigzag = if index.is_multiple_of(2) { self.zigzag } else { -self.zigzag };
            let turn = self.tone.shading_turn() * self.turn * (index as f64 - anchor);
            let chroma = ((self.tone.chroma + zigzag) * boldness.sqrt()).max(0.01);
            Tone { chroma, ..self.tone.turned(turn * boldness) }
        };
        let mut last = self.shade(tone(0), top);
        let mut colours = Vec::with_capacity(self.count);
        colours.push(last.colour);
        for index in 1..self.count {
            let next = self.step(&last, tone(index), drop)?;
            (drop, last) = (last.lightness - next.lightness, next);
            colours.push(last.colour);
        }
        Some(colours)
    }

    /// The nearest shade found below `last` that is far enough from it.
    fn step(&self, last: &Shade, tone: Tone, mut drop: f64) -> Option<Shade> {
        let mut best: Option<(f64, Shade)> = None;
        for _ in 0..TRIES_PER_STEP {
            let next = self.shade(tone, (last.lightness - drop).max(DARKEST));
            let share = self.gap(last, &next) / self.difference;
            if (1.0..=1.0 + SLACK).contains(&share) {
                return Some(next);
            }
            if share >= 1.0 && best.is_none_or(|(least, _)| share < least) {
                best = Some((share, next));
            }
            drop *= (1.0 + SLACK / 2.0) / share.clamp(0.5, 2.0);
        }
        best.map(|(_, shade)| shade)
    }

    /// Goes down one muted hue in small steps, taking each colour that is far enough.
    fn fallback(&self) -> Vec<Colour> {
        let shade = |step: u32| self.shade(self.tone.muted(), LIGHTEST - 0.003 * f64::from(step));
        let mut last = shade(0);
        let mut colours = vec![last.colour];
        for next in (1..=300).map(shade) {
            if self.gap(&last, &next) >= self.difference {
                last = next;
                colours.push(last.colour);
            }
            if colours.len() == self.count {
                break;
            }
        }
        colours
    }

    fn shade(&self, tone: Tone, lightness: f64) -> Shade {
        let (colour, mut seen) = (tone.at(lightness), [Lab::default(); 4]);
        for (lab, &vision) in seen.iter_mut().zip(self.visions) {
            *lab = colour.lab(vision);
        }
        Shade { lightness, colour, seen }
    }

    /// The step as the vision that sees least of it has it, marked down if too little is lightness.
    fn gap(&self, upper: &Shade, lower: &Shade) -> f64 {
        let pairs = upper.seen.iter().zip(&lower.seen).take(self.visions.len());
        pairs.fold(f64::INFINITY, |least, (&upper, &lower)| {
            let darkening = lower.lightness_difference(upper);
            if darkening >= least {
                return least;
            }
            least.min(darkening / LIGHTNESS_SHARE).min(upper.difference(lower))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fallback_has_room_for_the_longest_runs_and_keeps_its_hue() {
        for (hue, count) in (0..360).flat_map(|hue| [2, 3, 5, 8, 12].map(|count| (hue, count))) {
            let tone = Tone { hue: hue.into(), chroma: 0.3 };
            let difference = (MAX_TOTAL_DIFFERENCE / (count - 1) as f64).min(WIDEST_STEP);
            let shades = Shades {
                count,
                difference,
                tone,
                lightness: 0.5,
                turn: 0.0,
                zigzag: 0.0,
                visions: &Vision::ALL,
            };
            let colours = shades.fallback();
            assert_eq!(colours.len(), count, "hue {hue}");
            for (index, vision) in (1..count).flat_map(|at| Vision::ALL.map(|vision| (at, vision)))
            {
                let apart = |other: &Colour| other.difference(colours[index], vision) >= difference;
                assert!(colours[..index].iter().all(apart), "hue {hue}, {vision}");
            }
            let crate::colour::Oklab([_, a, b]) = colours[1].into();
            let off = (libm::atan2(b, a).to_degrees() - tone.hue + 540.0) % 360.0 - 180.0;
            assert!(off.abs() < 8.0, "hue {hue} moved by {off}");
        }
    }
}
