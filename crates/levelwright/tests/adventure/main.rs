//! The adventure, through its public API.

mod attempts;
mod bots;
mod colour;
mod colours;
mod guarantees;
mod own_modes;
mod pacing;
mod pacing_properties;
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

fn paced(keys: &str) -> Adventure {
    adventure(&format!("generator = 2\n{keys}"))
}

/// The most equal items in a row.
fn longest_run<T: PartialEq>(items: &[T]) -> usize {
    items.chunk_by(|a, b| a == b).map(<[T]>::len).max().unwrap_or(0)
}

/// The most items in a row that are not this one.
fn longest_absence<T: PartialEq>(items: &[T], item: &T) -> usize {
    items.split(|it| it == item).map(<[T]>::len).max().unwrap_or(0)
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
