//! A player with no world around them, for trying physics out.

use super::movement::{normalise, tick_rate, with_defaults};
use super::numbers::positive;
use super::physics_keys::PhysicsRules;
use super::world::quantise;
use crate::tower::movement::{Movement, Physics, Setup};
use crate::{Error, Result};

/// The same integers that a tower with this `[physics]` would move its player by.
pub(crate) struct Player {
    pub movement: Movement,
    pub physics: Physics,
    /// What one of the rules' units is as a `Length`.
    pub scale: f64,
}

impl Player {
    /// The jump and the run speed must be given, since their defaults follow the world's size.
    pub fn new(mut keys: PhysicsRules) -> Result<Self> {
        normalise(&mut keys)?;
        let given =
            |key, value| positive(key, value)?.ok_or_else(|| Error::rules(key, "is missing"));
        let gravity = given("physics.gravity", keys.gravity)?;
        let setup = Setup {
            ticks_per_second: tick_rate(&keys)?,
            gravity,
            fall_gravity: positive("physics.fall_gravity", keys.fall_gravity)?.unwrap_or(gravity),
            max_fall_speed: positive("physics.max_fall_speed", keys.max_fall_speed)?,
            jump_speed: given("physics.jump_speed", keys.jump_speed)?,
            run_speed: given("physics.run_speed", keys.run_speed)?,
            integrator: keys.integrator,
            jump: keys.jump,
            ..Setup::default()
        };
        let movement = with_defaults(&keys, &setup)?;
        let (scale, physics) = quantise(&setup, &movement, &keys.written)?;
        Ok(Self { movement, physics, scale })
    }
}
