//! The built-in tower is worth playing, and its shares are those that the rules ask for.

use std::collections::BTreeSet;

use levelwright::tower::{Layer, Level, Method, Platform, Tower};

use crate::{only, tower};

/// One level under many seeds.
fn samples(tower: &Tower, level: u64) -> Vec<Level> {
    (0..600).map(|seed| tower.with_seed(seed).level(level).unwrap()).collect()
}

fn share<T>(items: impl IntoIterator<Item = T>, test: impl Fn(T) -> bool) -> f64 {
    let (hits, all) =
        items.into_iter().fold((0, 0), |(hits, all), item| (hits + u32::from(test(item)), all + 1));
    f64::from(hits) / f64::from(all)
}

fn spawns(levels: &[Level]) -> impl Iterator<Item = &Platform> {
    levels.iter().flat_map(|level| {
        level.platforms.chunk_by(|a, b| a.spawn == b.spawn).map(|spawn| &spawn[0])
    })
}

#[test]
fn methods_follow_their_weights() {
    for (level, weights) in [(1, [30.0, 35.0, 30.0, 2.0, 3.0]), (200, [1.0, 0.5, 0.5, 49.0, 49.0])]
    {
        let levels = samples(&tower(""), level);
        for (method, weight) in Method::ALL.into_iter().zip(weights) {
            let drawn = spawns(&levels).filter(|spawn| spawn.spawn > 0);
            let measured = share(drawn, |spawn| spawn.method == method);
            assert!((measured - weight / 100.0).abs() < 0.015, "{method:?} at {level}: {measured}");
        }
    }
}

#[test]
fn the_easier_methods_give_way_to_the_harder() {
    let of = |level, methods: [Method; 2]| {
        share(spawns(&samples(&tower(""), level)), |spawn| methods.contains(&spawn.method))
    };
    assert!(of(1, [Method::Pair, Method::Run]) > 0.55);
    assert!(of(200, [Method::Falling, Method::Moving]) >= 0.9);
    assert!(of(1_000_000_000, [Method::Falling, Method::Moving]) >= 0.9);
}

#[test]
fn pickups_and_enemies_come_at_their_rates() {
    for (level, enemy_chance) in [(1, 0.02), (100, 0.1), (200, 0.18)] {
        let levels = samples(&tower(""), level);
        let total = |count: fn(&Level) -> usize| levels.iter().map(count).sum::<usize>() as f64;
        let platforms = total(|level| level.platforms.len());
        assert!((total(|level| level.pickups.len()) / platforms - 0.15).abs() < 0.01);
        let enemies = total(|level| level.enemies.len()) / platforms;
        assert!((enemies / enemy_chance - 1.0).abs() < 0.12, "{enemies} at {level}");
    }
}

#[test]
fn pairs_and_runs_have_their_shapes() {
    for level in samples(&tower(&only("pair")), 1) {
        assert!(
            level.platforms[1..]
                .chunks(2)
                .all(|pair| pair[0].y == pair[1].y && pair[0].layer != pair[1].layer)
        );
    }
    for level in samples(&tower(&only("run")), 1) {
        for run in level.platforms[1..].chunk_by(|a, b| a.spawn == b.spawn) {
            assert!(
                (3..=4).contains(&run.len())
                    && run.iter().all(|platform| platform.layer == run[0].layer)
            );
        }
    }
    let flat = samples(&tower("world.layers = 1"), 1);
    assert!(
        flat.iter()
            .flat_map(|level| &level.platforms)
            .all(|platform| platform.layer == Layer::Front)
    );
}

#[test]
fn gaps_narrow_towards_the_highest_safe_jump() {
    let bounds = |level| {
        let levels = samples(&tower(""), level);
        let gaps = levels
            .iter()
            .flat_map(|level| level.platforms.windows(2).map(|pair| pair[1].y - pair[0].y));
        gaps.filter(|&gap| gap > 0.0)
            .fold((f64::MAX, 0.0_f64), |(low, high), gap| (low.min(gap), high.max(gap)))
    };
    let ((early_low, early_high), (late_low, late_high)) = (bounds(1), bounds(200));
    assert!((0.4..1.5).contains(&early_low) && late_low > 3.0);
    assert!(early_high <= late_high && late_high <= 0.95 * tower("").setup().jump_height);
}

#[test]
fn swaps_are_needed_even_by_a_perfect_player() {
    let jump = tower("").setup().jump_height;
    for level in [1, 50, 200] {
        let blocked = share(samples(&tower(""), level), |level| {
            let front = level.platforms.iter().filter(|platform| platform.layer == Layer::Front);
            let heights: Vec<f64> =
                front.map(|platform| platform.y).chain([level.height]).collect();
            heights.windows(2).any(|pair| pair[1] - pair[0] > jump)
        });
        assert!(blocked > 0.97, "{blocked} at {level}");
    }
}

#[test]
fn routes_fork_and_use_the_width_and_meet_enemies() {
    let jump = tower("").setup().jump_height;
    for number in [1, 100, 200] {
        let towers = (0..200).map(|seed| tower("").with_seed(seed));
        let routes: Vec<_> = towers
            .map(|tower| (tower.level(number).unwrap(), tower.route(number).unwrap()))
            .collect();
        assert!(share(&routes, |(_, route)| route.forks > 0) > 0.8);
        for fifth in 0..5 {
            let landings =
                routes.iter().flat_map(|(_, route)| &route.points).filter(|point| point.landing);
            assert!(share(landings, |point| (point.x / 2.0) as i32 == fifth) > 0.08);
        }
        let enemies = routes
            .iter()
            .flat_map(|(level, route)| level.enemies.iter().map(move |enemy| (enemy, route)));
        let near = share(enemies, |(enemy, route)| {
            let sideways = |x: f64| (x - enemy.x).abs().min(10.0 - (x - enemy.x).abs());
            route
                .points
                .iter()
                .any(|point| libm::hypot(sideways(point.x), point.y - enemy.y) < jump)
        });
        assert!(near > 0.8, "{near} at {number}");
    }
}

#[test]
fn moving_platforms_travel_farther_than_their_width() {
    let levels = samples(&tower(""), 200);
    let moving = levels
        .iter()
        .flat_map(|level| &level.platforms)
        .filter_map(|it| Some((it.motion?, it.width)));
    assert!(share(moving, |(motion, width)| motion.to_x - motion.from_x > width) > 0.9);
}

#[test]
fn levels_and_seeds_do_not_repeat() {
    let towers = (0..40).map(|seed| tower("").with_seed(seed));
    let hashes =
        towers.flat_map(|tower| (201..=300).map(move |level| tower.content_hash(level).unwrap()));
    assert_eq!(hashes.collect::<BTreeSet<_>>().len(), 4000);
}

#[test]
fn a_player_who_is_slow_to_start_still_gets_pairs_on_one_layer() {
    let physics = "physics = { gravity = 1900, fall_gravity = 3100, jump_speed = 830, run_speed = 310, run_acceleration = 2200 }";
    let tower = tower(&format!(
        "{physics}\nworld = {{ width = 540, layers = 1 }}\nplayer.width = 30\nplatform.width = 50"
    ));
    assert!(share(spawns(&samples(&tower, 1)), |spawn| spawn.method == Method::Pair) > 0.1);
}
