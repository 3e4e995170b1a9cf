use crate::{tower, try_tower};

const PIXELS: &str =
    "world = { width = 400, layers = 1 }\nplayer = { width = 36, height = 44 }\nphysics = ";

#[test]
fn numbers_per_tick_fail_verify_and_those_that_it_gives_pass() {
    for (typed, converted) in [
        (
            "gravity = 0.5, jump_speed = 12, run_speed = 5",
            "gravity = 1800, jump_speed = 720, run_speed = 300",
        ),
        ("gravity = 0.5, jump_speed = 12; run_speed = 300", "gravity = 1800, jump_speed = 720"),
        ("run_speed = 5; gravity = 1400, jump_speed = 720", "run_speed = 300"),
        ("gravity = 20; jump_speed = 720, run_speed = 300", "gravity = 1200"),
        (
            "gravity = 0.5, fall_gravity = 0.8, jump_speed = 12, max_fall_speed = 14, run_speed = 5, \
             run_acceleration = 0.6; ticks_per_second = 50",
            "gravity = 1250, fall_gravity = 2000, jump_speed = 600, max_fall_speed = 700, \
             run_speed = 250, run_acceleration = 1500",
        ),
    ] {
        let (wrong, right) = typed.split_once(';').unwrap_or((typed, "jump = 'bounce'"));
        let with = |numbers: &str| tower(&format!("{PIXELS}{{ {numbers}, {right} }}"));
        let (slow, level) = (with(wrong), with(wrong).level(1).unwrap());
        let reason = &slow.verify(&level)[0].reason;
        assert!(
            reason.contains("per tick") && reason.contains(&format!("write {converted}.")),
            "{reason}"
        );

        let meant = with(converted);
        assert_eq!(meant.verify(&meant.level(1).unwrap()), [], "{converted}");
        let declared = with(&format!("{wrong}, slow = true"));
        assert_eq!((declared.verify(&level), declared.level(1)), (vec![], Ok(level)));
    }
}

#[test]
fn one_slow_number_is_converted_whether_or_not_the_rules_load() {
    for (physics, converted) in [
        ("gravity = 1400, jump_speed = 720, max_fall_speed = 15", "write max_fall_speed = 900."),
        (
            "gravity = 1400, jump_speed = 720, run_speed = 300, run_acceleration = 20",
            "write run_acceleration = 1200.",
        ),
        ("gravity = 0.4, jump_speed = 720", "write gravity = 1440."),
    ] {
        let said = match try_tower(&format!("{PIXELS}{{ {physics} }}")) {
            Ok(tower) => tower.units_problem().unwrap().to_owned(),
            Err(error) => error.to_string(),
        };
        assert!(said.contains(converted), "{said}");
    }
}

#[test]
fn without_sizes_both_readings_are_given() {
    let tower = tower("physics = { gravity = 0.5, jump_speed = 12, run_speed = 5 }");
    let both = "gravity = 1800, jump_speed = 720, run_speed = 300. If only gravity is per tick, write gravity = 30.";
    assert!(tower.units_problem().unwrap().contains(both));
}

#[test]
fn floaty_and_narrow_games_are_not_suspected() {
    for physics in
        ["gravity = 100, jump_speed = 250", "gravity = 3000, jump_speed = 1500, run_speed = 90"]
    {
        assert_eq!(tower(&format!("{PIXELS}{{ {physics} }}")).units_problem(), None);
    }
}
