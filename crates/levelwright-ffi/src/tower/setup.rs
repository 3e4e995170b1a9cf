//! The physics, world and player.

use std::mem::MaybeUninit;

use levelwright::tower::{Edges, Integrator, Jump};

use crate::boundary::{LwError, call};
use crate::generator::{LwGenerator, tower};

/// What is the same at every level, with defaults filled in, in the rules' units and in seconds.
#[repr(C)]
pub struct LwSetup {
    ticks_per_second: f64,
    gravity: f64,
    fall_gravity: f64,
    /// Infinity if there is no limit.
    max_fall_speed: f64,
    jump_speed: f64,
    /// How high a jump gets, tick by tick.
    jump_height: f64,
    run_speed: f64,
    /// Infinity if running starts and stops at once.
    run_acceleration: f64,
    width: f64,
    view_height: f64,
    /// How far up the view the player's feet get before the camera follows.
    camera_height: f64,
    player_width: f64,
    player_height: f64,
    integrator: LwIntegrator,
    jump: LwJump,
    edges: LwEdges,
    /// 2, or 1 when there is no swap.
    layers: u8,
}

/// Which of velocity and position a tick updates first.
#[repr(u8)]
pub enum LwIntegrator {
    VelocityFirst,
    PositionFirst,
}

/// What starts a jump.
#[repr(u8)]
pub enum LwJump {
    Bounce,
    Button,
}

/// What happens at the world's sides.
#[repr(u8)]
pub enum LwEdges {
    Wrap,
    Walls,
}

/// The physics, world and player that a tower's levels are made for.
#[unsafe(no_mangle)]
pub extern "C" fn lw_setup(
    generator: Option<&LwGenerator>,
    out: Option<&mut MaybeUninit<LwSetup>>,
) -> *mut LwError {
    call(out, || {
        let setup = tower(generator)?.setup();
        Ok(LwSetup {
            ticks_per_second: setup.ticks_per_second,
            gravity: setup.gravity,
            fall_gravity: setup.fall_gravity,
            max_fall_speed: setup.max_fall_speed.unwrap_or(f64::INFINITY),
            jump_speed: setup.jump_speed,
            jump_height: setup.jump_height,
            run_speed: setup.run_speed,
            run_acceleration: setup.run_acceleration.unwrap_or(f64::INFINITY),
            width: setup.width,
            view_height: setup.view_height,
            camera_height: setup.camera_height,
            player_width: setup.player_width,
            player_height: setup.player_height,
            integrator: match setup.integrator {
                Integrator::VelocityFirst => LwIntegrator::VelocityFirst,
                Integrator::PositionFirst => LwIntegrator::PositionFirst,
            },
            jump: match setup.jump {
                Jump::Bounce => LwJump::Bounce,
                Jump::Button => LwJump::Button,
            },
            edges: match setup.edges {
                Edges::Wrap => LwEdges::Wrap,
                Edges::Walls => LwEdges::Walls,
            },
            layers: setup.layers,
        })
    })
}
