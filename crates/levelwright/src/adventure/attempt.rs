//! One try at a level: sliders, tile order and the timer.

use serde::{Deserialize, Serialize};

use super::sliders::Board;
use super::{AdventureLevel, Puzzle, shape};
use crate::colour::{Colour, Vision};
use crate::{Error, ErrorKind, Result};

/// The player's state in one try. It cannot be cloned, so it cannot be paid twice.
#[derive(Debug)]
pub struct Attempt {
    level: AdventureLevel,
    vision: Vision,
    /// `None` in a puzzle without sliders.
    board: Option<Board>,
    positions: Vec<u32>,
    tiles: Vec<Colour>,
    microseconds: u64,
    outcome: Option<Outcome>,
    pub(crate) settled: bool,
}

/// Something that the player does, or time that passes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[serde(tag = "kind", rename_all = "snake_case")]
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

/// How an attempt ended.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Outcome {
    /// Whether the level was cleared.
    pub passed: bool,
    /// From 0 to 100 in the built-in puzzles.
    pub score: u32,
    /// How long it took.
    pub seconds: f64,
    /// Whether a Rush ran out of time.
    pub timed_out: bool,
}

impl Attempt {
    /// Starts a level, to be scored as someone with this vision sees it.
    ///
    /// [`Progress::start`](super::Progress::start) does the same and refuses a locked level.
    pub fn new(level: AdventureLevel, vision: Vision) -> Result<Self> {
        shape::check(&level.puzzle).map_err(|(field, problem)| {
            Error::new(ErrorKind::Level, format!("in level {}, `{field}` {problem}", level.level))
        })?;
        Ok(Self::fresh(level, vision))
    }

    /// A fresh attempt at the same content.
    #[must_use]
    pub fn retry(&self) -> Self {
        Self::fresh(self.level.clone(), self.vision)
    }

    /// Applies an action, and gives the outcome once there is one. An error changes nothing.
    pub fn play(&mut self, action: Action) -> Result<Option<Outcome>> {
        match (action, &self.level.puzzle) {
            (Action::Wait { seconds }, _) => self.wait(seconds)?,
            _ if self.outcome.is_some() => return refuse("this attempt is over; retry it".into()),
            (Action::Slide { slider, position }, Puzzle::Mix(_) | Puzzle::Match(_)) => {
                let slider = within("slider", slider, self.positions.len())?;
                let steps = self.board.as_ref().map_or(0, |board| board.steps[slider]);
                within("position", position, steps as usize + 1)?;
                self.positions[slider] = position;
            }
            (Action::Swap { first, second }, Puzzle::Gradient(strip)) => {
                if let Some(tile) = strip.fixed.iter().find(|tile| [first, second].contains(tile)) {
                    return refuse(format!("tile {tile} is fixed"));
                }
                let tile = |index| within("tile", index, strip.tiles.len());
                self.tiles.swap(tile(first)?, tile(second)?);
            }
            (Action::Submit, Puzzle::Mix(mix)) => self.hand_in(mix.pass_score),
            (Action::Submit, Puzzle::Match(matching)) => self.hand_in(matching.pass_score),
            (Action::Submit, Puzzle::Gradient(_)) => self.hand_in(100),
            (Action::Pick { index }, Puzzle::OddOneOut(grid)) => self.pick(index, grid.answer)?,
            (Action::Pick { index }, Puzzle::WhichOne(pick)) => self.pick(index, pick.answer)?,
            (Action::Report { passed, score }, Puzzle::Own(_)) => self.end(passed, score),
            (_, puzzle) => {
                let takes = match puzzle {
                    Puzzle::Mix(_) | Puzzle::Match(_) => "`slide` and `submit`",
                    Puzzle::Gradient(_) => "`swap` and `submit`",
                    Puzzle::OddOneOut(_) | Puzzle::WhichOne(_) => "`pick`",
                    Puzzle::Own(_) => "`report`",
                };
                return refuse(format!("a level of `{}` takes {takes}", self.level.mode));
            }
        }
        Ok(self.outcome)
    }

    /// The level being played.
    pub fn level(&self) -> &AdventureLevel {
        &self.level
    }

    /// How it ended, or `None` while it runs.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// All that a screen needs beside the level.
    pub fn view(&self) -> AttemptView {
        let slider = |(index, &position): (usize, &u32)| {
            let steps = self.board.as_ref().map_or(0, |board| board.steps[index]);
            let track = (0..=steps).filter_map(|position| self.colour_with(index, position));
            Slider { position, steps, track: track.collect() }
        };
        AttemptView {
            sliders: self.positions.iter().enumerate().map(slider).collect(),
            colour: self.board.as_ref().map(|board| board.blend.colour(&self.positions)),
            tiles: self.tiles.clone(),
            score: self.outcome.map_or_else(|| self.score(), |outcome| outcome.score),
            seconds: self.seconds(),
            seconds_left: self.seconds_left(),
            outcome: self.outcome,
        }
    }

