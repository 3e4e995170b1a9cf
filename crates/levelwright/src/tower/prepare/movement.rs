//! From the many ways to say how a player moves to one: per second, by speed and gravity.

use super::numbers::{SIZES, positive, round_to_seven_digits, tidy, within};
use super::physics_keys::{PhysicsRules, Units};
use super::written::{BadJump, Converted};
use crate::tower::movement::{Jump, Movement, RunRate, Running, Setup};
use crate::{Error, Result};

pub(crate) const MAX_JUMP_TICKS: usize = 5_000;

pub(crate) fn tick_rate(keys: &PhysicsRules) -> Result<f64> {
    within("physics.ticks_per_second", keys.ticks_per_second.unwrap_or(60.0), 5.0..=1000.0)
        .map(round_to_seven_digits)
}

/// Leaves no numbers per tick, and gives the jump by its speed and gravity wherever it can.
pub(crate) fn normalise(keys: &mut PhysicsRules) -> Result<()> {
    let rate = tick_rate(keys)?;
    if keys.units.take() == Some(Units::PerTick) {
        keys.written.is_per_tick = true;
        macro_rules! convert {
            ($factor:expr => $($key:ident)*) => {$(
                if let Some(number) = keys.$key {
                    let (key, factor) = (stringify!($key), $factor);
                    keys.written.converted.push(Converted { key, number, factor });
                    keys.$key = Some(number * factor);
                }
            )*};
        }
        convert!(rate =>
            jump_speed max_fall_speed apex_speed vertical_drag run_speed run_drag coast_drag
            turn_drag air_speed air_drag air_coast_drag air_turn_drag rest_speed
        );
        convert!(rate * rate =>
            gravity fall_gravity thrust apex_gravity release_gravity run_acceleration
            coast_deceleration turn_acceleration air_acceleration air_coast_deceleration
            air_turn_acceleration
        );
    }
    if keys.jump_heights.is_some() { jump_from_table(keys, rate) } else { jump_from_any_two(keys) }
}

/// The formulas are those that games use, so ticks make the real jump a little lower or higher.
fn jump_from_any_two(keys: &mut PhysicsRules) -> Result<()> {
    let height = positive("physics.jump_height", keys.jump_height)?;
    let seconds = positive("physics.jump_seconds", keys.jump_seconds)?;
    let speed = keys.written.positive("physics.jump_speed", keys.jump_speed)?;
    let gravity = keys.written.positive("physics.gravity", keys.gravity)?;
    let given = [
        ("jump_height", height),
        ("jump_seconds", seconds),
        ("jump_speed", speed),
        ("gravity", gravity),
    ];
    let (speed, gravity) = match (height, seconds, speed, gravity) {
        (None, None, ..) => return Ok(()),
        (Some(height), Some(time), None, None) => {
            (2.0 * height / time, 2.0 * height / (time * time))
        }
        (Some(height), None, Some(speed), None) => (speed, speed * speed / (2.0 * height)),
        (Some(height), None, None, Some(gravity)) => ((2.0 * gravity * height).sqrt(), gravity),
        (None, Some(time), Some(speed), None) => (speed, speed / time),
        (None, Some(time), None, Some(gravity)) => (gravity * time, gravity),
        _ => {
            let key = if height.is_some() { "physics.jump_height" } else { "physics.jump_seconds" };
            let problem = "must be one of just two among `jump_height`, `jump_seconds`, `jump_speed` \
                           and `gravity`; the other two follow from them";
            return Err(Error::rules(key, problem));
        }
    };
    keys.written.jump = given.iter().filter(|it| it.1.is_some()).map(|it| it.0).collect();
    (keys.written.jump_height, keys.written.jump_seconds) = (height, seconds);
    set_jump(keys, speed, gravity)
}

/// What is worked out must be in range too, and is no key of the file's to blame.
fn set_jump(keys: &mut PhysicsRules, speed: f64, gravity: f64) -> Result<()> {
    for (name, value) in [("take-off speed", speed), ("gravity", gravity)] {
        if !SIZES.contains(&value) {
            let (low, high) = SIZES.into_inner();
            let what = format!("the {name} is {value:.3e}, which must be from {low} to {high}");
            return Err(keys.written.refuse_jump(speed, gravity, BadJump::Height(what)));
        }
    }
    (keys.jump_speed, keys.gravity) = (Some(speed), Some(gravity));
    Ok(())
}

