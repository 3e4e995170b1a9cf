//! The five puzzles as plain data.

use serde::{Deserialize, Serialize};

use crate::colour::{Colour, Vision};
use crate::rounds::Own;

/// A round's puzzle. In JSON, `kind` says which.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Puzzle {
    /// Blend source colours to reach a target.
    Mix(Mix),
    /// Reach a target with hue, saturation and value.
    Match(Match),
    /// Find the one tile that differs.
    OddOneOut(OddOneOut),
    /// Put a strip of tiles back in order.
    Gradient(Gradient),
    /// Pick the target among close decoys.
    WhichOne(WhichOne),
    /// A mode of your own, which your game draws and judges.
    Own(Own),
}

/// One slider for each source. The blend is their mean in Oklab, weighted by the positions.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Mix {
    /// The colours to blend.
    pub sources: Vec<Colour>,
    /// The colour to reach.
    pub target: Colour,
    /// The lowest score that passes.
    pub pass_score: u32,
    /// The points lost for each unit of CIEDE2000.
    pub penalty: f64,
    /// Each slider takes the whole positions from 0 to this.
    pub steps: u32,
    /// Where the sliders start.
    pub start: Vec<u32>,
    /// Positions that give the target.
    pub solution: Vec<u32>,
}

/// Three sliders: hue, saturation and value.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Match {
    /// The colour to reach.
    pub target: Colour,
    /// The lowest score that passes.
    pub pass_score: u32,
    /// The points lost for each unit of CIEDE2000.
    pub penalty: f64,
    /// The time limit of a Rush.
    pub seconds: Option<u32>,
    /// The hue slider takes the whole positions from 0 to this, for one turn from red to red.
    pub hue_steps: u32,
    /// The other two take the whole positions from 0 to this.
    pub steps: u32,
    /// Where the sliders start.
    pub start: Vec<u32>,
    /// Positions that give the target.
    pub solution: Vec<u32>,
}

/// A square grid in which all tiles but one have the same colour.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct OddOneOut {
    /// The tiles, row by row.
    pub tiles: Vec<Colour>,
    /// How many tiles are in a row.
    pub columns: u32,
    /// The index of the odd tile.
    pub answer: u32,
}

/// A shuffled strip whose right order runs from light to dark, or from dark to light.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Gradient {
    /// The tiles as they are dealt.
    pub tiles: Vec<Colour>,
    /// The same colours in order.
    pub solution: Vec<Colour>,
    /// The indices of the tiles that are in place and cannot move.
    pub fixed: Vec<u32>,
}

/// A target, and options of which exactly one is that colour.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct WhichOne {
    /// The colour to find.
    pub target: Colour,
    /// The target and its decoys.
    pub options: Vec<Colour>,
    /// The index of the target among the options.
    pub answer: u32,
}

impl Puzzle {
    /// A picture of how the puzzle looks with this vision. Play the original, not this.
    #[must_use]
    pub fn seen_with(&self, vision: Vision) -> Self {
        let mut preview = self.clone();
        let (first, second): (&mut [Colour], &mut [Colour]) = match &mut preview {
            Self::Mix(mix) => (&mut mix.sources, std::slice::from_mut(&mut mix.target)),
            Self::Match(matching) => (&mut [], std::slice::from_mut(&mut matching.target)),
            Self::OddOneOut(grid) => (&mut grid.tiles, &mut []),
            Self::Gradient(strip) => (&mut strip.tiles, &mut strip.solution),
            Self::WhichOne(pick) => (&mut pick.options, std::slice::from_mut(&mut pick.target)),
            Self::Own(_) => (&mut [], &mut []),
        };
        for colour in first.iter_mut().chain(second) {
            *colour = colour.seen_with(vision);
        }
        preview
    }
}
