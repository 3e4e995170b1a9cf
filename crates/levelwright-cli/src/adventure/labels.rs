//! What the text and the contact sheet both say of a level.

use levelwright::adventure::{AdventureLevel, Puzzle};
use levelwright::colour::{Colour, Vision};

pub fn title(level: &AdventureLevel) -> String {
    match &level.variant {
        Some(variant) => format!("{} ({variant})", level.mode),
        None => level.mode.clone(),
    }
}

pub fn terms(level: &AdventureLevel) -> String {
    let (pass_score, seconds) = match &level.puzzle {
        Puzzle::Mix(mix) => (Some(mix.pass_score), None),
        Puzzle::Match(matching) => (Some(matching.pass_score), matching.seconds),
        _ => (None, None),
    };
    let pass = pass_score.map_or_else(String::new, |score| format!(", pass at {score}"));
    let limit = seconds.map_or_else(String::new, |seconds| format!(" in {seconds} s"));
    format!("{}, {} coins{pass}{limit}", level.tier, level.coins)
}

pub fn is_light(colour: Colour) -> bool {
    colour.lab(Vision::Normal).lightness > 52.0
}
