//! Generator 2's verifier is handed one hop at a time: some that a late player can make, and some not.

use levelwright::tower::{Falling, Level, Motion, Platform, PlatformKind};
use serde_json::{from_value, json};

use crate::tower;

/// The jump is 5.54 high. At a rise of 4, a perfect player spans 10.6 between platforms 3 wide.
const RULES: &str = "generator = 2
    player = { width = 0.6, height = 1.3 }
    platform = { width = 3, height = 0.5 }
    [physics]
    ticks_per_second = 50
    jump = 'button'
    gravity = 110
    jump_speed = 36
    run_speed = 14
    run_acceleration = 40
    coast_deceleration = 60
    air_coast_deceleration = 30
    [world]
    view_height = 20
    width = 60";

const SOURCE: usize = 2;
const TARGET: usize = 3;

/// An entry, a wide deck, the hop under test and another deck, each 4 above the last.
fn hop(step: f64) -> Level {
    let mut level = tower(RULES).level(3).unwrap();
    let entry = level.platforms[0].clone();
    let rows =
        [(entry.x, entry.width), (30.0, 56.0), (25.0, 3.0), (25.0 + step, 3.0), (30.0, 56.0)];
    let platform = |(id, (x, width))| {
        let mut platform = entry.clone();
        (platform.id, platform.x, platform.y, platform.width) = (id, x, 4.0 * f64::from(id), width);
        platform
    };
    level.platforms = (0..).zip(rows).map(platform).collect();
    (level.height, level.exit.y) = (20.0, 20.0);
    level.pickups.clear();
    level.enemies.clear();
    level
}

fn faults(level: &Level) -> String {
    tower(RULES).verify(level).iter().map(|it| format!("{}: {}\n", it.object, it.reason)).collect()
}

#[track_caller]
fn assert_fault(level: &Level, reason: &str) {
    let faults = faults(level);
    assert!(
        faults.lines().any(|it| it.starts_with("platform 2: ") && it.contains(reason)),
        "{faults}"
    );
}

fn set_falling(platform: &mut Platform) {
    let falling: Falling = from_value(json!({ "hold_ticks": 30, "return_ticks": null })).unwrap();
    (platform.kind, platform.falling) = (PlatformKind::Falling, Some(falling));
}

fn add_wasp(level: &mut Level, x: f64, bottom: f64) {
    let wasp = json!({ "id": 99, "x": x, "y": bottom + 0.25, "width": 0.5, "height": 0.5, "kind": "wasp" });
    level.enemies.push(from_value(wasp).unwrap());
}

/// The longest step that passes, in tenths.
fn longest_step(change: impl Fn(&mut Level)) -> f64 {
    let tower = tower(RULES);
    let passes = |step: &f64| {
        let mut level = hop(*step);
        change(&mut level);
        tower.verify(&level).is_empty()
    };
    (0..200).map(|tenths| f64::from(tenths) / 10.0).take_while(passes).last().unwrap()
}

#[test]
fn a_hop_may_take_the_edge_and_a_run_up_but_not_the_margin() {
    // From rest on the very end, a perfect player with 5% less spans 7.8.
    assert!((7.9..9.9).contains(&longest_step(|_| ())));
    assert_fault(&hop(10.0), "too far");
}

#[test]
fn a_falling_platform_must_be_left_from_its_far_edge() {
    let longest = longest_step(|level| set_falling(&mut level.platforms[SOURCE]));
    // That is the whole width of 3.6 less than from the near one, and with no run-up.
    assert!((1.0..3.7).contains(&longest), "{longest}");
}

#[test]
fn a_player_can_wait_for_a_platform_unless_it_flies_by_or_their_own_falls() {
    let with_period = |period_ticks| {
        let mut level = hop(12.0);
        let target = &mut level.platforms[TARGET];
        target.kind = PlatformKind::Moving;
        target.motion = Some(Motion { from_x: 27.0, to_x: 47.0, period_ticks, phase_ticks: 0 });
        level
    };
    assert_eq!(faults(&with_period(600)), "");
    assert_fault(&with_period(24), "too far");
    let mut level = with_period(600);
    set_falling(&mut level.platforms[SOURCE]);
    assert_fault(&level, "too far");
}

#[test]
fn a_rise_that_needs_the_margin_fails() {
    let mut level = hop(2.0);
    level.platforms[TARGET].y += 1.4;
    assert_fault(&level, "above a safe jump");
}

#[test]
fn an_enemy_must_be_clear_of_a_jump_that_is_too_high() {
    // A narrow platform takes the upper deck's place, so that only the source is under the wasp.
    let with_wasp = |lift: f64| {
        let mut level = hop(7.0);
        (level.platforms[4].x, level.platforms[4].width) = (36.0, 3.0);
        let mut deck = level.platforms[1].clone();
        (deck.id, deck.y) = (5, 20.0);
        level.platforms.push(deck);
        (level.height, level.exit.y) = (24.0, 24.0);
        add_wasp(&mut level, 24.0, 8.0 + 1.3 + 5.54 * lift);
        level
    };
    assert_fault(&with_wasp(1.03), "enemy 99 in the way");
    assert_eq!(faults(&with_wasp(1.06)), "");
}

#[test]
fn an_enemy_on_the_way_to_a_platform_that_the_route_skips_is_unfair() {
    let mut level = hop(7.0);
    // A perfect player could get to this one, and anyone might try.
    let mut other = level.platforms[TARGET].clone();
    (other.id, other.x) = (9, 15.5);
    level.platforms.push(other);
    assert_eq!(faults(&level), "");
    add_wasp(&mut level, 21.0, 11.5);
    assert_fault(&level, "the obvious way to platform 9 has enemy 99");
}

#[test]
fn what_catches_a_player_over_their_target_must_stay() {
    let mut level = hop(4.0);
    let mut catcher = level.platforms[TARGET].clone();
    (catcher.id, catcher.x, catcher.y) = (9, 27.5, 13.4);
    level.platforms.push(catcher);
    assert_eq!(faults(&level), "");
    set_falling(&mut level.platforms[5]);
    assert_fault(&level, "lies under platform 9");
}
