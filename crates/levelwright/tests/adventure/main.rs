//! The adventure, through its public API.

mod attempts;
mod bots;
mod colour;
mod guarantees;
mod own_modes;
mod progression;
mod random_rules;
mod rules;
mod verifier;

use levelwright::Rules;
use levelwright::adventure::{Adventure, AdventureLevel};

const MODES: [&str; 5] = ["mix", "match", "odd_one_out", "gradient", "which_one"];
const TIERS: [&str; 3] = ["easy", "medium", "hard"];

fn load(keys: &str) -> levelwright::Result<Adventure> {
    Adventure::new(Rules::from_toml(&format!("game = \"adventure\"\n{keys}"))?, 0)
}

fn adventure(keys: &str) -> Adventure {
    load(keys).unwrap_or_else(|error| panic!("{error}"))
}

/// The built-in rules, held to one mode and tier.
fn branch(mode: &str, tier: &str) -> Adventure {
    adventure(&format!("force_mode = {mode:?}\nforce_tier = {tier:?}"))
}

fn levels(adventure: &Adventure, numbers: impl IntoIterator<Item = u64>) -> Vec<AdventureLevel> {
    numbers.into_iter().map(|number| adventure.level(number).unwrap()).collect()
}

/// The puzzle of a level whose kind is known.
macro_rules! puzzle {
    ($kind:ident in $puzzle:expr) => {
        match $puzzle {
            levelwright::adventure::Puzzle::$kind(puzzle) => puzzle,
            other => panic!("{other:?} is not a {}", stringify!($kind)),
        }
    };
}
use puzzle;
