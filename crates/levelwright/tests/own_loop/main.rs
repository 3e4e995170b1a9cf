//! A game's own loop in plain floats, written from docs/own-physics.md.
//!
//! It takes levels as JSON, and nothing else of the library moves or steers its player.

mod curious;
mod game;
mod level;
mod steady;

use levelwright::Rules;
use levelwright::tower::{Input, Tower};

use curious::{Attempt, Mechanics};
use game::Run;
use level::Level;

const EVERYTHING: &str = include_str!("everything.toml");

fn tower(rules: &str) -> Tower {
    Tower::new(Rules::from_toml(rules).unwrap(), "own loop").unwrap()
}

/// A level and the next.
fn two_levels(tower: &Tower, first: u64) -> Level {
    let json = |level| serde_json::to_string(&tower.level(level).unwrap()).unwrap();
    Level::stack((first..first + 2).map(|level| serde_json::from_str(&json(level)).unwrap()))
}

#[track_caller]
fn climb(rules: &str) {
    for first in [1, 500] {
        let level = two_levels(&tower(rules), first);
        let mut run = Run::start(&level);
        while run.y < level.platforms.last().unwrap().y {
            run = steady::best_hop(&run)
                .unwrap_or_else(|| panic!("stuck at {} from level {first}", run.y));
        }
    }
}

/// Climbs each level into the next, and gives all that was met on the way.
#[track_caller]
fn explore(rules: &str, levels: impl Iterator<Item = u64>) -> Mechanics {
    let (tower, mut met, mut agreements) = (tower(rules), Mechanics::new(), Vec::new());
    for first in levels {
        let (level, goal) = (two_levels(&tower, first), tower.level(first).unwrap().height as f32);
        let attempt = curious::climb(&level, goal)
            .unwrap_or_else(|y| panic!("stuck at {y} in level {first}"));
        agreements.push(library_agrees(&tower, first, &attempt));
        met.extend(attempt.met);
    }
    // Floats can land a tick apart, after which the same inputs make another run.
    assert!(
        agreements.iter().filter(|&&it| it).count() * 4 >= agreements.len() * 3,
        "{agreements:?}"
    );
    met
}

/// Whether the same inputs end in the same place in the library, which shows that the page is true.
fn library_agrees(tower: &Tower, first: u64, Attempt { run, inputs, .. }: &Attempt<'_>) -> bool {
    let mut climb = tower.climb(first).unwrap();
    let events = inputs.iter().map(|&game::Input { steer, jump, swap }| {
        climb.step(Input { tilt: 100 * steer as i32, jump, swap, ..Input::default() })
    });
    events.fold(None, |_, it| it.landed) == Some(run.landed.0.id)
}

#[track_caller]
fn assert_met(met: &Mechanics, wanted: &[&str]) {
    let missed = Vec::from_iter(wanted.iter().filter(|&it| !met.contains(it)));
    assert!(missed.is_empty(), "the player never met {missed:?}");
}

#[test]
fn every_mechanic_is_met_by_a_bouncer_and_by_a_button_jumper() {
    for jump in ["bounce", "button"] {
        let met = explore(&EVERYTHING.replace("\"bounce\"", &format!("{jump:?}")), 1..=12);
        assert_met(&met, &["launch", "boost", "stomp", "decoy", "blinking", "vertical motion"]);
        assert_met(&met, &["falling", "crossing", "walking", "piece"]);
    }
}

#[test]
fn the_game_in_the_docs_is_climbed() {
    let page =
        std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/own-physics.md"))
            .unwrap();
    climb(page.split("```").nth(1).unwrap().strip_prefix("toml").unwrap());
}

#[test]
fn the_built_in_tower_is_climbed() {
    climb("game = 'tower'");
}

#[test]
fn a_heavy_button_jumper_between_walls_is_climbed() {
    climb(
        "game = 'tower'\nworld = { width = 12, edges = 'walls' }\n[physics]\nticks_per_second = 30\ngravity = 20\n\
         fall_gravity = 30\nmax_fall_speed = 12\njump_speed = 13\nrun_speed = 9\nrun_acceleration = 45\njump = 'button'",
    );
}