    /// The time left in a Rush. It is cheaper than a whole view, for a timer drawn every frame.
    pub fn seconds_left(&self) -> Option<f64> {
        self.limit().map(|limit| f64::from(limit) - self.seconds())
    }

    /// The colour if one slider were moved.
    pub(super) fn colour_with(&self, slider: usize, position: u32) -> Option<Colour> {
        let mut moved = [0; shape::MAX_SLIDERS];
        let moved = &mut moved[..self.positions.len()];
        moved.copy_from_slice(&self.positions);
        moved[slider] = position;
        self.board.as_ref().map(|board| board.blend.colour(moved))
    }

    fn fresh(level: AdventureLevel, vision: Vision) -> Self {
        let tiles = match &level.puzzle {
            Puzzle::OddOneOut(grid) => grid.tiles.clone(),
            Puzzle::Gradient(strip) => strip.tiles.clone(),
            Puzzle::WhichOne(pick) => pick.options.clone(),
            Puzzle::Mix(_) | Puzzle::Match(_) | Puzzle::Own(_) => Vec::new(),
        };
        let board = Board::of(&level.puzzle);
        let positions = board.as_ref().map_or_else(Vec::new, |board| board.start.clone());
        Self {
            level,
            vision,
            board,
            positions,
            tiles,
            microseconds: 0,
            outcome: None,
            settled: false,
        }
    }

    fn wait(&mut self, seconds: f64) -> Result<()> {
        if !(seconds >= 0.0 && seconds.is_finite()) {
            return refuse(format!("{seconds} seconds cannot pass; give 0 or more"));
        }
        if self.outcome.is_none() {
            let limit = self.limit().map(|limit| u64::from(limit) * 1_000_000);
            let now = self.microseconds.saturating_add((seconds * 1e6).round() as u64);
            self.microseconds = now.min(limit.unwrap_or(u64::MAX));
            if Some(self.microseconds) == limit {
                let (score, seconds) = (self.score(), self.seconds());
                self.outcome = Some(Outcome { passed: false, score, seconds, timed_out: true });
            }
        }
        Ok(())
    }

    fn pick(&mut self, index: u32, answer: u32) -> Result<()> {
        within("tile", index, self.tiles.len())?;
        self.end(index == answer, if index == answer { 100 } else { 0 });
        Ok(())
    }

    fn hand_in(&mut self, pass_score: u32) {
        let score = self.score();
        self.end(score >= pass_score, score);
    }

    fn end(&mut self, passed: bool, score: u32) {
        self.outcome = Some(Outcome { passed, score, seconds: self.seconds(), timed_out: false });
    }

    fn score(&self) -> u32 {
        if let Puzzle::Gradient(strip) = &self.level.puzzle {
            let loose = (0..self.tiles.len()).filter(|&at| !strip.fixed.contains(&(at as u32)));
            let placed = loose.clone().filter(|&at| self.tiles[at] == strip.solution[at]).count();
            return (100 * placed).checked_div(loose.count()).unwrap_or(100) as u32;
        }
        self.board.as_ref().map_or(0, |board| board.score(&self.positions, self.vision))
    }

    fn seconds(&self) -> f64 {
        self.microseconds as f64 / 1e6
    }

    fn limit(&self) -> Option<u32> {
        let Puzzle::Match(matching) = &self.level.puzzle else { return None };
        matching.seconds
    }
}

/// An attempt as it stands.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[non_exhaustive]
pub struct AttemptView {
    /// One for each source of a Mix, or hue, saturation and value for a Match.
    pub sliders: Vec<Slider>,
    /// The colour that the sliders give.
    pub colour: Option<Colour>,
    /// The tiles or options, in their present order.
    pub tiles: Vec<Colour>,
    /// The final score, or what handing in now would score. Showing it early gives the game away.
    pub score: u32,
    /// The time taken so far.
    pub seconds: f64,
    /// The time left in a Rush.
    pub seconds_left: Option<f64>,
    /// How it ended, once it has.
    pub outcome: Option<Outcome>,
}

/// One slider as it stands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record), uniffi(name = "SliderView"))]
#[non_exhaustive]
pub struct Slider {
    /// From 0 to `steps`.
    pub position: u32,
    /// The last position.
    pub steps: u32,
    /// The colour that each position would give, with the other sliders left where they are.
    pub track: Vec<Colour>,
}

fn within(what: &str, index: u32, length: usize) -> Result<usize> {
    if index as usize >= length {
        return refuse(format!("there is no {what} {index}; they run from 0 to {}", length - 1));
    }
    Ok(index as usize)
}

fn refuse<T>(message: String) -> Result<T> {
    Err(Error::new(ErrorKind::Answer, message))
}
