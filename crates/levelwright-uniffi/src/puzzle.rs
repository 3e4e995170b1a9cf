//! Puzzles with their fields inside the variants, so that each becomes one sealed class.

use std::collections::HashMap;

use levelwright::adventure::{self, Gradient, Match, Mix, OddOneOut, Own, Value, WhichOne};
use levelwright::colour::Colour;

/// What the player has to do.
#[derive(uniffi::Enum)]
pub enum Puzzle {
    /// Blend the sources to reach the target. Each has a slider from 0 to `steps`.
    Mix {
        sources: Vec<Colour>,
        target: Colour,
        pass_score: u32,
        /// The points lost for each unit of CIEDE2000.
        penalty: f64,
        steps: u32,
        start: Vec<u32>,
        solution: Vec<u32>,
    },
    /// Reach the target with hue (0 to `hueSteps`), saturation and value (0 to `steps`).
    Match {
        target: Colour,
        pass_score: u32,
        /// The points lost for each unit of CIEDE2000.
        penalty: f64,
        /// The time limit of a Rush.
        seconds: Option<u32>,
        hue_steps: u32,
        steps: u32,
        start: Vec<u32>,
        solution: Vec<u32>,
    },
    /// Find the one tile that differs. They run row by row.
    OddOneOut { tiles: Vec<Colour>, columns: u32, answer: u32 },
    /// Put the tiles in order. Those whose indices are in `fixed` cannot move.
    Gradient { tiles: Vec<Colour>, solution: Vec<Colour>, fixed: Vec<u32> },
    /// Pick the target among the options.
    WhichOne { target: Colour, options: Vec<Colour>, answer: u32 },
    /// A mode of your own, which your game draws and judges.
    Own { parameters: HashMap<String, Value> },
}

impl From<adventure::Puzzle> for Puzzle {
    fn from(puzzle: adventure::Puzzle) -> Self {
        use adventure::Puzzle as Given;
        match puzzle {
            Given::Mix(Mix {
                sources,
                target,
                pass_score,
                penalty,
                steps,
                start,
                solution,
                ..
            }) => Self::Mix { sources, target, pass_score, penalty, steps, start, solution },
            Given::Match(it) => {
                let Match {
                    target,
                    pass_score,
                    penalty,
                    seconds,
                    hue_steps,
                    steps,
                    start,
                    solution,
                    ..
                } = it;
                Self::Match {
                    target,
                    pass_score,
                    penalty,
                    seconds,
                    hue_steps,
                    steps,
                    start,
                    solution,
                }
            }
            Given::OddOneOut(OddOneOut { tiles, columns, answer, .. }) => {
                Self::OddOneOut { tiles, columns, answer }
            }
            Given::Gradient(Gradient { tiles, solution, fixed, .. }) => {
                Self::Gradient { tiles, solution, fixed }
            }
            Given::WhichOne(WhichOne { target, options, answer, .. }) => {
                Self::WhichOne { target, options, answer }
            }
            Given::Own(Own { parameters, .. }) => {
                Self::Own { parameters: parameters.into_iter().collect() }
            }
        }
    }
}
