//! Physics that was typed per tick, where the rules want it per second.
//!
//! Such rules load, and their levels are sound for the slow game that they describe, but not for the
//! game that was meant. Stored rules must go on generating, so it is the verifier that fails them.

use super::Setup;
use super::rules::PhysicsRules;
use super::setup::tidy;

/// Real jumps rise for up to about 1.5 s. Per tick, the seconds are the ticks: 4 or more.
const LONGEST_RISE_SECONDS: f64 = 3.0;
/// Real jumps are up to about 8 players high. A slow one that is far higher has a real take-off speed,
/// and only its gravity is per tick.
const HIGHEST_JUMP_IN_PLAYERS: f64 = 40.0;
/// Real players run and fall at a quarter of their take-off speed or more.
const LEAST_SPEED_SHARE: f64 = 1.0 / 15.0;
/// Real players cover 3 of their own widths a second or more.
const LEAST_WIDTHS_PER_SECOND: f64 = 2.0;
/// Real players speed up at a fifth of their gravity or more.
const LEAST_ACCELERATION_SHARE: f64 = 1.0 / 200.0;

/// Says which of the given numbers look per tick, and what they are per second.
pub(super) fn problem(given: &PhysicsRules, setup: &Setup) -> Option<String> {
    if given.slow {
        return None;
    }
    let rate = setup.ticks_per_second;
    let rise_seconds = setup.jump_speed / setup.gravity;
    let is_slow_jump = rise_seconds > LONGEST_RISE_SECONDS;
    let is_high =
        setup.jump_speed * rise_seconds / 2.0 > HIGHEST_JUMP_IN_PLAYERS * setup.player_height;
    // What the jump's speed and its gravity must be multiplied by.
    let (speed_factor, gravity_factor) = match (is_slow_jump, is_high) {
        (false, _) => (1.0, 1.0),
        (true, true) if rise_seconds / rate <= LONGEST_RISE_SECONDS => (1.0, rate),
        (true, true) => (1.0, rate * rate),
        (true, false) => (rate, rate * rate),
    };
    let least_speed = LEAST_SPEED_SHARE * setup.jump_speed * speed_factor;
    let least_run = least_speed.min(LEAST_WIDTHS_PER_SECOND * setup.player_width);
    let least_acceleration = LEAST_ACCELERATION_SHARE * setup.gravity * gravity_factor;
    let under = |value: Option<f64>, least| value.filter(|&value| value < least);
    let keys = [
        ("gravity", given.gravity, gravity_factor),
        ("fall_gravity", given.fall_gravity, gravity_factor),
        ("jump_speed", given.jump_speed, speed_factor),
        ("max_fall_speed", under(given.max_fall_speed, least_speed), rate),
        ("run_speed", under(given.run_speed, least_run), rate),
        ("run_acceleration", under(given.run_acceleration, least_acceleration), rate * rate),
    ];
    let converted = Vec::from_iter(keys.into_iter().filter_map(|(key, value, factor)| {
        Some(format!("{key} = {}", tidy(value.filter(|_| factor > 1.0)? * factor)))
    }));
    let sign = match is_slow_jump {
        true => format!("a jump lasts {:.0} s", 2.0 * rise_seconds),
        false => "the player is very slow beside the jump".to_owned(),
    };
    (!converted.is_empty()).then(|| {
        format!(
            "{sign}, so the units look per tick and not per second. At {rate} ticks a second, write \
             {}. If the game really is this slow, add slow = true under [physics]",
            converted.join(", ")
        )
    })
}