/// Gravity takes over where the table ends. Without the key, it is that of a plain jump as high and as long.
fn jump_from_table(keys: &mut PhysicsRules, rate: f64) -> Result<()> {
    let refuse = |problem: String| Err(Error::rules("physics.jump_heights", problem));
    let heights = keys.jump_heights.as_deref().unwrap_or_default();
    let others = [keys.jump_speed, keys.jump_height, keys.jump_seconds, keys.thrust_seconds];
    if others.iter().any(Option::is_some) {
        return refuse("gives the whole jump; remove `jump_speed`, `jump_height`, `jump_seconds` and `thrust_seconds`".into());
    }
    if !(2..=MAX_JUMP_TICKS).contains(&heights.len()) {
        return refuse(format!(
            "has {} heights, but needs from 2 to {MAX_JUMP_TICKS}, one for each tick",
            heights.len()
        ));
    }
    if let Some(index) = heights.iter().position(|height| !(1e-6..=1e7).contains(height)) {
        return refuse(format!(
            "has {} for tick {}; list heights above the ground, upward, from the first tick in the air to the last",
            heights[index],
            index + 1
        ));
    }
    let rising = 1 + heights.windows(2).take_while(|pair| pair[1] >= pair[0]).count();
    if let Some(index) = (rising..heights.len()).find(|&index| heights[index] > heights[index - 1])
    {
        return refuse(format!(
            "rises again at tick {}; a jump goes up and then down, once",
            index + 1
        ));
    }
    let seconds = rising as f64 / rate;
    let given = keys.written.positive("physics.gravity", keys.gravity)?;
    let gravity = given.unwrap_or(2.0 * heights[rising - 1] / (seconds * seconds));
    let speed = heights[0] * rate;
    keys.written.jump = ["jump_heights"].into_iter().chain(given.map(|_| "gravity")).collect();
    set_jump(keys, speed, gravity)
}

/// Fills in the defaults of keys that have been through [`normalise`].
pub(crate) fn with_defaults(keys: &PhysicsRules, setup: &Setup) -> Result<Movement> {
    let refuse = |key: &str, problem: &str| Err(Error::rules(&format!("physics.{key}"), problem));
    let for_a_button =
        [("release_keeps", keys.release_keeps), ("release_gravity", keys.release_gravity)];
    if let Some((key, _)) =
        for_a_button.iter().find(|it| it.1.is_some() && setup.jump == Jump::Bounce)
    {
        return refuse(key, "is for a jump button; add `jump = \"button\"`, or remove it");
    }
    if keys.thrust.is_some() && keys.thrust_seconds.is_none() {
        return refuse("thrust", "needs `thrust_seconds`, which says how long it can last");
    }
    if keys.apex_speed.is_some() != keys.apex_gravity.is_some() {
        let key = if keys.apex_speed.is_some() { "apex_speed" } else { "apex_gravity" };
        return refuse(key, "is half of a pair; give both `apex_speed` and `apex_gravity`");
    }
    let written = &keys.written;
    let number = |key: &str, value: Option<f64>, least: f64, most: f64, usual: f64| {
        let checked = |value| written.within(&format!("physics.{key}"), value, least..=most);
        value.map_or(Ok(usual), |value| checked(value).map(tidy))
    };
    let (rate, gravity) = (setup.ticks_per_second, setup.gravity);
    let [ground, air] = running(keys, setup)?;
    // Drag alone never quite stops anything.
    let rates = [ground, air].into_iter().flat_map(|it| [it.speed_up, it.coast, it.turn]).flatten();
    let has_drag = rates.into_iter().any(|it| it.drag > 0.0);
    let least_rest = if has_drag { tidy(ground.speed / 1000.0) } else { 0.0 };
    let most_rest = ground.speed.min(air.speed) / 2.0;
    let rest_speed = number("rest_speed", keys.rest_speed, 0.0, most_rest, least_rest)?;
    // The allowance is for the rounding of the limit that the message gives.
    if rest_speed < least_rest * (1.0 - 1e-5) {
        let problem = format!(
            "is {}, but must be at least {}, a thousandth of the running speed, since drag alone \
             never stops the player; raise it, or remove it",
            written.number("rest_speed", rest_speed),
            written.limit("rest_speed", least_rest)
        );
        return refuse("rest_speed", &problem);
    }
    Ok(Movement {
        steering: keys.steering.unwrap_or_default(),
        ground,
        air,
        rest_speed,
        thrust: number("thrust", keys.thrust, 0.0, 100.0 * gravity, gravity)?,
        thrust_ticks: (number("thrust_seconds", keys.thrust_seconds, 0.0, 5.0, 0.0)? * rate).round()
            as u32,
        apex_speed: number("apex_speed", keys.apex_speed, 0.0, 1e9, 0.0)?,
        apex_gravity: number(
            "apex_gravity",
            keys.apex_gravity,
            gravity / 100.0,
            100.0 * gravity,
            gravity,
        )?,
        vertical_drag: number("vertical_drag", keys.vertical_drag, 0.0, rate / 2.0, 0.0)?,
        release_keeps: number("release_keeps", keys.release_keeps, 0.0, 1.0, 1.0)?,
        release_gravity: keys
            .release_gravity
            .map(|it| number("release_gravity", Some(it), gravity, 1e9, 0.0))
            .transpose()?,
        run_jump_bonus: number("run_jump_bonus", keys.run_jump_bonus, -0.3, 2.0, 0.0)?,
        jump_heights: keys.jump_heights.iter().flatten().copied().map(tidy).collect(),
    })
}

