//! The verifier is handed a sound case of each of the user's own mechanics, and then the ways to break it.

use levelwright::tower::{Level, Platform, PlatformKind};
use serde_json::{Value, from_value, json, to_value};

use crate::tower;

/// A bounce is 4.6 high and lasts 1.05 s, and the view goes 10 below the player.
const RULES: &str = "generator = 2
    physics = { gravity = 34, jump_speed = 18, run_speed = 8 }
    world = { width = 40, edges = 'walls', view_height = 20, camera_height = 10 }
    player = { width = 0.8, height = 0.8 }
    platform = { width = 2, height = 0.4 }";

/// An entry and a wide deck, platforms from id 2 at each `(x, y)`, and then another deck and the exit.
fn climb(places: &[(f64, f64)]) -> Level {
    let mut level = tower(RULES).level(3).unwrap();
    let (entry, top) = (level.platforms[0].clone(), places[places.len() - 1].1);
    let rows = [(entry.x, 0.0, entry.width), (20.0, 3.5, 36.0)]
        .into_iter()
        .chain(places.iter().map(|&(x, y)| (x, y, 2.0)))
        .chain([(20.0, top + 3.5, 36.0)]);
    let platform = |(id, (x, y, width))| {
        let mut platform = entry.clone();
        (platform.id, platform.x, platform.y, platform.width) = (id, x, y, width);
        platform
    };
    level.platforms = (0..).zip(rows).map(platform).collect();
    (level.height, level.exit.y) = (top + 7.0, top + 7.0);
    level.pickups.clear();
    level.enemies.clear();
    level
}

fn merged(mut object: Value, more: Value) -> Value {
    object.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    object
}

fn with(mut level: Level, id: usize, fields: Value) -> Level {
    let platform: Platform =
        from_value(merged(to_value(&level.platforms[id]).unwrap(), fields)).unwrap();
    level.platforms[id] = platform;
    level
}

fn crumbling(level: Level, id: usize) -> Level {
    let falling = json!({ "hold_ticks": 0, "return_ticks": null });
    with(level, id, json!({ "kind": PlatformKind::Falling, "falling": falling }))
}

fn with_enemy(mut level: Level, (x, y): (f64, f64), fields: Value) -> Level {
    let enemy = json!({ "id": 99 + level.enemies.len(), "x": x, "y": y, "width": 0.8, "height": 0.8, "kind": "bat" });
    level.enemies.push(from_value(merged(enemy, fields)).unwrap());
    level
}

fn with_pickup(mut level: Level, (x, y): (f64, f64), fields: Value) -> Level {
    let pickup = json!({
        "id": 98, "x": x, "y": y, "width": 0.6, "height": 0.6, "kind": "gem", "layer": "front", "points": 1,
    });
    level.pickups.push(from_value(merged(pickup, fields)).unwrap());
    level
}

fn patrolling(level: Level, how: &str, y: f64, [from, to]: [f64; 2], period: u32) -> Level {
    let motion = json!({ "from_x": from, "to_x": to, "period_ticks": period, "phase_ticks": 0 });
    with_enemy(level, ((from + to) / 2.0, y), json!({ how: true, "motion": motion }))
}

fn faults(level: &Level) -> String {
    tower(RULES).verify(level).iter().map(|it| format!("{}: {}\n", it.object, it.reason)).collect()
}

#[track_caller]
fn assert_sound(level: &Level) {
    assert_eq!(faults(level), "");
}

#[track_caller]
fn assert_fault(level: &Level, object: &str, reason: &str) {
    let faults = faults(level);
    assert!(faults.lines().any(|it| it.starts_with(object) && it.contains(reason)), "{faults}");
}

/// The spring throws the player from 7 to 20.
fn spring_to(landing: (f64, f64)) -> Level {
    let steps = [(10.0, 7.0), landing, (landing.0 + 3.0, landing.1 + 4.0)];
    with(climb(&steps), 2, json!({ "launch_speed": 30.0 }))
}

#[test]
fn a_launch_needs_a_landing_that_is_in_reach_and_in_view() {
    assert_sound(&spring_to((13.0, 18.0)));
    assert_fault(&spring_to((13.0, 19.9)), "platform 2", "above the lowest flight, by 0.");
    assert_fault(&spring_to((22.0, 18.0)), "platform 2", "too far sideways, by ");
    let under_the_view = [(10.0, 7.0), (13.0, 10.0), (13.0, 25.0)];
    let level = with(climb(&under_the_view), 2, json!({ "launch_speed": 30.0 }));
    assert_fault(&level, "platform 2", "below the view");
}

