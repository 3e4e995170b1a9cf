//! Physics that was typed per tick, where the rules want it per second.
//!
//! Such rules load, and their levels are sound for the slow game that they describe, but not for the
//! game that was meant. Stored rules must go on generating, so it is the verifier that fails them.

use super::keys::TowerRules;
use super::numbers::round_to_seven_digits;
use crate::tower::movement::Setup;

/// Real jumps rise for up to about 1.5 s. Per tick, the seconds are the ticks: 4 or more.
const LONGEST_RISE_SECONDS: f64 = 3.0;
/// Real jumps are from one to about 8 players high.
const HIGHEST_JUMP_IN_PLAYERS: f64 = 60.0;
/// Real players run and fall at a quarter of their take-off speed or more.
const LEAST_SPEED_SHARE: f64 = 1.0 / 15.0;
/// Real players cover 3 of their own widths a second or more.
const LEAST_WIDTHS_PER_SECOND: f64 = 2.0;
/// Real players reach their top speed in about a second or less.
const LONGEST_RUN_UP_SECONDS: f64 = 5.0;

/// Says which of the given numbers look per tick, and what they are per second.
pub(crate) fn problem(rules: &TowerRules, setup: &Setup) -> Option<String> {
    let (given, rate) = (&rules.physics, setup.ticks_per_second);
    if given.slow {
        return None;
    }
    let rise_seconds = setup.jump_speed / setup.gravity;
    let is_slow_jump = rise_seconds > LONGEST_RISE_SECONDS;
    // With all its numbers per tick, a jump keeps its height. One that is far too high may have a real
    // take-off speed, and only the game's own sizes can tell.
    let height = setup.jump_speed * rise_seconds / 2.0;
    let is_high = height > HIGHEST_JUMP_IN_PLAYERS * setup.player_height;
    let has_sizes = rules.world.width.or(rules.player.width).or(rules.player.height).is_some();
    // What a slow gravity or acceleration lacks: the rate once if it is added to a real speed on each
    // tick, which leaves `seconds / rate` of the time that it takes, and otherwise twice.
    let lacking =
        |seconds: f64, longest: f64| if seconds / rate <= longest { rate } else { rate * rate };
    let is_all = is_slow_jump && !(is_high && has_sizes);
    let (speed_factor, gravity_factor) = match (is_all, is_slow_jump) {
        (true, _) => (rate, rate * rate),
        (false, true) => (1.0, lacking(rise_seconds, LONGEST_RISE_SECONDS)),
        (false, false) => (1.0, 1.0),
    };
    let least_speed = LEAST_SPEED_SHARE * setup.jump_speed * speed_factor;
    let is_slow_run = setup.run_speed < least_speed
        && (is_all || setup.run_speed < LEAST_WIDTHS_PER_SECOND * setup.player_width);
    let run_factor = if is_slow_run { rate } else { 1.0 };
    let run_up_seconds = setup.run_acceleration.map_or(0.0, |it| setup.run_speed * run_factor / it);
    let acceleration_factor = match run_up_seconds > LONGEST_RUN_UP_SECONDS {
        true if is_slow_run => rate * rate,
        true => lacking(run_up_seconds, 1.0),
        false => 1.0,
    };
    let keys = [
        ("gravity", given.gravity, gravity_factor),
        ("fall_gravity", given.fall_gravity, gravity_factor),
        ("jump_speed", given.jump_speed, speed_factor),
        ("max_fall_speed", given.max_fall_speed.filter(|&it| it < least_speed), rate),
        ("run_speed", given.run_speed, run_factor),
        ("run_acceleration", given.run_acceleration, acceleration_factor),
    ];
    let keys = keys.into_iter().filter(|(key, ..)| !given.written.is_worked_out(key));
    let mut converted = Vec::from_iter(keys.filter_map(|(key, value, factor)| {
        Some(format!("{key} = {}", round_to_seven_digits(value.filter(|_| factor > 1.0)? * factor)))
    }));
    if let Some(ticks) = given.jump_seconds.filter(|_| is_slow_jump) {
        converted.insert(0, format!("jump_seconds = {}", round_to_seven_digits(ticks / rate)));
    }
    let sign = match is_slow_jump {
        true => format!("a jump lasts {:.0} s", 2.0 * rise_seconds),
        false => "the player is very slow beside the jump".to_owned(),
    };
    // A table is always by the tick, and rules that are per tick already have nothing to convert.
    let is_slow_table = is_slow_jump && converted.is_empty() && given.jump_heights.is_some();
    if is_slow_table || (given.written.is_per_tick && !converted.is_empty()) {
        return Some(format!(
            "{sign}. If the game really is this slow, add slow = true to its physics"
        ));
    }
    let alternative = match is_all && is_high && given.written.jump.is_empty() {
        true => {
            format!(
                " If only gravity is per tick, write gravity = {}.",
                round_to_seven_digits(setup.gravity * rate)
            )
        }
        false => String::new(),
    };
    (!converted.is_empty()).then(|| {
        format!(
            "{sign}, so the units look per tick and not per second. At {rate} ticks a second, write \
             {}.{alternative} If the game really is this slow, add slow = true to its physics",
            converted.join(", ")
        )
    })
}