/// On the ground and in the air. A rate that is left out is its twin's on the ground, if that is
/// given, and otherwise the rate of speeding up.
fn running(keys: &PhysicsRules, setup: &Setup) -> Result<[Running; 2]> {
    let rate = |names: [&str; 2], acceleration: Option<f64>, drag: Option<f64>| {
        if acceleration.is_none() && drag.is_none() {
            return Ok(None);
        }
        let [steady, dragged] = names.map(|name| format!("physics.{name}"));
        let acceleration =
            tidy(keys.written.within(&steady, acceleration.unwrap_or(0.0), 0.0..=1e12)?);
        let rate = RunRate {
            acceleration,
            drag: tidy(keys.written.within(
                &dragged,
                drag.unwrap_or(0.0),
                0.0..=setup.ticks_per_second,
            )?),
        };
        // Only a coast in the air may go on for ever, since the ground ends it.
        if rate.acceleration + rate.drag < 1e-6 && !names[0].starts_with("air_coast") {
            let key = if drag.is_some() { dragged } else { steady };
            return Err(Error::rules(
                &key,
                "is 0, but must be above 0, or the player's speed never changes",
            ));
        }
        Ok(Some(rate))
    };
    let speed_up = rate(["run_acceleration", "run_drag"], keys.run_acceleration, keys.run_drag)?;
    let coast =
        rate(["coast_deceleration", "coast_drag"], keys.coast_deceleration, keys.coast_drag)?;
    let turn = rate(["turn_acceleration", "turn_drag"], keys.turn_acceleration, keys.turn_drag)?;
    let air_speed_up =
        rate(["air_acceleration", "air_drag"], keys.air_acceleration, keys.air_drag)?.or(speed_up);
    let air_coast = rate(
        ["air_coast_deceleration", "air_coast_drag"],
        keys.air_coast_deceleration,
        keys.air_coast_drag,
    )?;
    let air_turn = rate(
        ["air_turn_acceleration", "air_turn_drag"],
        keys.air_turn_acceleration,
        keys.air_turn_drag,
    )?;
    let (speed, air_speed) = (setup.run_speed, keys.air_speed.unwrap_or(setup.run_speed));
    Ok([
        Running { speed, speed_up, coast: coast.or(speed_up), turn: turn.or(speed_up) },
        Running {
            speed: tidy(keys.written.within(
                "physics.air_speed",
                air_speed,
                speed / 20.0..=2.0 * speed,
            )?),
            speed_up: air_speed_up,
            coast: air_coast.or(coast).or(air_speed_up),
            turn: air_turn.or(turn).or(air_speed_up),
        },
    ])
}

#[cfg(test)]
mod tests;
