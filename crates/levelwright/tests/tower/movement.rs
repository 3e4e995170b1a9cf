//! What is refused in `[physics]`, and where. The arithmetic is tested beside `prepare/movement.rs`.

use crate::try_tower;

/// Each of generator 2's keys, with a value that it takes there.
const NEWER: &str = "
    units = 'per-second'; steering = 'keys'; integrator = 'trapezoid'; jump_heights = [1, 2]
    jump_height = 4; jump_seconds = 0.5; thrust = 30; thrust_seconds = 0; apex_speed = 2
    apex_gravity = 20; vertical_drag = 0; release_keeps = 1; release_gravity = 60
    run_jump_bonus = 0; run_drag = 9; coast_deceleration = 50; coast_drag = 9
    turn_acceleration = 50; turn_drag = 9; air_speed = 8; air_acceleration = 50; air_drag = 9
    air_coast_deceleration = 0; air_coast_drag = 0; air_turn_acceleration = 50; air_turn_drag = 9
    rest_speed = 0";

fn newer_keys() -> impl Iterator<Item = (&'static str, &'static str)> {
    NEWER.split([';', '\n']).filter_map(|line| line.trim().split_once(" = "))
}

/// The last of the `;`-separated lines is the one that must be blamed.
#[track_caller]
fn refused(generator: u32, lines: &str, words: &str) {
    let lines = Vec::from_iter(lines.split("; "));
    let rules = format!("generator = {generator}\n[physics]\n{}", lines.join("\n"));
    let error = try_tower(&rules).unwrap_err().to_string();
    let key = lines[lines.len() - 1].split(' ').next().unwrap();
    let start = format!("line {}: `physics.{key}` ", 3 + lines.len());
    assert!(error.starts_with(&start) && error.contains(words), "{lines:?} gives {error}");
}

#[test]
fn generator_1_says_that_each_newer_key_needs_generator_2() {
    for (key, value) in newer_keys() {
        refused(1, &format!("{key} = {value}"), "needs generator 2; put `generator = 2`");
    }
    let unnamed = try_tower("physics.run_drag = 9").unwrap_err();
    assert!(unnamed.message().contains("needs generator 2"), "{unnamed}");
}

#[test]
fn a_number_that_is_not_finite_is_refused_at_its_line() {
    for (key, _) in newer_keys() {
        for value in ["nan", "inf", "-inf"] {
            let error = try_tower(&format!("generator = 2\nphysics.{key} = {value}")).unwrap_err();
            assert!(error.to_string().starts_with("line 3: "), "{error}");
            assert!(error.message().contains("finite"), "{error}");
        }
    }
}

#[test]
fn a_jump_takes_just_two_of_its_four_numbers() {
    for lines in [
        "jump_height = 4",
        "jump_seconds = 0.5",
        "gravity = 30; jump_speed = 16; jump_height = 4",
        "gravity = 30; jump_speed = 16; jump_seconds = 0.5",
        "gravity = 30; jump_seconds = 0.5; jump_height = 4",
    ] {
        refused(2, lines, "just two among");
    }
    for key in ["jump_height", "jump_seconds", "jump_speed", "gravity"] {
        refused(2, &format!("{key} = -1"), "must be above 0");
        refused(2, &format!("{key} = 1e300"), "must be from");
    }
}

#[test]
fn a_table_must_be_one_whole_jump() {
    for other in ["jump_speed", "jump_height", "jump_seconds", "thrust_seconds"] {
        refused(2, &format!("{other} = 1; jump_heights = [1, 2]"), "gives the whole jump");
    }
    refused(2, "jump_heights = []", "has 0 heights");
    refused(2, "jump_heights = [1]", "has 1 heights");
    refused(2, &format!("jump_heights = [{}]", "1,".repeat(5_001)), "from 2 to 5000");
    refused(2, "jump_heights = [0, 1, 2]", "has 0 for tick 1");
    refused(2, "jump_heights = [1, 2, -1]", "has -1 for tick 3");
    refused(2, "jump_heights = [1, 3, 2, 2.5]", "rises again at tick 4");
}

#[test]
fn a_key_that_needs_another_says_which() {
    refused(2, "release_keeps = 0.5", "add `jump = \"button\"`");
    refused(2, "release_gravity = 90", "add `jump = \"button\"`");
    refused(2, "thrust = 30", "needs `thrust_seconds`");
    refused(2, "apex_speed = 2", "give both");
    refused(2, "apex_gravity = 20", "give both");
}

