//! The tower, through its public API.

mod advice;
mod as_written;
mod broken_leaps;
mod broken_levels;
mod broken_mechanics;
mod checkpoints;
mod jumpers;
mod movement;
mod own_kinds;
mod per_tick;
mod pieces;
mod recordings;
mod rules;
mod simulation;
mod stream;
mod tilt;
mod variety;

use levelwright::tower::Tower;
use levelwright::{Result, Rules};

/// `rules` is everything after the `game` line, which is line 1.
fn try_tower(rules: &str) -> Result<Tower> {
    Tower::new(Rules::from_toml(&format!("game = 'tower'\n{rules}"))?, 7)
}

fn tower(rules: &str) -> Tower {
    try_tower(rules).unwrap()
}

/// Rules in which every spawn uses one method.
fn only(method: &str) -> String {
    let weight = |name| format!("spawn.weights.{name} = {}\n", u8::from(name == method));
    ["single", "pair", "run", "falling", "moving"].map(weight).concat()
}
