//! The written rules move as the game does, on inputs that were not in the trace.

use super::controller::{Controller, Legs, State};
use super::games::{Dice, KINDS, plain, random};
use super::recording::{Dirt, all_moves, measured, record};
use crate::measure::numbers::quantile;
use crate::tower::{Body, FULL_TILT, Footing, PhysicsRules, Player};

/// Reads the TOML back as a tower would.
fn player_of(toml: &str) -> Player {
    let physics = toml.split("[physics]").nth(1).unwrap().split("[margin]").next().unwrap();
    Player::new(crate::rules::read_over::<PhysicsRules>(physics, "").unwrap()).unwrap()
}

/// The worst miss in height as a share of the jump, after a run of `run_up` ticks.
fn jump_miss(game: &Controller, player: &Player, run_up: usize, held_ticks: usize) -> f64 {
    let (game, dt) = (Controller { bounces: false, ..game.clone() }, 1.0 / game.rate);
    let (mut state, mut body) = (State::default(), Body::default());
    for _ in 0..run_up {
        game.step(&mut state, 1.0, false, dt);
        player.physics.run.step(&mut body, FULL_TILT, Footing::Ground);
    }
    player.physics.take_off(&mut body, Footing::Ground);
    let mut worst = 0.0_f64;
    for tick in 0.. {
        game.step(&mut state, 0.0, tick < held_ticks, dt);
        player.physics.lift.step(&mut body, tick < held_ticks);
        worst = worst.max(((body.y.0 as f64 / player.scale).max(0.0) - state.y).abs());
        if state.y == 0.0 {
            break;
        }
    }
    worst * player.scale / player.physics.lift.jump_height().0 as f64
}

/// The miss that `share` of the half seconds of random play stay under, as a share of half a second from rest.
fn run_miss(game: &Controller, player: &Player, share: f64) -> f64 {
    let (dice, dt, half) = (&mut Dice::new("play", 1), 1.0 / game.rate, game.rate as usize / 2);
    let (mut state, mut body, mut leads) = (State::default(), Body::default(), Vec::new());
    let tilts: &[i64] = if game.is_analogue { &[-100, -55, 0, 30, 100] } else { &[-100, 0, 100] };
    for _ in 0..60 {
        let (tilt, held) = (dice.pick(tilts), dice.pick(&[false, true]));
        for _ in 0..(dice.between(0.1, 0.7) * game.rate) as usize {
            let was_aloft = state.y > 0.0;
            game.step(&mut state, tilt as f64 / 100.0, held, dt);
            let footing = if was_aloft || state.y > 0.0 { Footing::Air } else { Footing::Ground };
            player.physics.run.step(&mut body, tilt, footing);
            leads.push(body.x.0 as f64 / player.scale - state.x);
        }
    }
    let mut from_rest = State::default();
    (0..half).for_each(|_| game.step(&mut from_rest, 1.0, false, dt));
    quantile(leads.windows(half + 1).map(|it| (it[half] - it[0]).abs()), share) / from_rest.x
}