#[test]
fn a_number_out_of_range_is_refused_with_the_range() {
    let player = "gravity = 30; jump_speed = 16; run_speed = 8; jump = 'button'";
    for (lines, range) in [
        ("ticks_per_second = 4", "5 to 1000"),
        ("thrust_seconds = 0.2; thrust = 3001", "0 to 3000"),
        ("thrust_seconds = 6", "0 to 5"),
        ("apex_gravity = 20; apex_speed = -1", "0 to 1000000000"),
        ("apex_speed = 2; apex_gravity = 0", "0.3 to 3000"),
        ("vertical_drag = 31", "0 to 30"),
        ("release_keeps = 1.1", "0 to 1"),
        ("release_gravity = 29", "30 to 1000000000"),
        ("run_jump_bonus = -0.4", "-0.3 to 2"),
        ("air_speed = 17", "0.4 to 16"),
        ("air_speed = 6; rest_speed = 3.5", "0 to 3"),
    ] {
        refused(2, &format!("{player}; {lines}"), &format!("must be from {range}"));
    }
}

#[test]
fn a_rate_must_change_the_speed_unless_it_is_a_coast_in_the_air() {
    let is_rate = |key: &&str| key.ends_with("_drag") || key.ends_with("celeration");
    let rates = newer_keys().map(|(key, _)| key).filter(is_rate);
    let rates = Vec::from_iter(rates.filter(|&key| key != "vertical_drag"));
    assert_eq!(rates.len(), 11);
    for key in rates {
        refused(2, &format!("{key} = -1"), "must be from 0 to");
        if key.ends_with("_drag") {
            refused(2, &format!("{key} = 61"), "must be from 0 to 60");
        }
        if !key.starts_with("air_coast") {
            refused(2, &format!("{key} = 0"), "speed never changes");
        }
    }
}

#[test]
fn numbers_per_tick_are_quoted_per_tick() {
    let player = "units = 'per-tick'; gravity = 0.5; jump_speed = 12";
    for (lines, words) in [
        ("run_speed = -5", "is -5, but must be above 0"),
        ("run_speed = 5; run_drag = 1.5", "is 1.5, but must be from 0 to 1 per tick"),
        ("run_speed = 5; air_speed = 11", "is 11, but must be from 0.25 to 10 per tick"),
        ("thrust_seconds = 0.2; thrust = 51", "is 51, but must be from 0 to 50 per tick"),
        ("fall_gravity = 0.001", "is 0.001, but must be at least 1% of the gravity, 0.5"),
        (
            "run_speed = 9000",
            "is 9000, but a jump is 138.000 high, so it must be from 0.0023 to 2300",
        ),
    ] {
        let rules = format!(
            "generator = 2\nworld.width = 400\n[physics]\n{}",
            format!("{player}; {lines}").replace("; ", "\n")
        );
        let error = try_tower(&rules).unwrap_err();
        assert!(error.message().contains(words), "{lines} gives {error}");
    }
    refused(2, "units = 'per-tick'; gravity = 2; jump_speed = 1", "is 1, so with a gravity of 2 ");
}

#[test]
fn a_bad_jump_is_blamed_on_a_key_that_the_file_has() {
    for (lines, words) in [
        (
            "jump_height = 4; jump_seconds = 0.01",
            "is 0.01, so with `jump_height` at 4 a jump rises",
        ),
        ("gravity = 30; jump_seconds = 0.01", "is 0.01, so with `gravity` at 30 a jump rises"),
        ("gravity = 30; jump_height = 0.001", "is 0.001, so with `gravity` at 30 a jump rises"),
        ("jump_seconds = 0.5; jump_height = 0.00001", "is 0.00001, so with `jump_seconds` at 0.5"),
        ("jump_seconds = 0.01; jump_height = 1e9", "the take-off speed is 2.000e11"),
        ("jump_heights = [0.00001, 0.00002]", "cannot be played: a jump is 0.00002 high"),
        ("jump_heights = [1e6, 2e6]", "cannot be played: the gravity is"),
    ] {
        refused(2, lines, words);
    }
    let in_ticks = try_tower("generator = 2\nphysics = { jump_height = 4, jump_seconds = 30 }");
    let error = in_ticks.unwrap_err();
    assert!(error.message().contains("write jump_seconds = 0.5. If"), "{error}");
}

#[test]
fn a_rest_speed_too_low_for_drag_is_refused_with_the_least() {
    let rest = |lines: &str| {
        let rules = format!("generator = 2\n[physics]\nrun_speed = 8\n{lines}");
        try_tower(&rules).unwrap().level(1).unwrap().movement.as_ref().unwrap().rest_speed
    };
    refused(2, "run_speed = 8; run_drag = 9; rest_speed = 0", "is 0, but must be at least 0.008,");
    refused(
        2,
        "units = 'per-tick'; run_speed = 5; run_drag = 0.1; rest_speed = 0.001",
        "is 0.001, but must be at least 0.005,",
    );
    assert_eq!(rest("run_drag = 9"), 0.008);
    assert_eq!(rest("run_drag = 9\nrest_speed = 0.008"), 0.008);
    assert_eq!(rest("run_acceleration = 90\nrest_speed = 0.001"), 0.001);
}
