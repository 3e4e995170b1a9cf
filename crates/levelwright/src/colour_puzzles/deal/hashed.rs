//! What the rules hash in a generator 1 adventure id covers of a colour puzzle.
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
enum HashedRecipe {
    Mix {
        sources: Dial,
        pass_mark: HashedPassMark,
        hue_separation: Dial,
        lightness_separation: Dial,
        steps: Dial,
        palette: HashedPalette,
    },
    Match {
        pass_mark: HashedPassMark,
        hue_steps: Dial,
        steps: Dial,
        seconds: Option<Dial>,
        palette: HashedPalette,
    },
    OddOneOut {
        columns: Dial,
        colours: HashedLookalikes,
    },
    Gradient {
        tiles: Dial,
        fixed: Dial,
        difference: Dial,
        hue_travel: Dial,
        palette: HashedPalette,
    },
    WhichOne {
        options: Dial,
        colours: HashedLookalikes,
    },
}

#[derive(Serialize)]
struct HashedPassMark {
    pass_score: Dial,
    penalty: Dial,
}

#[derive(Serialize)]
struct HashedLookalikes {
    difference: Dial,
    tint: Dial,
    palette: HashedPalette,
}

#[derive(Serialize)]
struct HashedPalette {
    hue: Dial,
    chroma: Dial,
    visions: Vec<&'static str>,
}

pub(crate) fn hashed(recipe: &PuzzleRecipe) -> impl Serialize {
    match *recipe {
        PuzzleRecipe::Mix(mix::Recipe {
            sources,
            ref pass_mark,
            hue_separation,
            lightness_separation,
            steps,
            ref palette,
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
        PuzzleRecipe::Match(matching::Recipe {
            ref pass_mark,
            hue_steps,
            steps,
            seconds,
            ref palette,
        }) => {
            let (pass_mark, palette) = (pass_mark.into(), palette.into());
            HashedRecipe::Match { pass_mark, hue_steps, steps, seconds, palette }
        }
        PuzzleRecipe::OddOneOut(odd_one_out::Recipe { columns, ref colours }) => {
            HashedRecipe::OddOneOut { columns, colours: colours.into() }
        }
        PuzzleRecipe::Gradient(gradient::Recipe {
            tiles,
            fixed,
            difference,
            hue_travel,
            ref palette,
        }) => {
            HashedRecipe::Gradient { tiles, fixed, difference, hue_travel, palette: palette.into() }
        }
        PuzzleRecipe::WhichOne(which_one::Recipe { options, ref colours }) => {
            HashedRecipe::WhichOne { options, colours: colours.into() }
        }
    }
}

impl From<&PassMark> for HashedPassMark {
    fn from(&PassMark { pass_score, penalty }: &PassMark) -> Self {
        Self { pass_score, penalty }
    }
}

impl From<&Lookalikes> for HashedLookalikes {
    fn from(&Lookalikes { difference, tint, ref palette }: &Lookalikes) -> Self {
        Self { difference, tint, palette: palette.into() }
    }
}

impl From<&Palette> for HashedPalette {
    fn from(&Palette { hue, chroma, ref visions }: &Palette) -> Self {
        let name = |vision: &Vision| match vision {
            Vision::Normal => "normal",
            Vision::Protanopia => "protanopia",
            Vision::Deuteranopia => "deuteranopia",
            Vision::Tritanopia => "tritanopia",
        };
        Self { hue, chroma, visions: visions.iter().map(name).collect() }
    }
}