#[test]
fn a_launch_needs_clear_air_inside_its_level() {
    let under_a_bat = with_enemy(spring_to((13.0, 18.0)), (9.0, 15.0), json!({}));
    assert_fault(&under_a_bat, "platform 2", "enemy 99 in the way");
    let mut level = spring_to((13.0, 17.0));
    level.platforms.truncate(4);
    (level.height, level.exit.y) = (20.5, 20.5);
    assert_fault(&level, "platform 2", "goes above the level, by ");
}

#[test]
fn a_boost_needs_a_landing_and_clear_air_inside_its_level() {
    let steps = Vec::from_iter(
        (0..7).map(|row| (if row == 0 { 10.0 } else { 13.0 }, 7.0 + 3.5 * f64::from(row))),
    );
    let boost = |seconds: f64| json!({ "boost": { "speed": 18.0, "seconds": seconds, "ticks": (seconds * 60.0) as u32 } });
    let jetpack = |seconds| with_pickup(climb(&steps), (10.0, 7.3), boost(seconds));
    assert_sound(&jetpack(0.75));
    assert_fault(&jetpack(2.0), "pickup 98", "boosts to no safe landing");

    // The bat is clear of every hop, and so does no harm until the pickup boosts.
    let bat = |level| with_enemy(level, (9.5, 18.0), json!({}));
    assert_sound(&bat(with_pickup(climb(&steps), (10.0, 7.3), json!({}))));
    assert_fault(&bat(jetpack(0.75)), "pickup 98", "enemy 99 in the way");
}

#[test]
fn nothing_may_need_a_decoy_a_stomp_or_a_boost() {
    let steps = [(10.0, 7.0), (13.0, 10.5), (10.0, 14.0)];
    assert_sound(&climb(&steps));
    assert_fault(&with(climb(&steps), 3, json!({ "decoy": true })), "platform 2", "no way up");

    let gap = || climb(&[(10.0, 7.0), (10.0, 14.0)]);
    let to_stomp = with_enemy(gap(), (14.0, 10.0), json!({ "stomp_speed": 25.0 }));
    assert_fault(&to_stomp, "platform 2", "no way up");
    let boost = json!({ "boost": { "speed": 18.0, "seconds": 0.25, "ticks": 15 } });
    assert_fault(&with_pickup(gap(), (10.0, 7.3), boost), "platform 2", "no way up");
}

/// A place to wait, the platform that has to be timed, and the one after it.
fn gate() -> Level {
    climb(&[(10.0, 7.0), (14.0, 11.0), (13.0, 14.5)])
}

#[test]
fn an_enemy_that_crosses_leaves_a_safe_take_off_within_five_seconds() {
    let crossing = |path, period| patrolling(gate(), "crosses", 13.2, path, period);
    assert_sound(&crossing([14.0, 24.0], 360));
    assert_fault(&crossing([14.0, 24.0], 120), "platform 2", "a take-off needs");
    assert_fault(&crossing([14.0, 24.0], 1200), "platform 2", "which is over five");
    assert_fault(&crossing([13.0, 15.0], 360), "platform 2", "a take-off needs");
}

#[test]
fn an_enemy_may_only_touch_a_straight_jump_if_its_kind_says_so() {
    let mut level = patrolling(gate(), "crosses", 13.2, [14.0, 24.0], 360);
    level.enemies[0].crosses = false;
    assert_fault(&level, "platform 3", "in the way of a jump from it");
}

#[test]
fn the_place_to_wait_lasts_and_nothing_touches_its_bounce() {
    let level = patrolling(gate(), "crosses", 13.2, [14.0, 24.0], 360);
    assert_fault(&crumbling(level.clone(), 2), "platform 2", "no safe place to wait");
    let over_the_wait = patrolling(level, "crosses", 9.5, [1.0, 10.0], 360);
    assert_fault(&over_the_wait, "platform 2", "no safe place to wait");
}

