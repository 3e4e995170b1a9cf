//! What no overlay can change, in the simulation's integers.

use serde::Serialize;

use super::body::Physics;
use super::rules::TowerRules;
use super::setup::{neat, within};
use super::{Edges, Jump, Setup};
use crate::{Error, Result};

/// Everything in a level lies on a grid this fine: 10⁴ to 10⁵ steps in a jump's height.
/// Its decimals are then short, and survive JSON exactly.
pub(super) const GRAIN: i64 = 100_000;

const MAX_JUMP_TICKS: usize = 5_000;

#[derive(Clone, Copy, Debug, Serialize)]
pub(super) struct Frame {
    #[serde(skip)]
    pub setup: Setup,
    /// Integer steps in one of the rules' units: a power of ten.
    pub scale: i64,
    pub ticks_per_kilosecond: i64,
    pub physics: Physics,
    /// The physics with the margin taken off.
    pub weak: Physics,
    pub jump: Jump,
    pub jump_height: i64,
    pub width: i64,
    pub edges: Edges,
    pub view_height: i64,
    pub camera_height: i64,
    pub layers: u8,
    pub player_half: i64,
    pub player_height: i64,
    /// How many ticks late an input may be.
    pub window: usize,
    /// The ticks that a double tap takes.
    pub swap_ticks: usize,
}

