//! From the rules' physics, world, player and margin to the simulation's integers.

use super::keys::TowerRules;
use super::movement::MAX_JUMP_TICKS;
use super::numbers::{round_to_two_digits, within};
use super::written::{BadJump, Written};
use crate::tower::movement::{Envelope, Movement, Physics, Setup, World};
use crate::tower::units::{Cells, Fraction, Length};
use crate::{Error, Result};

pub(crate) fn prepare(
    rules: &TowerRules,
    mut setup: Setup,
    movement: Movement,
    generator: u32,
) -> Result<World> {
    let written = &rules.physics.written;
    let (scale, physics) = quantise(&setup, &movement, written)?;
    let jump_height = physics.lift.jump_height();
    let jump = jump_height.0 as f64 / scale;
    let limit = |key, limit: f64| match written.limit(key, limit) {
        // A limit per tick is too small for three decimals.
        per_tick if per_tick != limit => per_tick.to_string(),
        _ => format!("{limit:.3}"),
    };
    let length = |key, value: f64, least: f64, most: f64| {
        if value < least * jump || value > most * jump {
            return Err(Error::rules(
                key,
                format!(
                    "is {}, but a jump is {jump:.3} high, so it must be from {} to {}",
                    written.number(key, value),
                    limit(key, least * jump),
                    limit(key, most * jump)
                ),
            ));
        }
        Ok(Cells((value * scale / Length::CELL.0 as f64).round() as i64).length())
    };
    let player_height = length("player.height", setup.player_height, 0.001, 20.0)?;
    let player_width = length("player.width", setup.player_width, 0.001, 20.0)?;
    let width = length("world.width", setup.width, 0.01, 1000.0)?;
    if 2 * player_width > width {
        return Err(Error::rules(
            "player.width",
            format!(
                "is {}, but must be at most half the world's width of {}",
                setup.player_width, setup.width
            ),
        ));
    }
    length("physics.run_speed", setup.run_speed, 0.001, 1000.0)?;

    let margin = &rules.margin;
    let ticks =
        |key, seconds| within(key, seconds, 0.0..=2.0).map(|it| setup.whole_ticks(it) as usize);
    let less_jump = within("margin.jump", margin.jump.unwrap_or(0.05), 0.0..=0.3)?;
    let less_run = within("margin.run", margin.run.unwrap_or(0.05), 0.0..=0.5)?;
    let swap_ticks = ticks("margin.swap_seconds", margin.swap_seconds.unwrap_or(0.3))?;
    let input_window_ticks = ticks("margin.input_seconds", margin.input_seconds.unwrap_or(0.1))?;
    let envelope = (generator > 1)
        .then(|| Envelope::new(&physics, setup.jump, less_jump, less_run, input_window_ticks));
    let highest_jump = envelope.as_ref().map_or(jump_height, |it| it.strongest().highest_jump());
    let highest = highest_jump.0 as f64 / scale;

    let usual_view =
        round_to_two_digits((3.7 * jump).max(2.2 * highest).max(4.0 * setup.player_height));
    setup.view_height = rules.world.view_height.unwrap_or(usual_view);
    let view_height = length("world.view_height", setup.view_height, 0.7 + highest / jump, 100.0)?;
    // Any lower, and a jump would scroll its own platform out of view.
    let usual_camera = (setup.view_height / 2.0).max(round_to_two_digits(1.06 * highest));
    setup.camera_height = rules.world.camera_height.unwrap_or(usual_camera);
    let (lowest_camera, highest_camera) =
        (1.001 * (highest / jump), setup.view_height / jump - 0.55);
    let camera_height =
        length("world.camera_height", setup.camera_height, lowest_camera, highest_camera)?;
    // A front end gets the lengths that the simulation uses.
    setup.jump_height = jump;
    [setup.width, setup.view_height, setup.camera_height] =
        [width, view_height, camera_height].map(|length| length.0 as f64 / scale);
    [setup.player_width, setup.player_height] =
        [player_width, player_height].map(|length| length.0 as f64 / scale);

    Ok(World {
        scale: scale as i64,
        ticks_per_kilosecond: (setup.ticks_per_second * 1000.0).round() as i64,
        weak_physics: Physics {
            run: physics.run.scaled(1.0 - less_run),
            lift: physics.lift.scaled(1.0 - less_jump),
            throw_share: Fraction::WHOLE,
        },
        physics,
        movement: envelope.is_some().then_some(movement),
        envelope,
        highest_jump,
        jump: setup.jump,
        jump_height,
        width,
        edges: setup.edges,
        view_height,
        camera_height,
        layers: setup.layers,
        player_half_width: player_width / 2,
        player_height,
        input_window_ticks,
        swap_ticks: if setup.layers == 2 { swap_ticks } else { 0 },
        setup,
    })
}

/// Chooses the scale that makes a jump 10⁹ to 10¹⁰ high, as a [`Length`].
/// Errors are in the file's own keys and numbers.
pub(crate) fn quantise(
    setup: &Setup,
    movement: &Movement,
    written: &Written,
) -> Result<(f64, Physics)> {
    let Setup { gravity, jump_speed, ticks_per_second: rate, .. } = *setup;
    let refuse = |bad| Err(written.refuse_jump(jump_speed, gravity, bad));
    // The jump as it would be with no ticks and no drag: first the thrust, and then gravity alone.
    let net_thrust = movement.thrust - gravity;
    let until_it_falls = if net_thrust < 0.0 { jump_speed / -net_thrust } else { f64::INFINITY };
    let thrust_seconds = (f64::from(movement.thrust_ticks) / rate).min(until_it_falls);
    let speed = jump_speed + net_thrust * thrust_seconds;
    let (rising_ticks, smooth_height) = match movement.jump_heights.iter().copied().reduce(f64::max)
    {
        Some(highest) => (movement.jump_heights.len() as f64, highest),
        None => (
            (thrust_seconds + speed / gravity) * rate,
            jump_speed.midpoint(speed) * thrust_seconds + speed * speed / (2.0 * gravity),
        ),
    };
    if !(1.5..MAX_JUMP_TICKS as f64).contains(&rising_ticks) {
        return refuse(BadJump::Time(format!("a jump rises for {rising_ticks:.1} ticks")));
    }
    if !(1e-4..1e7).contains(&smooth_height) {
        return refuse(BadJump::Height(format!("a jump is {smooth_height} high")));
    }
    let mut scale = 1.0;
    while smooth_height * scale < 1e9 {
        scale *= 10.0;
    }
    let physics = Physics::new(setup, movement, scale);
    let running = physics.lift.jump_at(physics.lift.launch_speed(Fraction::WHOLE));
    if [physics.lift.jump().nth(MAX_JUMP_TICKS), { running }.nth(MAX_JUMP_TICKS)] != [None; 2] {
        let what = format!("a jump and its fall last more than {MAX_JUMP_TICKS} ticks");
        return refuse(BadJump::Time(what));
    }
    // Only drag, or a pull near the top that is far from gravity, can take it so far from the formula.
    if !(50_000_000..50_000_000_000).contains(&physics.lift.jump_height().0) {
        let height = physics.lift.jump_height().0 as f64 / scale;
        let what = format!("the other keys bend a jump of {smooth_height:.3} to {height:.3}");
        return refuse(BadJump::Height(what));
    }
    Ok((scale, physics))
}
