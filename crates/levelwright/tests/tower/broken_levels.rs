//! The verifier is handed levels that break one guarantee each.

use levelwright::tower::{Enemy, Layer, Level, Motion, Pickup, Platform, PlatformKind};
use serde_json::{from_value, json};

use crate::{only, tower};

/// A straight ladder of static front platforms 3.6 apart, which the tests then spoil.
fn ladder(rules: &str) -> Level {
    let mut level = tower(rules).level(3).unwrap();
    let (mut entry, exit) = (level.platforms[0].clone(), level.exit.x);
    entry.width = 2.0;
    let rung = |id: u32| {
        copy(&entry, id, entry.x + (exit - entry.x) * f64::from(id) / 20.0, 3.6 * f64::from(id))
    };
    let last_gap = level.height - level.platforms.last().unwrap().y;
    level.platforms = (0..=20).map(rung).collect();
    level.height = 72.0 + last_gap;
    level.exit.y = level.height;
    level.pickups.clear();
    level.enemies.clear();
    assert_eq!(tower(rules).verify(&level), []);
    level
}

#[track_caller]
fn check(rules: &str, object: &str, reason: &str, spoil: impl FnOnce(&mut Level)) {
    let mut level = ladder(rules);
    spoil(&mut level);
    let faults = tower(rules).verify(&level);
    let named =
        faults.iter().any(|it| it.level == 3 && it.object == object && it.reason.contains(reason));
    assert!(named, "expected {object}: {reason}, got {faults:#?}");
}

fn wasp(x: f64, y: f64) -> Enemy {
    from_value(json!({ "id": 99, "x": x, "y": y, "width": 0.8, "height": 0.8, "kind": "wasp" }))
        .unwrap()
}

fn cheese(x: f64, y: f64) -> Pickup {
    from_value(json!({ "id": 98, "x": x, "y": y, "width": 0.6, "height": 0.6, "kind": "cheese", "layer": "front", "points": 1 })).unwrap()
}

fn copy(platform: &Platform, id: u32, x: f64, y: f64) -> Platform {
    let mut platform = platform.clone();
    (platform.id, platform.x, platform.y) = (id, x, y);
    platform
}

fn set_moving(platform: &mut Platform, from_x: f64, to_x: f64) {
    platform.x = from_x.midpoint(to_x);
    platform.kind = PlatformKind::Moving;
    platform.motion = Some(Motion { from_x, to_x, period_ticks: 200, phase_ticks: 0 });
}

/// A place on the far side of the world, which wraps.
fn opposite(x: f64) -> f64 {
    ((x + 5.0) % 10.0).clamp(1.0, 9.0)
}

#[test]
fn generated_levels_fail_without_their_middles() {
    let tower = tower("");
    for number in 1..=300 {
        let mut level = tower.level(number).unwrap();
        let third = level.height / 3.0;
        level.platforms.retain(|platform| !(third..2.0 * third).contains(&platform.y));
        assert!(tower.verify(&level)[0].reason.contains("above a safe jump"));
    }
}

#[test]
fn a_jump_that_needs_the_margin_fails() {
    // A perfect jump is 4.61 high.
    check("", "platform 4", "above a safe jump", |level| level.platforms[5].y += 0.9);
}

#[test]
fn a_step_too_far_fails() {
    check("", "platform 4", "too far", |level| {
        level.platforms[5].x = opposite(level.platforms[4].x)
    });
}

#[test]
fn a_hop_that_works_at_one_phase_only_fails() {
    check("", "platform 4", "too far", |level| set_moving(&mut level.platforms[5], 1.0, 9.0));
}

#[test]
fn a_swap_with_no_time_for_it_fails() {
    check("margin.swap_seconds = 0.62", "platform 4", "too soon", |level| {
        level.platforms[5].y += 0.5;
        level.platforms[5].layer = Layer::Back;
    });
}

#[test]
fn a_dead_end_off_the_route_is_a_trap() {
    check("", "platform 77", "no way up", |level| {
        let x = opposite(level.platforms[6].x);
        let trap = copy(&level.platforms[5], 77, x, level.platforms[5].y);
        level.platforms.push(trap);
    });
}

