//! What an adventure level holds.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use crate::colour::{Colour, Vision};

/// The content of one level.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Round {
    /// `mix`, `match`, `odd_one_out`, `gradient`, `which_one`, or a mode of your own.
    pub mode: String,
    /// The mode's variant, such as `rush`, if one was drawn.
    pub variant: Option<String>,
    /// `easy`, `medium`, `hard`, or a tier of your own.
    pub tier: String,
    /// What the first clear pays. A replay pays half.
    pub coins: u32,
    /// What the player has to do.
    pub puzzle: Puzzle,
}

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

/// The resolved parameters of a mode of your own.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Own {
    /// By name, as the rules spell it.
    pub parameters: BTreeMap<String, Value>,
}

/// The value of one parameter at one level.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "ParameterValue"))]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum), uniffi(name = "ParameterValue"))]
#[serde(untagged)]
pub enum Value {
    /// Yes or no.
    Boolean(bool),
    /// A whole number.
    Integer(i64),
    /// A number, to six decimal places.
    Number(f64),
    /// The name that a weighted choice drew.
    Choice(String),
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

impl Own {
    /// A `number` or `integer` parameter.
    pub fn number(&self, name: &str) -> Option<f64> {
        match *self.parameters.get(name)? {
            Value::Number(number) => Some(number),
            Value::Integer(integer) => Some(integer as f64),
            _ => None,
        }
    }

    /// An `integer` parameter.
    pub fn integer(&self, name: &str) -> Option<i64> {
        let Value::Integer(integer) = self.parameters.get(name)? else { return None };
        Some(*integer)
    }

    /// A `boolean` parameter.
    pub fn boolean(&self, name: &str) -> Option<bool> {
        let Value::Boolean(boolean) = self.parameters.get(name)? else { return None };
        Some(*boolean)
    }

    /// A `choice` parameter.
    pub fn choice(&self, name: &str) -> Option<&str> {
        let Value::Choice(choice) = self.parameters.get(name)? else { return None };
        Some(choice)
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Boolean(value) => value.fmt(f),
            Self::Integer(value) => value.fmt(f),
            Self::Number(value) => value.fmt(f),
            Self::Choice(value) => value.fmt(f),
        }
    }
}