impl Frame {
    pub fn new(rules: &TowerRules) -> Result<Self> {
        let mut setup = Setup::before_stepping(rules)?;
        let (scale, physics) = quantise(&setup)?;
        let jump_height = physics.jump_height();
        let jump = jump_height as f64 / scale;
        let length = |key, value: f64, least: f64, most: f64| {
            if value < least * jump || value > most * jump {
                return Err(Error::rules(
                    key,
                    format!(
                        "is {value}, but a jump is {jump:.3} high, so it must be from {:.3} to {:.3}",
                        least * jump,
                        most * jump
                    ),
                ));
            }
            Ok((value * scale / GRAIN as f64).round() as i64 * GRAIN)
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

        let usual_view = neat((3.7 * jump).max(4.0 * setup.player_height));
        setup.view_height = rules.world.view_height.unwrap_or(usual_view);
        let view_height = length("world.view_height", setup.view_height, 1.7, 100.0)?;
        // Any lower, and a jump would scroll its own platform out of view.
        let usual_camera = (setup.view_height / 2.0).max(neat(1.06 * jump));
        setup.camera_height = rules.world.camera_height.unwrap_or(usual_camera);
        let highest_camera = setup.view_height / jump - 0.55;
        let camera_height =
            length("world.camera_height", setup.camera_height, 1.001, highest_camera)?;
        // A front end gets the lengths that the simulation uses.
        setup.jump_height = jump;
        [setup.width, setup.view_height, setup.camera_height] =
            [width, view_height, camera_height].map(|steps| steps as f64 / scale);
        [setup.player_width, setup.player_height] =
            [player_width, player_height].map(|steps| steps as f64 / scale);

        let margin = &rules.margin;
        let ticks =
            |key, seconds| Ok(whole_ticks(within(key, seconds, 0.0..=2.0)?, &setup) as usize);
        let less_jump = within("margin.jump", margin.jump.unwrap_or(0.05), 0.0..=0.3)?;
        let less_run = within("margin.run", margin.run.unwrap_or(0.05), 0.0..=0.5)?;
        let swap_ticks = ticks("margin.swap_seconds", margin.swap_seconds.unwrap_or(0.3))?;
        Ok(Self {
            scale: scale as i64,
            ticks_per_kilosecond: (setup.ticks_per_second * 1000.0).round() as i64,
            physics,
            weak: weaken(physics, less_jump, less_run),
            jump: setup.jump,
            jump_height,
            width,
            edges: setup.edges,
            view_height,
            camera_height,
            layers: setup.layers,
            player_half: player_width / 2,
            player_height,
            window: ticks("margin.input_seconds", margin.input_seconds.unwrap_or(0.1))?,
            swap_ticks: if setup.layers == 2 { swap_ticks } else { 0 },
            setup,
        })
    }

    /// A length in the rules' units.
    #[inline]
    pub fn units(&self, steps: i64) -> f64 {
        steps as f64 / self.scale as f64
    }

    #[inline]
    pub fn steps(&self, units: f64) -> i64 {
        (units * self.scale as f64).round() as i64
    }

    /// What to add to a sideways distance to go the shorter way round.
    #[inline]
    pub fn lap(&self, distance: i64) -> i64 {
        match self.edges {
            Edges::Wrap if 2 * distance > self.width => -self.width,
            Edges::Wrap if 2 * distance < -self.width => self.width,
            _ => 0,
        }
    }

    /// How far apart two places are, the shorter way round.
    #[inline]
    pub fn apart(&self, a: i64, b: i64) -> i64 {
        let distance = (a - b).abs();
        if self.edges == Edges::Walls {
            return distance;
        }
        let distance = if distance > self.width { distance % self.width } else { distance };
        distance.min(self.width - distance)
    }

    /// Brings a place back into a world that wraps.
    #[inline]
    pub fn wrap(&self, x: i64) -> i64 {
        if self.edges == Edges::Walls {
            return x;
        }
        // One lap is nearly always enough, and is far cheaper than a division.
        let x = x + self.width * (i64::from(x < 0) - i64::from(x >= self.width));
        if (0..self.width).contains(&x) { x } else { x.rem_euclid(self.width) }
    }

    /// Where a player who heads for `x` ends up.
    #[inline]
    pub fn confine(&self, x: i64) -> i64 {
        match self.edges {
            Edges::Wrap => self.wrap(x),
            Edges::Walls => x.max(self.player_half).min(self.width - self.player_half),
        }
    }
}

/// Rounds up, but not for the error in a product such as 0.1 × 60.
pub(super) fn whole_ticks(seconds: f64, setup: &Setup) -> i64 {
    (seconds * setup.ticks_per_second - 1e-6).ceil() as i64
}

/// Chooses the scale that makes a jump 10⁹ to 10¹⁰ steps high.
fn quantise(setup: &Setup) -> Result<(f64, Physics)> {
    let Setup { gravity, jump_speed, ticks_per_second: rate, .. } = *setup;
    let refuse = |what: String| {
        Err(Error::rules(
            "physics.jump_speed",
            format!(
                "is {jump_speed}, so with a gravity of {gravity} {what}; give speeds in units/s and \
             gravity in units/s², not per tick"
            ),
        ))
    };
    let rising_ticks = jump_speed / gravity * rate;
    if !(1.5..MAX_JUMP_TICKS as f64).contains(&rising_ticks) {
        return refuse(format!("a jump rises for {rising_ticks:.1} ticks"));
    }
    let smooth_height = jump_speed * jump_speed / (2.0 * gravity);
    if !(1e-4..1e7).contains(&smooth_height) {
        return refuse(format!("a jump is {smooth_height} high"));
    }
    let mut scale = 1.0;
    while smooth_height * scale < 1e9 {
        scale *= 10.0;
    }
    // Far above any speed that matters, and far below overflow.
    let speed = |value: f64| (value * scale / rate).round().clamp(1.0, 1e13) as i64;
    let acceleration = |value: f64| speed(value / rate);
    let physics = Physics {
        gravity: acceleration(gravity),
        fall_gravity: acceleration(setup.fall_gravity),
        max_fall_speed: setup.max_fall_speed.map(speed),
        jump_speed: speed(jump_speed),
        run_speed: speed(setup.run_speed),
        run_acceleration: setup.run_acceleration.map(acceleration),
        integrator: setup.integrator,
    };
    if physics.jump().nth(MAX_JUMP_TICKS).is_some() {
        return refuse(format!("a jump and its fall last more than {MAX_JUMP_TICKS} ticks"));
    }
    Ok((scale, physics))
}

fn weaken(physics: Physics, less_jump: f64, less_run: f64) -> Physics {
    let less = |value: i64, share: f64| ((value as f64 * (1.0 - share)) as i64).max(1);
    let height = less(physics.jump_height(), less_jump);
    // The stepped height has no neat inverse, so bisect for the fastest take-off that stays under.
    let (mut under, mut over) = (1_i64, physics.jump_speed + 1);
    while over - under > 1 {
        let jump_speed = under.midpoint(over);
        let stays_under = Physics { jump_speed, ..physics }.jump_height() <= height;
        *(if stays_under { &mut under } else { &mut over }) = jump_speed;
    }
    Physics {
        jump_speed: under,
        run_speed: less(physics.run_speed, less_run),
        run_acceleration: physics.run_acceleration.map(|value| less(value, less_run)),
        ..physics
    }
}
