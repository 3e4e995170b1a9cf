//! What holds for each of `mouse`, `bouncer` and `climber`.

use levelwright::Rules;
use levelwright::tower::{BOUNCER, Bot, CLIMBER, Level, MOUSE, Tower};

use crate::{SLOW, clears, failures, share};

const ALL: [(&str, &str); 3] = [("mouse", MOUSE), ("bouncer", BOUNCER), ("climber", CLIMBER)];

pub fn load(rules: &str) -> Tower {
    Tower::new(Rules::from_toml(rules).unwrap(), 0).unwrap()
}

fn at_difficulty(rules: &str, difficulty: f64) -> Tower {
    load(&format!("{rules}\n[[revisions]]\nlevels = '1-'\ndifficulty = {difficulty}"))
}

fn first_levels(rules: &str) -> Vec<Level> {
    let tower = load(rules);
    Vec::from_iter((1..=20).map(|level| tower.level(level).unwrap()))
}

#[test]
fn their_levels_keep_the_guarantees_at_any_difficulty() {
    for (name, rules) in ALL {
        let ends = [0.0, 0.5, 1.0].map(|difficulty| at_difficulty(rules, difficulty));
        for (seed, tower) in (0_u64..).zip(ends.into_iter().chain([load(rules)])) {
            let tower = tower.with_seed(seed);
            for level in (1..=80).map(|level| tower.level(level).unwrap()) {
                assert_eq!(tower.verify(&level), [], "{name}");
            }
        }
    }
}

/// Over four levels from each of `firsts`, the average bot fails at most 5% at difficulty 0, and at least 60% at 1.
fn assert_ends_are_far_apart(rules: &str, firsts: &[u64]) {
    let [easy, hard] = [0.0, 1.0].map(|difficulty| at_difficulty(rules, difficulty));
    for first in firsts {
        let failure =
            |tower: &Tower, tries: u64| {
                share((0..tries).map(|seed| {
                    !clears(&tower.with_seed(seed), Bot::AVERAGE, first + seed % 4, seed)
                }))
            };
        let (easy, hard) = (failure(&easy, 240), failure(&hard, 80));
        assert!(easy <= 0.05 && hard >= 0.6, "from level {first}: {easy} to {hard}");
    }
}

#[test]
fn the_ends_of_mouse_are_far_apart_in_every_zone() {
    assert_ends_are_far_apart(MOUSE, &[1, 20, 38, 52, 65, 1_000]);
}

#[test]
fn the_ends_of_bouncer_are_far_apart_in_every_zone() {
    assert_ends_are_far_apart(BOUNCER, &[1, 21, 38, 1_000]);
}

#[test]
fn the_ends_of_climber_are_far_apart_in_every_zone() {
    assert_ends_are_far_apart(CLIMBER, &[1, 21, 38, 1_000]);
}

#[test]
fn a_bot_that_only_takes_time_to_react_clears_nearly_all() {
    for (name, rules) in ALL {
        let lost = failures(&load(rules), SLOW, 1, 80);
        assert!(lost <= 2, "{name}: {lost}");
    }
}

#[test]
fn bouncer_has_springs_decoys_a_jetpack_and_enemies_to_stomp() {
    let levels = first_levels(BOUNCER);
    let platforms = || levels.iter().flat_map(|it| &it.platforms);
    assert!(platforms().any(|it| it.launch_speed.is_some()) && platforms().any(|it| it.decoy));
    assert!(levels.iter().flat_map(|it| &it.pickups).any(|it| it.boost.is_some()));
    assert!(levels.iter().flat_map(|it| &it.enemies).any(|it| it.stomp_speed.is_some()));
}

#[test]
fn climber_has_lifts_platforms_that_blink_and_enemies_that_walk() {
    let levels = first_levels(CLIMBER);
    let platforms = || levels.iter().flat_map(|it| &it.platforms);
    assert!(platforms().any(|it| it.vertical_motion.is_some()));
    assert!(platforms().any(|it| it.blinking.is_some()));
    assert!(levels.iter().flat_map(|it| &it.enemies).any(|it| it.walks));
}
