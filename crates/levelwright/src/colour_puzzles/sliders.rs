//! What Mix and Match share: the colour that sliders give, and its score.

use super::puzzle::Puzzle;
use crate::colour::{Colour, Hsv, Lab, Oklab, Vision};

/// A slider puzzle of either kind.
#[derive(Debug)]
pub(crate) struct Board {
    pub blend: Blend,
    /// The last position of each slider.
    pub steps: Vec<u32>,
    pub target: Colour,
    pub scoring: Scoring,
    pub start: Vec<u32>,
    pub solution: Vec<u32>,
}

/// How the sliders' positions become a colour.
#[derive(Debug)]
pub(crate) enum Blend {
    Sources(Vec<Oklab>),
    Hsv { hue_steps: u32, steps: u32 },
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Scoring {
    pub pass_score: u32,
    pub penalty: f64,
}

impl Board {
    pub fn of(puzzle: &Puzzle) -> Option<Self> {
        match puzzle {
            Puzzle::Mix(mix) => Some(Self {
                blend: Blend::of_sources(&mix.sources),
                steps: vec![mix.steps; mix.sources.len()],
                target: mix.target,
                scoring: Scoring { pass_score: mix.pass_score, penalty: mix.penalty },
                start: mix.start.clone(),
                solution: mix.solution.clone(),
            }),
            Puzzle::Match(matching) => Some(Self {
                blend: Blend::Hsv { hue_steps: matching.hue_steps, steps: matching.steps },
                steps: vec![matching.hue_steps, matching.steps, matching.steps],
                target: matching.target,
                scoring: Scoring { pass_score: matching.pass_score, penalty: matching.penalty },
                start: matching.start.clone(),
                solution: matching.solution.clone(),
            }),
            _ => None,
        }
    }

    pub fn score(&self, positions: &[u32], vision: Vision) -> u32 {
        self.scoring.score(self.blend.colour(positions).lab(vision), self.target.lab(vision))
    }
}

impl Blend {
    /// The most combinations of positions, so that the verifier can try them all.
    pub const MAX_POSITIONS: u64 = 4_200_000;

    pub fn of_sources(sources: &[Colour]) -> Self {
        Self::Sources(sources.iter().map(|&source| source.into()).collect())
    }

    pub fn colour(&self, positions: &[u32]) -> Colour {
        match *self {
            Self::Sources(ref sources) => {
                // With every slider at 0 the parts are still equal.
                let least = u32::from(positions.iter().all(|&position| position == 0));
                let parts = positions.iter().map(|&position| f64::from(position.max(least)));
                let (mut sum, mut total) = ([0.0; 3], 0.0);
                for (Oklab(source), part) in sources.iter().zip(parts) {
                    sum = [0, 1, 2].map(|axis| sum[axis] + source[axis] * part);
                    total += part;
                }
                Oklab(sum.map(|axis| axis / total)).into()
            }
            Self::Hsv { hue_steps, steps } => {
                let share = |slider: usize, steps| f64::from(positions[slider]) / f64::from(steps);
                Hsv([share(0, hue_steps), share(1, steps), share(2, steps)]).into()
            }
        }
    }
}

impl Scoring {
    /// Rounds down, so that a score passes only when the unrounded one would.
    pub fn score(self, colour: Lab, target: Lab) -> u32 {
        (100.0 - self.penalty * colour.difference(target)) as u32
    }

    /// The largest difference that passes.
    pub fn tolerance(self) -> f64 {
        (100.0 - f64::from(self.pass_score)) / self.penalty
    }
}