#[test]
fn a_platform_that_catches_the_only_hop_fails() {
    check("", "platform 4", "would catch", |level| {
        let lid = copy(&level.platforms[5], 77, level.platforms[5].x, level.platforms[4].y + 4.5);
        level.platforms.push(lid);
    });
}

#[test]
fn enemies_on_the_way_fail() {
    check("", "platform 0", "enemy 99", |level| {
        level.content.enemies.push(wasp(level.content.entry.x, 0.4))
    });
    check("", "platform 5", "enemy 99", |level| {
        let Platform { x, y, .. } = level.platforms[5].clone();
        let mut patrol = wasp(opposite(x), y + 2.0);
        patrol.motion = Some(Motion { from_x: 0.5, to_x: 9.5, period_ticks: 600, phase_ticks: 0 });
        level.enemies.push(patrol);
    });
    check("", "enemy 99", "level above", |level| {
        level.content.enemies.push(wasp(1.0, level.content.height))
    });
}

#[test]
fn an_enemy_between_two_platforms_fails() {
    let rules = "physics = { run_speed = 16, jump_speed = 18 }\nworld = { width = 30, edges = 'walls' }\nplayer.width = 0.8";
    check(rules, "platform 4", "has enemy 99 in the way", |level| {
        let Platform { x, y, .. } = level.platforms[4].clone();
        level.platforms[5].x = x + 5.0;
        level.enemies.push(wasp(x + 2.9, y + 2.6));
    });
}

#[test]
fn a_pickup_out_of_reach_fails() {
    check("", "pickup 98", "cannot be taken", |level| {
        let pickup = cheese(opposite(level.platforms[5].x), level.platforms[5].y + 0.3);
        level.pickups.push(pickup);
    });
    let mut level = ladder("");
    let above = cheese(level.platforms[5].x, level.platforms[5].y + 2.0);
    level.pickups.push(above);
    assert_eq!(tower("").verify(&level), []);
}

#[test]
fn platforms_keep_apart_and_inside_the_world() {
    check("", "platform 5", "leaves the world", |level| level.platforms[5].x = 9.5);
    check("", "platform 5", "leaves the world", |level| {
        set_moving(&mut level.platforms[5], 0.5, 2.0)
    });
    check("", "platform 77", "overlaps platform 5", |level| {
        let twin = copy(&level.platforms[5], 77, level.platforms[5].x, level.platforms[5].y + 0.1);
        level.platforms.push(twin);
    });
    check("world.layers = 1", "platform 5", "one layer", |level| {
        level.platforms[5].layer = Layer::Back
    });
}

#[test]
fn the_joins_stay_where_the_neighbours_expect_them() {
    check("", "the level", "exit at x", |level| level.exit.x += 0.5);
    check("", "the level", "static front platform", |level| level.platforms[0].layer = Layer::Back);
    check("", "platform 20", "below the level above", |level| level.platforms[20].y += 1.0);
    check("", "the level", "entry", |level| level.platforms.clear());
}

#[test]
fn nonsense_is_a_fault_and_no_panic() {
    for number in [f64::NAN, f64::INFINITY, 1e300, -1e300] {
        check("", "platform 5", "far outside", |level| level.platforms[5].y = number);
    }
    check("", "the level", "two objects with the id 4", |level| level.platforms[5].id = 4);
    check("", "platform 5", "above 0", |level| level.platforms[5].width = -2.0);
    check("", "platform 5", "motion", |level| level.platforms[5].kind = PlatformKind::Moving);
    check("", "the level", "256 platforms", |level| {
        let twin = level.platforms[5].clone();
        level.platforms.extend((100..400).map(|id| copy(&twin, id, twin.x, twin.y)));
    });
}

#[test]
fn levels_fail_under_a_weaker_jump() {
    let (strong, weak) =
        (tower(&only("single")), tower("physics = { jump_speed = 15, gravity = 34 }"));
    for mut level in (200..250).map(|level| strong.level(level).unwrap()) {
        assert!(weak.verify(&level)[0].reason.contains("`setup`"));
        level.setup = weak.setup();
        assert!(!weak.verify(&level)[0].reason.contains("`setup`"));
    }
}
