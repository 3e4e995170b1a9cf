//! The moves of the five puzzles, and their scores.

use serde::{Deserialize, Serialize};

use super::puzzle::Puzzle;
use super::shape;
use super::sliders::Board;
use crate::Result;
use crate::colour::{Colour, Vision};
use crate::rounds::attempt::refuse;
use crate::rounds::puzzle_set::{Flaw, Play};

/// Something that the player does, or time that passes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Action {
    /// Moves a slider of a Mix or a Match.
    Slide {
        /// Which slider, from 0.
        slider: u32,
        /// From 0 to the slider's `steps`.
        position: u32,
    },
    /// Swaps two tiles of a Gradient.
    Swap {
        /// One tile's index.
        first: u32,
        /// The other's.
        second: u32,
    },
    /// Hands in a Mix, a Match or a Gradient as it stands, which ends the attempt.
    Submit,
    /// Answers an Odd One Out or a Which One, which ends the attempt.
    Pick {
        /// The index of the tile or option.
        index: u32,
    },
    /// Ends an attempt at a mode of your own with your game's verdict.
    Report {
        /// Whether the player cleared it.
        passed: bool,
        /// On any scale where more is better.
        score: u32,
    },
    /// Lets time pass. A Rush fails when it reaches its limit. After the end this does nothing.
    Wait {
        /// The time since the last `Wait`.
        seconds: f64,
    },
}

/// Where the player has put the sliders or the tiles.
#[derive(Debug)]
pub struct Arrangement {
    vision: Vision,
    /// `None` in a puzzle without sliders.
    pub(super) board: Option<Board>,
    pub(super) positions: Vec<u32>,
    pub(super) tiles: Vec<Colour>,
}

impl Play for Puzzle {
    type Player = Vision;
    type State = Arrangement;
    type Action = Action;

    fn check_shape(&self) -> Result<(), Flaw> {
        shape::check(self)
    }

    fn start(&self, vision: Vision) -> Arrangement {
        let tiles = match self {
            Self::OddOneOut(grid) => grid.tiles.clone(),
            Self::Gradient(strip) => strip.tiles.clone(),
            Self::WhichOne(pick) => pick.options.clone(),
            Self::Mix(_) | Self::Match(_) | Self::Own(_) => Vec::new(),
        };
        let board = Board::of(self);
        let positions = board.as_ref().map_or_else(Vec::new, |board| board.start.clone());
        Arrangement { vision, board, positions, tiles }
    }

    fn seconds_waited(action: Action) -> Option<f64> {
        let Action::Wait { seconds } = action else { return None };
        Some(seconds)
    }

    fn apply(
        &self,
        state: &mut Arrangement,
        action: Action,
        mode: &str,
    ) -> Result<Option<(bool, u32)>> {
        let hand_in = |pass_score| {
            let score = self.score(state);
            Ok(Some((score >= pass_score, score)))
        };
        let pick = |index, answer| {
            within("tile", index, state.tiles.len())?;
            Ok(Some((index == answer, if index == answer { 100 } else { 0 })))
        };
        match (action, self) {
            (Action::Slide { slider, position }, Self::Mix(_) | Self::Match(_)) => {
                let slider = within("slider", slider, state.positions.len())?;
                let steps = state.board.as_ref().map_or(0, |board| board.steps[slider]);
                within("position", position, steps as usize + 1)?;
                state.positions[slider] = position;
                Ok(None)
            }
            (Action::Swap { first, second }, Self::Gradient(strip)) => {
                if let Some(tile) = strip.fixed.iter().find(|tile| [first, second].contains(tile)) {
                    return refuse(format!("tile {tile} is fixed"));
                }
                let tile = |index| within("tile", index, strip.tiles.len());
                state.tiles.swap(tile(first)?, tile(second)?);
                Ok(None)
            }
            (Action::Submit, Self::Mix(mix)) => hand_in(mix.pass_score),
            (Action::Submit, Self::Match(matching)) => hand_in(matching.pass_score),
            (Action::Submit, Self::Gradient(_)) => hand_in(100),
            (Action::Pick { index }, Self::OddOneOut(grid)) => pick(index, grid.answer),
            (Action::Pick { index }, Self::WhichOne(choice)) => pick(index, choice.answer),
            (Action::Report { passed, score }, Self::Own(_)) => Ok(Some((passed, score))),
            _ => {
                let takes = match self {
                    Self::Mix(_) | Self::Match(_) => "`slide` and `submit`",
                    Self::Gradient(_) => "`swap` and `submit`",
                    Self::OddOneOut(_) | Self::WhichOne(_) => "`pick`",
                    Self::Own(_) => "`report`",
                };
                refuse(format!("a level of `{mode}` takes {takes}"))
            }
        }
    }

    fn score(&self, state: &Arrangement) -> u32 {
        if let Self::Gradient(strip) = self {
            let loose = (0..state.tiles.len()).filter(|&at| !strip.fixed.contains(&(at as u32)));
            let placed = loose.clone().filter(|&at| state.tiles[at] == strip.solution[at]).count();
            return (100 * placed).checked_div(loose.count()).unwrap_or(100) as u32;
        }
        state.board.as_ref().map_or(0, |board| board.score(&state.positions, state.vision))
    }

    fn time_limit(&self) -> Option<u32> {
        let Self::Match(matching) = self else { return None };
        matching.seconds
    }
}

fn within(what: &str, index: u32, length: usize) -> Result<usize> {
    if index as usize >= length {
        return refuse(format!("there is no {what} {index}; they run from 0 to {}", length - 1));
    }
    Ok(index as usize)
}
