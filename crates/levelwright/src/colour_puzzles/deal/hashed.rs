//! What the rules hash in an adventure id covers of a colour puzzle.
//!
//! The hash is of these types' JSON, so **no name or value in them may ever change**. They are
//! copies, so that the working types can be renamed. Those are taken apart here without `..`, so a new
//! field does not compile until it is dealt with.

use serde::Serialize;

use super::palette::Palette;
use super::recipe::PuzzleRecipe;
use super::settings::PassMark;
use super::shades::Lookalikes;
use super::{gradient, matching, mix, odd_one_out, which_one};
use crate::Dial;
use crate::colour::Vision;

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum HashedRecipe<'a> {
    Mix {
        sources: &'a Dial,
        pass_mark: HashedPassMark<'a>,
        hue_separation: &'a Dial,
        lightness_separation: &'a Dial,
        steps: &'a Dial,
        palette: HashedPalette<'a>,
    },
    Match {
        pass_mark: HashedPassMark<'a>,
        hue_steps: &'a Dial,
        steps: &'a Dial,
        seconds: Option<&'a Dial>,
        palette: HashedPalette<'a>,
    },
    OddOneOut {
        columns: &'a Dial,
        colours: HashedLookalikes<'a>,
    },
    Gradient {
        tiles: &'a Dial,
        fixed: &'a Dial,
        difference: &'a Dial,
        hue_travel: &'a Dial,
        palette: HashedPalette<'a>,
    },
    WhichOne {
        options: &'a Dial,
        colours: HashedLookalikes<'a>,
    },
}

#[derive(Serialize)]
struct HashedPassMark<'a> {
    pass_score: &'a Dial,
    penalty: &'a Dial,
}

#[derive(Serialize)]
struct HashedLookalikes<'a> {
    difference: &'a Dial,
    tint: &'a Dial,
    palette: HashedPalette<'a>,
}

#[derive(Serialize)]
struct HashedPalette<'a> {
    hue: &'a Dial,
    chroma: &'a Dial,
    visions: Vec<&'static str>,
}

pub(crate) fn hashed(recipe: &PuzzleRecipe) -> impl Serialize {
    match recipe {
        PuzzleRecipe::Mix(mix::Recipe {
            sources,
            pass_mark,
            hue_separation,
            lightness_separation,
            steps,
            palette,
        }) => {
            let (pass_mark, palette) = (pass_mark.into(), palette.into());
            HashedRecipe::Mix {
                sources,
                pass_mark,
                hue_separation,
                lightness_separation,
                steps,
                palette,
            }
        }
        PuzzleRecipe::Match(matching::Recipe { pass_mark, hue_steps, steps, seconds, palette }) => {
            let (pass_mark, palette) = (pass_mark.into(), palette.into());
            HashedRecipe::Match { pass_mark, hue_steps, steps, seconds: seconds.as_ref(), palette }
        }
        PuzzleRecipe::OddOneOut(odd_one_out::Recipe { columns, colours }) => {
            HashedRecipe::OddOneOut { columns, colours: colours.into() }
        }
        PuzzleRecipe::Gradient(gradient::Recipe {
            tiles,
            fixed,
            difference,
            hue_travel,
            palette,
        }) => {
            HashedRecipe::Gradient { tiles, fixed, difference, hue_travel, palette: palette.into() }
        }
        PuzzleRecipe::WhichOne(which_one::Recipe { options, colours }) => {
            HashedRecipe::WhichOne { options, colours: colours.into() }
        }
    }
}

impl<'a> From<&'a PassMark> for HashedPassMark<'a> {
    fn from(PassMark { pass_score, penalty }: &'a PassMark) -> Self {
        Self { pass_score, penalty }
    }
}

impl<'a> From<&'a Lookalikes> for HashedLookalikes<'a> {
    fn from(Lookalikes { difference, tint, palette }: &'a Lookalikes) -> Self {
        Self { difference, tint, palette: palette.into() }
    }
}

impl<'a> From<&'a Palette> for HashedPalette<'a> {
    fn from(Palette { hue, chroma, visions }: &'a Palette) -> Self {
        let name = |vision: &Vision| match vision {
            Vision::Normal => "normal",
            Vision::Protanopia => "protanopia",
            Vision::Deuteranopia => "deuteranopia",
            Vision::Tritanopia => "tritanopia",
        };
        Self { hue, chroma, visions: visions.iter().map(name).collect() }
    }
}
