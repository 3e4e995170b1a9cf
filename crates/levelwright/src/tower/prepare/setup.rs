//! The defaults of the physics, world and player, in whatever unit the rules use.

use super::keys::TowerRules;
use super::movement::tick_rate;
use super::numbers::{positive, round_to_seven_digits, round_to_two_digits, within};
use crate::tower::movement::Setup;
use crate::{Error, Result};

const WIDTH: f64 = 10.0;
const PLAYER: f64 = 0.8;
const RUN_SPEED: f64 = 8.0;
const JUMP_SPEED: f64 = 18.0;
const GRAVITY: f64 = 34.0;

/// Leaves the jump's height, the view and the camera at 0, since they follow from playing a jump.
pub(crate) fn with_defaults(rules: &TowerRules) -> Result<Setup> {
    let TowerRules { physics, world, player, .. } = rules;
    let written = &physics.written;
    let gravity = written.positive("physics.gravity", physics.gravity)?;
    let jump_speed = written.positive("physics.jump_speed", physics.jump_speed)?;
    let run_speed = written.positive("physics.run_speed", physics.run_speed)?;
    let width = positive("world.width", world.width)?;
    let player_width = positive("player.width", player.width)?;
    let player_height = positive("player.height", player.height)?;
    let view_height = positive("world.view_height", world.view_height)?;

    // The first length or speed that is given says how big a unit is. Each default is an exact
    // multiple of that, so spelling one out gives the same unit again.
    let known = [
        (width, WIDTH),
        (player_width, PLAYER),
        (player_height, PLAYER),
        (run_speed, RUN_SPEED),
        (jump_speed, JUMP_SPEED),
        (gravity, GRAVITY),
        (view_height, 17.0),
    ];
    let unit = known
        .iter()
        .find_map(|(given, usual)| Some((*given)? / usual))
        .map_or(1.0, round_to_two_digits);
    let jump_unit = (jump_speed.map(|speed| speed / JUMP_SPEED))
        .or(gravity.map(|gravity| gravity / GRAVITY))
        .map_or(unit, round_to_two_digits);
    let gravity = gravity.unwrap_or(round_to_seven_digits(GRAVITY * jump_unit));
    let fall_gravity =
        written.positive("physics.fall_gravity", physics.fall_gravity)?.unwrap_or(gravity);
    // Any less, and the fall's length would hang on the rounding at the top of the jump.
    if fall_gravity < gravity / 100.0 {
        let problem = format!(
            "is {}, but must be at least 1% of the gravity, {}",
            written.number("fall_gravity", fall_gravity),
            written.limit("fall_gravity", gravity)
        );
        return Err(Error::rules("physics.fall_gravity", problem));
    }
    let player_width =
        player_width.or(player_height).unwrap_or(round_to_seven_digits(PLAYER * unit));

    Ok(Setup {
        ticks_per_second: tick_rate(physics)?,
        gravity,
        fall_gravity,
        max_fall_speed: written.positive("physics.max_fall_speed", physics.max_fall_speed)?,
        jump_speed: jump_speed.unwrap_or(round_to_seven_digits(JUMP_SPEED * jump_unit)),
        run_speed: run_speed.unwrap_or(round_to_seven_digits(RUN_SPEED * unit)),
        run_acceleration: written.positive("physics.run_acceleration", physics.run_acceleration)?,
        integrator: physics.integrator,
        jump: physics.jump,
        width: width.unwrap_or(round_to_seven_digits(WIDTH * unit)),
        edges: world.edges,
        layers: within("world.layers", world.layers.unwrap_or(2).into(), 1.0..=2.0)? as u8,
        player_width,
        player_height: player_height.unwrap_or(player_width),
        ..Setup::default()
    })
}
