//! What a screen shows of an attempt.

use serde::Serialize;

use super::puzzle::Puzzle;
use super::shape::MAX_SLIDERS;
use crate::colour::Colour;
use crate::rounds::puzzle_set::Play;
use crate::rounds::{Attempt, Outcome};

/// An attempt as it stands.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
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
#[non_exhaustive]
pub struct Slider {
    /// From 0 to `steps`.
    pub position: u32,
    /// The last position.
    pub steps: u32,
    /// The colour that each position would give, with the other sliders left where they are.
    pub track: Vec<Colour>,
}

impl Attempt<Puzzle> {
    /// All that a screen needs beside the level.
    pub fn view(&self) -> AttemptView {
        let (state, outcome) = (&self.state, self.outcome());
        let slider = |(index, &position): (usize, &u32)| {
            let steps = state.board.as_ref().map_or(0, |board| board.steps[index]);
            let track = (0..=steps).filter_map(|position| self.colour_with(index, position));
            Slider { position, steps, track: track.collect() }
        };
        AttemptView {
            sliders: state.positions.iter().enumerate().map(slider).collect(),
            colour: state.board.as_ref().map(|board| board.blend.colour(&state.positions)),
            tiles: state.tiles.clone(),
            score: outcome.map_or_else(|| self.level().puzzle.score(state), |it| it.score),
            seconds: self.seconds(),
            seconds_left: self.seconds_left(),
            outcome,
        }
    }

    /// The colour if one slider were moved.
    pub(crate) fn colour_with(&self, slider: usize, position: u32) -> Option<Colour> {
        let mut moved = [0; MAX_SLIDERS];
        let moved = &mut moved[..self.state.positions.len()];
        moved.copy_from_slice(&self.state.positions);
        moved[slider] = position;
        self.state.board.as_ref().map(|board| board.blend.colour(moved))
    }
}
