//! The bots use what the player can do, and still err as their settings say.

use levelwright::tower::Bot;

use crate::{BUTTON, FLAWLESS, SLOW, STILL, climber, failures, tower};

const LONGEST_STEPS: &str = "spawn.sideways = 1\nworld = { width = 40, layers = 1 }\n";

#[track_caller]
fn assert_clears(bot: Bot, rules: &[&str]) {
    assert_eq!(failures(&tower(rules), bot, 201, 10), 0);
}

#[test]
fn a_bot_holds_the_button_through_the_rise() {
    assert_clears(
        SLOW,
        &[BUTTON, STILL, "physics.release_keeps = 0.2\nspawn.gap = 1\n", LONGEST_STEPS],
    );
}

#[test]
fn a_bot_brakes_under_drag() {
    assert_clears(FLAWLESS, &["physics.run_drag = 4\n", STILL, LONGEST_STEPS]);
}

#[test]
fn a_bot_steers_back_where_letting_go_does_not_slow_it() {
    let physics = "physics.run_acceleration = 50\nphysics.air_coast_deceleration = 0\n";
    assert_clears(FLAWLESS, &[BUTTON, physics, STILL, LONGEST_STEPS]);
}

#[test]
fn a_bot_goes_to_the_edge_for_a_long_hop() {
    assert_clears(SLOW, &[BUTTON, STILL, LONGEST_STEPS]);
    assert_clears(SLOW, &[STILL, LONGEST_STEPS]);
}

#[test]
fn a_bot_takes_a_run_up_on_the_ground_or_in_the_bounce_before() {
    let slow_start = "physics.run_acceleration = 14\nplatform.width = 4\n";
    assert_clears(SLOW, &[BUTTON, slow_start, STILL, LONGEST_STEPS]);
    assert_clears(SLOW, &[slow_start, STILL, LONGEST_STEPS]);
}

#[test]
fn a_bot_waits_for_a_moving_platform() {
    let moving = "spawn.weights = { single = 1, pair = 0, run = 0, falling = 0, moving = 1 }\n";
    assert_clears(SLOW, &[BUTTON, moving, "moving.travel = 6\n", LONGEST_STEPS]);
}

#[test]
fn a_bot_eases_off_only_where_steering_is_analogue() {
    let runs_slowly = |steering: &str| {
        let tower = tower(&[&format!("physics.steering = '{steering}'\n")]);
        let (mut climber, top) = (climber(&tower, Bot::EXPERT, 1, 1), tower.setup().run_speed);
        (0..600).any(|_| {
            climber.step();
            (0.05 * top..0.95 * top).contains(&climber.climb().state().vx.abs())
        })
    };
    assert!(runs_slowly("analogue") && !runs_slowly("keys"));
}

#[test]
fn skill_and_level_tell_on_a_tower_with_momentum() {
    let tower = tower(&["
        physics = { jump = 'button', gravity = 110, jump_speed = 36, run_speed = 14, run_drag = 6 }
        world = { width = 36, view_height = 20, edges = 'walls' }
        player = { width = 0.6, height = 1.3 }"]);
    let [early, late] = [1, 201].map(|first| {
        [Bot::NOVICE, Bot::AVERAGE, Bot::EXPERT, FLAWLESS]
            .map(|bot| failures(&tower, bot, first, 60))
    });
    assert!(late.is_sorted_by(|a, b| a > b) && late[3] == 0, "{late:?}");
    assert!(early[0] < late[0] && early[1] < late[1], "{early:?} {late:?}");
}
