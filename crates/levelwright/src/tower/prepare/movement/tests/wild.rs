//! Numbers that no game has are refused or played, and never panic. Tests check for overflow.

use serde_json::{Value, json};

use super::{Player, keys};
use crate::tower::movement::{Body, Footing};
use crate::tower::prepare::physics_keys::PhysicsRules;
use crate::tower::units::Length;

type Field = fn(&mut PhysicsRules) -> &mut Option<f64>;

macro_rules! fields {
    ($($name:ident)*) => { &[$((stringify!($name), |keys| &mut keys.$name)),*] };
}

/// The numbers that generator 2 added. They are set in Rust, since JSON has no NaN.
const NUMBERS: &[(&str, Field)] = fields![
    jump_height jump_seconds thrust thrust_seconds apex_speed apex_gravity vertical_drag
    release_keeps release_gravity run_jump_bonus run_drag coast_deceleration coast_drag
    turn_acceleration turn_drag air_speed air_acceleration air_drag air_coast_deceleration
    air_coast_drag air_turn_acceleration air_turn_drag rest_speed
];
const NEVER_ALLOWED: [f64; 6] = [f64::NAN, f64::INFINITY, f64::NEG_INFINITY, 1e300, -1e300, -1.0];
const EXTREME: [f64; 12] = [0.0, -0.0, -0.3, 5e-324, 1e-6, 0.4, 1.0, 2.0, 5.0, 4e3, 1e7, 1e9];

/// Players to try each number on, so that the keys that need another are reached too.
fn players() -> [Value; 6] {
    [
        json!({}),
        json!({ "gravity": null }),
        json!({ "units": "per-tick", "gravity": 0.016, "jump_speed": 0.42, "run_speed": 0.2 }),
        json!({ "jump_speed": null, "jump_heights": [0.001, 2, 3, 1], "run_jump_bonus": 2 }),
        json!({
            "thrust_seconds": 0.3, "apex_speed": 3, "apex_gravity": 20, "vertical_drag": 1,
            "release_keeps": 0.5, "run_jump_bonus": 2, "run_drag": 9, "integrator": "trapezoid",
        }),
        // About the most that a tick can move: the fewest ticks, a jump that is bent to several
        // times its formula's height, and a run of nearly 1,000 such jumps a second.
        json!({
            "ticks_per_second": 5, "gravity": 10, "jump_speed": 14, "apex_speed": 14.1,
            "apex_gravity": 2.2, "run_speed": 40_000, "air_speed": 80_000, "run_drag": 5,
            "run_jump_bonus": 0.1,
        }),
    ]
}

/// Runs both ways and jumps, under the declared physics and the margin's weakest and strongest.
fn play(Player { physics, .. }: Player) {
    for factor in [1.0, 0.7, 1.3] {
        let mut physics = physics.clone();
        (physics.run, physics.lift) = (physics.run.scaled(factor), physics.lift.scaled(factor));
        for (footing, held) in [(Footing::Ground, 1), (Footing::Air, usize::MAX)] {
            let mut body = Body::default();
            for tilt in [100, -100, 0, 1, -100] {
                (0..20).for_each(|_| physics.run.step(&mut body, tilt, footing));
            }
            physics.take_off(&mut body, footing);
            let comes_down = (0..100_000).any(|tick| {
                physics.lift.step(&mut body, tick < held);
                body.y < Length::ZERO
            });
            assert!(comes_down, "{physics:?}");
        }
    }
}

#[test]
fn every_number_of_generator_2_is_listed() {
    let Value::Object(all) = serde_json::to_value(PhysicsRules::default()).unwrap() else {
        panic!("the keys are a table");
    };
    let is_newer_number = |key: &&String| {
        let alone = serde_json::from_value::<PhysicsRules>(json!({ *key: 0.5 }));
        alone.is_ok_and(|keys| keys.refuse_newer_keys().is_err())
    };
    let mut found = Vec::from_iter(all.keys().filter(is_newer_number));
    let mut listed = Vec::from_iter(NUMBERS.iter().map(|(name, _)| *name));
    found.sort();
    listed.sort_unstable();
    assert_eq!(found, listed);
}

#[test]
fn what_is_no_number_or_far_out_of_range_is_refused() {
    for (player, (name, field)) in
        players().iter().flat_map(|it| NUMBERS.iter().map(move |n| (it, n)))
    {
        for value in NEVER_ALLOWED {
            let mut keys = keys(player.clone());
            *field(&mut keys) = Some(value);
            assert!(Player::of(keys).is_err(), "{name} = {value} over {player}");
        }
    }
}

#[test]
fn an_extreme_number_is_refused_or_plays() {
    for player in players() {
        play(Player::new(player.clone()));
    }
    for (name, field) in NUMBERS {
        let mut played = 0;
        for (player, value) in players().iter().flat_map(|it| EXTREME.map(|value| (it, value))) {
            let mut keys = keys(player.clone());
            *field(&mut keys) = Some(value);
            played += Player::of(keys).map(play).map_or(0, |()| 1);
        }
        assert!(played > 0, "every {name} was refused, so none was tried");
    }
}

#[test]
fn a_wild_table_is_refused_or_plays() {
    let (values, mut played) = ([&NEVER_ALLOWED[..], &EXTREME].concat(), 0);
    for (first, second) in values.iter().flat_map(|&a| values.iter().map(move |&b| (a, b))) {
        for more in
            [json!({ "gravity": null }), json!({ "run_jump_bonus": 2, "vertical_drag": 25 })]
        {
            let heights = vec![first, second];
            let is_allowed = heights.iter().all(|&height| height > 0.0 && height <= 1e7);
            let keys = PhysicsRules { jump_heights: Some(heights), jump_speed: None, ..keys(more) };
            if let Ok(player) = Player::of(keys) {
                assert!(is_allowed, "{first}, {second}");
                play(player);
                played += 1;
            }
        }
    }
    assert!(played > 20);
}
