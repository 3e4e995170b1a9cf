//! The keys that move the player up and down.

use serde_json::{Value, json};

use super::{DT, Player, assert_same, in_floats};

const TICKS: usize = 60;

/// Checks a jump that is held for `held` ticks against a game that sets the speed by `next`.
#[track_caller]
fn check(keys: Value, held: usize, next: impl Fn(usize, f64) -> f64) {
    assert_same(&Player::new(keys).jump(held, TICKS), &in_floats(21.0, TICKS, next));
}

fn plain(_: usize, speed: f64) -> f64 {
    speed - 40.0 * DT
}

#[test]
fn any_two_of_height_time_speed_and_gravity_give_the_same_jump() {
    let all = [
        ("jump_height", 21.0 * 21.0 / 80.0),
        ("jump_seconds", 21.0 / 40.0),
        ("jump_speed", 21.0),
        ("gravity", 40.0),
    ];
    for (index, first) in all.iter().enumerate() {
        for second in &all[..index] {
            let mut keys = json!({ "jump_speed": null, "gravity": null });
            (keys[first.0], keys[second.0]) = (first.1.into(), second.1.into());
            check(keys, TICKS, plain);
        }
    }
}

#[test]
fn the_trapezoid_is_exact_and_the_other_integrators_are_half_a_tick_to_each_side() {
    for (integrator, lead) in [("trapezoid", 0.0), ("velocity-first", DT), ("position-first", -DT)]
    {
        let height = |time: f64| 21.0 * time - 40.0 * time * (time + lead) / 2.0;
        let expected = Vec::from_iter((1..=TICKS).map(|tick| height(tick as f64 * DT)));
        assert_same(&Player::new(json!({ "integrator": integrator })).jump(0, TICKS), &expected);
    }
}

#[test]
fn a_fall_has_its_own_gravity_and_limit() {
    check(json!({ "fall_gravity": 90, "max_fall_speed": 12 }), TICKS, |_, speed| {
        (speed - if speed > 0.0 { 40.0 } else { 90.0 } * DT).max(-12.0)
    });
}

#[test]
fn thrust_lasts_until_its_time_is_up_or_the_button_is() {
    // Without the key, it just cancels gravity.
    for (given, thrust) in [(json!(70), 70.0), (json!(15), 15.0), (Value::Null, 40.0)] {
        for held in [1, 4, TICKS] {
            check(json!({ "thrust": given, "thrust_seconds": 0.2 }), held, |tick, speed| {
                plain(tick, speed) + if tick < held.min(10) { thrust * DT } else { 0.0 }
            });
        }
    }
}

#[test]
fn thrust_does_not_come_back_with_the_button() {
    let Player { physics, mut body, scale } = Player::new(json!({ "thrust_seconds": 0.2 }));
    physics.take_off(&mut body, super::Footing::Ground);
    let heights = [true, false, true, true].map(|held| {
        physics.lift.step(&mut body, held);
        body.y.0 as f64 / scale
    });
    let next = |tick, speed| if tick == 0 { speed } else { plain(tick, speed) };
    assert_same(&heights, &in_floats(21.0, 4, next));
}

#[test]
fn gravity_is_lighter_on_both_sides_of_the_top() {
    check(json!({ "apex_speed": 4.1, "apex_gravity": 17 }), TICKS, |_, speed| {
        speed - if speed.abs() < 4.1 { 17.0 } else { 40.0 } * DT
    });
}

#[test]
fn vertical_drag_slows_the_rise_and_the_fall() {
    check(json!({ "vertical_drag": 2.5 }), TICKS, |_, speed| speed - (40.0 + 2.5 * speed) * DT);
}

#[test]
fn letting_go_cuts_a_rising_jump_once() {
    for keeps in [0.0, 0.4] {
        // The last lets go on the way down, which changes nothing.
        for held in [1, 8, 40] {
            check(json!({ "release_keeps": keeps }), held, |tick, speed| {
                plain(tick, if tick == held && speed > 0.0 { keeps * speed } else { speed })
            });
        }
    }
}