/// Measures a game of each kind for each seed, and fails with all that are further off than `most`.
fn check(dirt: Dirt, seeds: std::ops::Range<u64>, most: f64) {
    let mut failures = Vec::new();
    for (kind, seed) in seeds.flat_map(|seed| KINDS.map(|kind| (kind, seed))) {
        // These two have no usual jump when the step varies: it hangs on the length of one frame.
        if dirt == Dirt::VariableStep && ["godot", "thrust"].contains(&kind) {
            continue;
        }
        let game = random(kind, seed);
        let toml = match measured(&record(&game, &all_moves(), dirt)) {
            Ok(measured) => measured.to_toml(),
            Err(error) => {
                failures.push(format!("{kind} {seed}: {error}"));
                continue;
            }
        };
        let player = player_of(&toml);
        let jumps = [0, 300].map(|run_up| jump_miss(&game, &player, run_up, usize::MAX));
        // The rate changes in the tick in which a turn passes through rest. With constants that
        // are at all uncertain, the odd turn does so a tick early.
        let share = if dirt == Dirt::Pixels { 0.98 } else { 1.0 };
        let misses = [jumps[0], jumps[1], run_miss(&game, &player, share)];
        let has_rate = toml.contains(&format!("ticks_per_second = {}\n", game.rate));
        if !has_rate || misses.iter().any(|&miss| miss > most) {
            failures.push(format!(
                "{kind} {seed}: {misses:.4?}\n{game:.2?}\n{}",
                toml.replace('\n', "; ")
            ));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n\n"));
}

#[test]
fn clean_traces_give_the_game() {
    check(Dirt::None, 0..3, 0.01);
}

#[test]
fn times_that_scatter_change_nothing() {
    check(Dirt::Jitter, 3..4, 0.01);
}

#[test]
fn times_that_drift_change_nothing() {
    check(Dirt::Drift, 4..5, 0.01);
}

#[test]
fn a_step_that_varies_gives_the_game_at_its_usual_rate() {
    check(Dirt::VariableStep, 5..6, 0.02);
}

#[test]
fn missing_rows_change_little() {
    check(Dirt::MissingRows, 6..7, 0.02);
}

#[test]
fn whole_pixels_stay_within_two_percent() {
    check(Dirt::Pixels, 7..9, 0.02);
}

#[test]
fn a_screen_that_wraps_and_counts_down_changes_nothing() {
    check(Dirt::Screen, 9..10, 0.01);
}

#[test]
fn short_presses_are_cut_as_in_the_game() {
    for (kind, seed) in ["jump cut", "release gravity", "thrust"].into_iter().zip(20..) {
        let game = random(kind, seed);
        let toml = measured(&record(&game, &all_moves(), Dirt::None)).unwrap().to_toml();
        for seconds in [0.05, 0.17] {
            let miss = jump_miss(&game, &player_of(&toml), 0, (seconds * game.rate) as usize);
            assert!(miss < 0.01, "{kind}: {miss}\n{toml}");
        }
    }
}

#[test]
fn only_an_odd_jump_gets_a_table() {
    for (kind, needs_table) in [("odd jump", true), ("apex", false), ("box2d", false)] {
        let toml = measured(&record(&random(kind, 0), &all_moves(), Dirt::None)).unwrap().to_toml();
        assert_eq!(toml.contains("jump_heights"), needs_table, "{toml}");
    }
}

#[test]
fn godots_starter_script_gives_its_own_constants() {
    let game = Controller {
        top: 300.0,
        jump_speed: 400.0,
        gravity: 980.0,
        fall_gravity: 980.0,
        rate: 60.0,
        ..random("godot", 0)
    };
    let toml = measured(&record(&game, &all_moves(), Dirt::None)).unwrap().to_toml();
    let keys =
        "\"position-first\"\njump = \"button\"\njump_speed = 400\ngravity = 980\nrun_speed = 300\n";
    assert!(toml.ends_with(keys), "{toml}");
}

#[test]
fn an_uncommon_tick_rate_is_not_snapped() {
    for rate in [59.94, 62.5, 35.0] {
        let toml = measured(&record(&Controller { rate, ..plain() }, &all_moves(), Dirt::None))
            .unwrap()
            .to_toml();
        assert!(toml.contains(&format!("ticks_per_second = {rate}\n")), "{toml}");
    }
}

#[test]
fn a_long_trace_is_fitted_from_its_one_stretch_of_rare_moves() {
    let air = Legs::Toward { push: 30.0, coast: 10.0, turn: 30.0 };
    let game = Controller { air, jump_speed: 17.5, ..plain() };
    let pacing =
        [(0.7, 1.0, false), (0.5, 0.0, false), (0.7, -1.0, false), (0.5, 0.0, false)].repeat(40);
    let measured =
        measured(&record(&game, &[&*pacing, &all_moves(), &pacing].concat(), Dirt::None)).unwrap();
    assert!(
        run_miss(&game, &player_of(&measured.to_toml()), 1.0) < 0.005,
        "{}",
        measured.to_toml()
    );
}
