//! The keys that move the player sideways.

use serde_json::{Value, json};

use super::{DT, Player, assert_same, in_floats};
use crate::tower::movement::Footing::{self, Air, Ground};
use crate::tower::movement::Steering;
use crate::tower::simulation::{Input, Steer};

/// Each rate's two keys, and a footing, a speed and a tilt at which it applies.
const RATES: [([&str; 2], Footing, f64, i64); 6] = [
    (["run_acceleration", "run_drag"], Ground, 0.0, 100),
    (["coast_deceleration", "coast_drag"], Ground, 10.0, 0),
    (["turn_acceleration", "turn_drag"], Ground, 10.0, -100),
    (["air_acceleration", "air_drag"], Air, 0.0, 100),
    (["air_coast_deceleration", "air_coast_drag"], Air, 10.0, 0),
    (["air_turn_acceleration", "air_turn_drag"], Air, 10.0, -100),
];

/// One tick's change of speed towards the one that is wanted, which it never passes.
fn towards(wanted: f64, speed: f64, acceleration: f64, drag: f64) -> f64 {
    let most = (acceleration + drag * (wanted - speed).abs()) * DT;
    speed + (wanted - speed).clamp(-most, most)
}

/// Checks five ticks in the case of one of the rates, to the right and to the left.
#[track_caller]
fn check(keys: &Value, rate: usize, acceleration: f64, drag: f64) {
    let (_, footing, speed, tilt) = RATES[rate];
    for side in [1, -1] {
        let (speed, tilt) = (side as f64 * speed, side * tilt);
        let next = |_, speed| towards(tilt as f64 / 10.0, speed, acceleration, drag);
        let player = Player::new(keys.clone()).running_at(speed);
        assert_same(&player.run(footing, &[tilt; 5]), &in_floats(speed, 5, next));
    }
}

/// Keys that give each of the six rates another multiple of these numbers.
fn six_rates(acceleration: f64, drag: f64) -> Value {
    let mut keys = json!({});
    for (times, ([steady, dragged], ..)) in (1..).zip(RATES) {
        for (key, value) in [(steady, acceleration), (dragged, drag)] {
            if value > 0.0 {
                keys[key] = (f64::from(times) * value).into();
            }
        }
    }
    keys
}

#[test]
fn each_of_the_six_rates_is_a_constant_a_drag_or_both() {
    for (acceleration, drag) in [(7.0, 0.0), (0.0, 0.6), (4.0, 0.3)] {
        for rate in 0..6 {
            let times = (rate + 1) as f64;
            check(&six_rates(acceleration, drag), rate, times * acceleration, times * drag);
        }
    }
}

#[test]
fn a_missing_rate_is_its_twins_on_the_ground_or_else_that_of_speeding_up() {
    const INSTANT: f64 = f64::INFINITY;
    let cases = [
        (json!({}), [INSTANT; 6]),
        (json!({ "run_acceleration": 30 }), [30.0; 6]),
        (json!({ "coast_deceleration": 20 }), [INSTANT, 20.0, INSTANT, INSTANT, 20.0, INSTANT]),
        (
            json!({ "run_acceleration": 30, "air_acceleration": 10, "turn_acceleration": 50 }),
            [30.0, 30.0, 50.0, 10.0, 10.0, 50.0],
        ),
        (
            json!({ "run_acceleration": 30, "air_coast_deceleration": 0 }),
            [30.0, 30.0, 30.0, 30.0, 0.0, 30.0],
        ),
    ];
    for (keys, accelerations) in cases {
        for (rate, acceleration) in accelerations.into_iter().enumerate() {
            check(&keys, rate, acceleration, 0.0);
        }
    }
}

#[test]
fn a_turn_becomes_speeding_up_once_it_is_through_rest() {
    let player = Player::new(json!({ "run_acceleration": 30, "turn_acceleration": 110 }));
    let next = |_, speed| towards(-10.0, speed, if speed > 0.0 { 110.0 } else { 30.0 }, 0.0);
    assert_same(&player.running_at(10.0).run(Ground, &[-100; 40]), &in_floats(10.0, 40, next));
}

