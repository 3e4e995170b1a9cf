//! Generator 2 gives what the rules ask for, or refuses them with the numbers.

use levelwright::tower::{Level, Method, PlatformKind};

use crate::{tower, try_tower};

const NARROW: &str =
    "physics = { ticks_per_second = 50, gravity = 9.81, jump_speed = 7, run_speed = 5 }
    world = { width = 5.6, view_height = 10 }
    player = { width = 1, height = 1 }";

/// It takes two thirds of a second to get to top speed, which a jump barely lasts.
const SLUGGISH: &str =
    "physics = { gravity = 3528, jump_speed = 1200, run_speed = 1200, run_acceleration = 1800 }
    world = { width = 600, view_height = 800 }
    player = { width = 25, height = 35 }
    platform = { width = 100, height = 10 }";

fn levels(rules: &str) -> Vec<Level> {
    let tower = tower(&format!("generator = 2\n{rules}"));
    (201..=400).map(|number| tower.level(number).unwrap()).collect()
}

fn refusal(rules: &str) -> String {
    try_tower(&format!("generator = 2\n{rules}")).map(|_| ()).unwrap_err().to_string()
}

#[track_caller]
fn assert_within_a_fifth(part: usize, whole: usize, asked: f64) {
    let found = part as f64 / whole as f64;
    assert!((0.8 * asked..1.2 * asked).contains(&found), "{found} for {asked}");
}

#[test]
fn a_narrow_world_gets_its_enemies() {
    for rules in [NARROW.to_owned(), format!("{NARROW}\nspawn.enemy_chance = 0.18")] {
        let levels = levels(&rules);
        let platforms = levels.iter().map(|it| it.platforms.len()).sum();
        assert_within_a_fifth(levels.iter().map(|it| it.enemies.len()).sum(), platforms, 0.18);
    }
}

#[test]
fn one_layer_gets_each_method_and_its_forks() {
    let levels = levels(
        "spawn.fork_chance = 0.5\nspawn.weights = { single = 1, pair = 1, run = 1, falling = 1, moving = 1 }",
    );
    let spawns = Vec::from_iter(
        levels.iter().flat_map(|it| it.platforms[1..].chunk_by(|a, b| a.spawn == b.spawn)),
    );
    for method in Method::ALL {
        assert_within_a_fifth(
            spawns.iter().filter(|it| it[0].method == method).count(),
            spawns.len(),
            0.2,
        );
    }
    let may_fork = spawns.iter().filter(|it| it[0].kind != PlatformKind::Static);
    assert_within_a_fifth(
        may_fork.clone().filter(|it| it.len() == 2).count(),
        may_fork.count(),
        0.5,
    );
}

#[test]
fn a_longer_patrol_is_never_a_shorter_one() {
    let patrols = [1, 3, 9].map(|travel| {
        let levels = levels(&format!(
            "spawn.enemy_chance = 0.2\nenemies = [{{ name = 'bat', travel = {travel} }}]"
        ));
        let motions = Vec::from_iter(
            levels.iter().flat_map(|it| &it.enemies).map(|it| it.motion.expect("it moves")),
        );
        motions.iter().map(|it| it.to_x - it.from_x).sum::<f64>() / motions.len() as f64
    });
    assert!(patrols[0] > 0.9 && patrols[1] > 1.5 && patrols[2] >= patrols[1], "{patrols:?}");
}

#[test]
fn a_rise_can_be_a_length() {
    let levels = levels(&format!("{SLUGGISH}\nspawn.rise = {{ min = 10, max = 175 }}"));
    // The first rise of a level leaves the join its free air.
    let rises =
        levels.iter().flat_map(|it| it.platforms[1..].windows(2)).map(|it| it[1].y - it[0].y);
    let mut rises = Vec::from_iter(rises.filter(|&rise| rise > 0.0));
    rises.sort_by(f64::total_cmp);
    for (quarter, expected) in [10.0, 51.25, 92.5, 133.75, 175.0].into_iter().enumerate() {
        assert!((rises[(rises.len() - 1) * quarter / 4] - expected).abs() < 4.0, "{quarter}");
    }
}

#[test]
fn what_does_not_fit_is_refused_with_the_numbers() {
    let rise = refusal(&format!("{SLUGGISH}\nspawn.rise = 210"));
    assert!(rise.contains("`spawn.rise` is 210") && rise.contains("from 10 to 175"), "{rise}");
    let enemies = refusal(&format!("{NARROW}\nspawn.enemy_chance = 0.5\nplatform.width = 4"));
    assert!(
        enemies.contains("`spawn.enemy_chance` asks for") && enemies.contains("5.6 wide"),
        "{enemies}"
    );
    let pairs = refusal(&format!("{NARROW}\nspawn.weights.pair = 30\nplatform.width = 3"));
    assert!(
        pairs.contains("`spawn.weights.pair` asks for") && pairs.contains("only 0 fit"),
        "{pairs}"
    );
}

#[test]
fn a_stick_serves_platforms_that_keys_would_overshoot() {
    let narrow =
        "platform.width = 0.3\nplayer.width = 0.3\nphysics.run_speed = 8\nworld.width = 10";
    assert!(refusal(narrow).contains("analogue"));
    let tower = tower(&format!("generator = 2\n{narrow}\nphysics.steering = 'analogue'"));
    assert!((1..=20).all(|number| tower.verify(&tower.level(number).unwrap()).is_empty()));
    assert!(tower.replay(&tower.solve("1-20".parse().unwrap()).unwrap()).unwrap().cleared);
}