#[test]
fn an_enemy_that_crosses_is_seen_before_the_player_commits() {
    let rules = RULES
        .replace("camera_height = 10", "camera_height = 15.5")
        .replace("run_speed = 8", "run_speed = 8, jump = 'button'");
    let (tower, mut level) =
        (tower(&rules), patrolling(gate(), "crosses", 13.2, [14.0, 24.0], 360));
    let made = tower.level(3).unwrap();
    (level.setup, level.movement) = (made.setup, made.movement.clone());
    (level.entry, level.exit.x, level.platforms[0].x) = (made.entry, made.exit.x, made.entry.x);
    assert!(
        tower.verify(&level).iter().any(|it| it.reason.contains("above the view")),
        "{:?}",
        tower.verify(&level)
    );
}

fn blinking(level: Level, id: usize, on: u32, off: u32) -> Level {
    with(
        level,
        id,
        json!({ "blinking": { "solid_ticks": on, "period_ticks": on + off, "phase_ticks": 5 } }),
    )
}

#[test]
fn a_platform_that_blinks_is_there_for_a_whole_bounce_and_soon_back() {
    assert_sound(&blinking(gate(), 3, 120, 90));
    assert_fault(&blinking(gate(), 3, 50, 90), "platform 2", "a take-off needs");
    assert_fault(&blinking(gate(), 3, 120, 280), "platform 2", "which is over five");
    assert_fault(
        &crumbling(blinking(gate(), 3, 120, 90), 2),
        "platform 2",
        "no safe place to wait",
    );
    assert_fault(
        &blinking(blinking(gate(), 3, 120, 90), 4, 120, 90),
        "platform 3",
        "no safe place to wait",
    );
    let both = patrolling(blinking(gate(), 3, 120, 90), "crosses", 13.2, [14.0, 24.0], 360);
    assert_fault(&both, "platform 2", "more than one thing");
}

#[test]
fn an_enemy_that_walks_stays_on_its_platform_and_leaves_room_to_land() {
    let long = |width: f64| {
        let middle = 13.0 + width / 2.0;
        with(climb(&[(10.0, 7.0), (middle, 11.0), (middle, 14.5)]), 3, json!({ "width": width }))
    };
    assert_sound(&patrolling(long(7.0), "walks", 11.4, [15.0, 19.5], 300));
    assert_fault(
        &patrolling(long(7.0), "walks", 11.4, [15.0, 22.0], 300),
        "enemy 99",
        "on top of a platform",
    );
    assert_fault(
        &patrolling(long(2.0), "walks", 11.4, [13.4, 14.6], 300),
        "platform 2",
        "no way up",
    );
}

#[test]
fn a_lift_is_reached_at_its_top_and_left_from_its_bottom() {
    let lift = |top: f64, next: f64| {
        let motion = json!({ "travel": 1.5, "period_ticks": 120, "phase_ticks": 0 });
        let level = climb(&[(10.0, 7.0), (13.0, top), (11.0, next)]);
        with(level, 3, json!({ "kind": PlatformKind::Moving, "vertical_motion": motion }))
    };
    assert_sound(&lift(11.0, 13.3));
    assert_fault(&lift(11.0, 14.5), "platform 3", "above a safe jump");
    assert_fault(&lift(12.0, 14.3), "platform 2", "above a safe jump");
}

#[test]
fn a_trail_can_go_up_a_launch() {
    for y in [9.0, 13.0, 17.0] {
        assert_sound(&with_pickup(spring_to((13.0, 18.0)), (10.0, y), json!({})));
    }
    assert_fault(
        &with_pickup(spring_to((13.0, 18.0)), (2.0, 13.0), json!({})),
        "pickup 98",
        "cannot be taken",
    );
}

#[test]
fn a_prize_can_be_taken_in_a_jump_that_comes_back() {
    let prize = |x| with_pickup(climb(&[(10.0, 7.0), (13.0, 10.5)]), (x, 11.0), json!({}));
    assert_sound(&prize(6.0));
    // The way from platform 3 to the wide deck passes that height, but not in time.
    assert_fault(&prize(2.0), "pickup 98", "cannot be taken");
}

#[test]
fn a_platform_by_a_wall_must_be_left_from_its_other_end_too() {
    let passes = |left: f64, width: f64| {
        let level = climb(&[(left + width / 2.0, 7.0), (left + 2.0, 10.5)]);
        faults(&crumbling(with(level, 2, json!({ "width": width })), 2)).is_empty()
    };
    let widest =
        |left| (20..150).take_while(|&tenths| passes(left, f64::from(tenths) / 10.0)).count();
    assert!((20..100).contains(&widest(15.0)));
    assert_eq!(widest(0.0), widest(15.0));
}