#[test]
fn the_air_has_its_own_top_speed() {
    for (footing, top) in [(Ground, 10.0), (Air, 6.0)] {
        let player = Player::new(json!({ "air_speed": 6, "run_acceleration": 45 }));
        let expected = in_floats(8.0, 10, |_, speed| towards(top, speed, 45.0, 0.0));
        assert_same(&player.running_at(8.0).run(footing, &[100; 10]), &expected);
    }
}

#[test]
fn the_rest_speed_stops_a_player_who_slows_and_not_one_who_starts() {
    let player = || Player::new(json!({ "run_drag": 5, "rest_speed": 3 }));
    let slowing = |_, speed: f64| if 0.9 * speed < 3.0 { 0.0 } else { 0.9 * speed };
    assert_same(&player().running_at(10.0).run(Ground, &[0; 20]), &in_floats(10.0, 20, slowing));
    let starting = |_, speed| towards(10.0, speed, 0.0, 5.0);
    assert_same(&player().run(Ground, &[100; 20]), &in_floats(0.0, 20, starting));
}

#[test]
fn drag_alone_comes_to_rest() {
    let places = Player::new(json!({ "run_drag": 5 })).running_at(10.0).run(Ground, &[0; 70]);
    assert_eq!(places[68], places[69]);
}

#[test]
fn the_trapezoid_is_exact_sideways() {
    let player = Player::new(json!({ "integrator": "trapezoid", "run_acceleration": 25 }));
    let times = (1..=20).map(|tick| f64::from(tick) * DT);
    let expected = Vec::from_iter(times.map(|time| 25.0 * time * time / 2.0));
    assert_same(&player.run(Ground, &[100; 20]), &expected);
}

#[test]
fn a_tilt_asks_for_its_share_of_the_top_speed_and_easing_off_coasts() {
    let player = Player::new(json!({ "run_acceleration": 70, "coast_deceleration": 15 }));
    let next = |tick, speed| match tick {
        0..10 => towards(8.0, speed, 70.0, 0.0),
        _ => towards(3.5, speed, 15.0, 0.0),
    };
    let tilts = [&[80; 10][..], &[35; 20]].concat();
    assert_same(&player.run(Ground, &tilts), &in_floats(0.0, 30, next));
}

#[test]
fn keys_take_any_tilt_as_a_full_one_and_a_held_key_wins() {
    let cases = [
        (Steer::None, 0, [0, 0]),
        (Steer::None, -35, [-100, -35]),
        (Steer::None, i32::MAX, [100, 100]),
        (Steer::None, i32::MIN, [-100, -100]),
        (Steer::Right, -35, [100, 100]),
    ];
    for (steer, tilt, expected) in cases {
        let input = Input { steer, tilt, ..Input::default() };
        assert_eq!([Steering::Keys, Steering::Analogue].map(|it| input.steering(it)), expected);
    }
}

#[test]
fn numbers_per_tick_give_the_same_run() {
    let (mut per_second, mut per_tick) = (six_rates(4.0, 0.3), six_rates(4.0 * DT * DT, 0.3 * DT));
    for (key, value) in [("run_speed", 10.0), ("air_speed", 7.0), ("rest_speed", 2.0)] {
        (per_second[key], per_tick[key]) = (value.into(), (value * DT).into());
    }
    (per_tick["gravity"], per_tick["jump_speed"]) = (0.016.into(), 0.42.into());
    per_tick["units"] = "per-tick".into();
    let tilts = [[100; 80], [-100; 80], [0; 80]].concat();
    for footing in [Ground, Air] {
        let run = |keys: &Value| Player::new(keys.clone()).run(footing, &tilts);
        assert_eq!(run(&per_tick), run(&per_second));
    }
}