#[test]
fn release_gravity_pulls_only_a_player_who_rises_with_the_button_up() {
    for held in [1, 8, TICKS] {
        check(json!({ "release_gravity": 130 }), held, |tick, speed| {
            speed - if tick >= held && speed > 0.0 { 130.0 } else { 40.0 } * DT
        });
    }
}

#[test]
fn a_run_changes_the_take_off_in_proportion_up_to_the_top_speed() {
    for bonus in [0.3, -0.2] {
        for (speed, share) in [(0.0, 0.0), (-5.0, 0.5), (10.0, 1.0), (14.0, 1.0)] {
            let player = Player::new(json!({ "run_jump_bonus": bonus })).running_at(speed);
            let expected = in_floats(21.0 * (1.0 + bonus * share), TICKS, plain);
            assert_same(&player.jump(TICKS, TICKS), &expected);
        }
    }
}

const TABLE: [f64; 7] = [1.0, 2.5, 3.25, 3.5, 3.5, 3.0, 2.75];

fn by_table(more: Value) -> Player {
    let mut keys = json!({ "jump_speed": null, "jump_heights": TABLE });
    keys.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    Player::new(keys)
}

#[test]
fn a_table_gives_its_heights_and_then_gravity_takes_over() {
    // Without the key, it is that of a plain jump that takes five ticks to rise 3.5.
    for (given, gravity) in [(json!(40), 40.0), (Value::Null, 2.0 * 3.5 / (0.1 * 0.1))] {
        let heights = by_table(json!({ "gravity": given })).jump(12, 12);
        let fall = in_floats(-0.25 / DT, 5, |_, speed| speed - gravity * DT);
        assert_same(&heights[..7], &TABLE);
        assert_same(&heights[7..], &Vec::from_iter(fall.iter().map(|fallen| 2.75 + fallen)));
    }
}

#[test]
fn a_run_scales_a_table_and_a_release_leaves_it() {
    let running = by_table(json!({ "run_jump_bonus": 0.5 })).running_at(10.0);
    assert_same(&running.jump(7, 7), &TABLE.map(|height| 1.5 * height));
    let cut = by_table(json!({ "release_keeps": 0.5 })).jump(2, 3);
    assert_same(&cut, &[1.0, 2.5, 2.5 + 0.5 * 1.5 - 40.0 * DT * DT]);
    // With no key for the release, the button changes nothing.
    assert_same(&by_table(json!({})).jump(1, 7), &TABLE);
}

#[test]
fn numbers_per_tick_give_the_same_jump() {
    let per_second = json!({
        "fall_gravity": 60, "max_fall_speed": 11, "thrust": 55, "thrust_seconds": 0.1,
        "apex_speed": 3, "apex_gravity": 20, "vertical_drag": 1.5,
        "release_keeps": 0.8, "release_gravity": 75, "run_jump_bonus": 0.2,
    });
    let per_tick = json!({
        "units": "per-tick", "gravity": 0.016, "jump_speed": 0.42, "run_speed": 0.2,
        "fall_gravity": 0.024, "max_fall_speed": 0.22, "thrust": 0.022, "thrust_seconds": 0.1,
        "apex_speed": 0.06, "apex_gravity": 0.008, "vertical_drag": 0.03,
        "release_keeps": 0.8, "release_gravity": 0.03, "run_jump_bonus": 0.2,
    });
    for held in [3, 100] {
        let jump = |keys: &Value| Player::new(keys.clone()).running_at(4.0).jump(held, 100);
        assert_eq!(jump(&per_tick), jump(&per_second));
    }
    // A height and a time are the same in either unit.
    let by_height = json!({
        "units": "per-tick", "run_speed": 0.2, "gravity": null, "jump_speed": null,
        "jump_height": 5.5125, "jump_seconds": 0.525,
    });
    check(by_height, TICKS, plain);
}
