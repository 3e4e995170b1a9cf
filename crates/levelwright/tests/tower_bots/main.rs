//! The tower's bots, and the built-in rules as they play them.

mod built_ins;
mod mechanics;
mod mouse;
mod movement;

use levelwright::tower::{Bot, Climber, Events, Tower};
use levelwright::{Draws, Rules, Seed};

const FLAWLESS: Bot = Bot {
    reaction_seconds: 0.0,
    steering_seconds: 0.0,
    tracking: 0.0,
    swap_seconds: 0.0,
    missed_swaps: 0.0,
    fooled_by_decoys: 0.0,
};
/// It cannot start a long hop as it lands, so it has to line each one up.
const SLOW: Bot = Bot { reaction_seconds: 0.25, ..FLAWLESS };

const BUTTON: &str = "physics.jump = 'button'\n";
const STILL: &str = "spawn.weights = { single = 1, pair = 0, run = 0, falling = 0, moving = 0 }\n";

fn tower(rules: &[&str]) -> Tower {
    let rules = format!("game = 'tower'\ngenerator = 2\n{}", rules.concat());
    Tower::new(Rules::from_toml(&rules).unwrap(), 3).unwrap()
}

fn climber(tower: &Tower, bot: Bot, level: u64, luck: u64) -> Climber {
    bot.take(tower.climb(level).unwrap(), Draws::new(Seed::from(luck), level)).unwrap()
}

/// What happens on each tick of one try at a level, until it is cleared or lost, or for five minutes.
fn attempt(tower: &Tower, bot: Bot, level: u64, luck: u64) -> impl Iterator<Item = Events> + use<> {
    let (mut climber, mut is_over) = (climber(tower, bot, level, luck), false);
    (0..18_000).map_while(move |_| {
        let events = (!is_over).then(|| climber.step())?;
        is_over = events.new_level || events.ended.is_some();
        Some(events)
    })
}

fn clears(tower: &Tower, bot: Bot, level: u64, luck: u64) -> bool {
    attempt(tower, bot, level, luck).any(|it| it.new_level)
}

/// How many of `count` levels the bot fails to clear.
fn failures(tower: &Tower, bot: Bot, first: u64, count: u64) -> usize {
    (first..first + count).filter(|&level| !clears(tower, bot, level, 1)).count()
}

/// The share of some cases that are true.
fn share(cases: impl Iterator<Item = bool>) -> f64 {
    let cases = Vec::from_iter(cases);
    cases.iter().filter(|&&it| it).count() as f64 / cases.len() as f64
}
