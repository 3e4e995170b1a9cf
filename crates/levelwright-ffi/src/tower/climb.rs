//! The simulation, the proof that drives it, and replays.

use std::ffi::c_char;
use std::mem::MaybeUninit;
use std::sync::Mutex;

use levelwright::tower::{Climb, Ending, Input, Proof, Recording, State, Steer};

use super::level::LwLayer;
use crate::boundary::{LwError, call, given, lock, text};
use crate::generator::{LwGenerator, tower};
use crate::memory::own;

/// One run up the tower, as a fixed-tick simulation.
pub struct LwClimb(pub(super) Mutex<Climb>);

/// The inputs that climb the tower for ever.
pub struct LwProof(Mutex<Proof>);

/// What the player does during one tick.
#[repr(C)]
pub struct LwInput {
    /// Below 0 for left, above 0 for right.
    steer: i8,
    /// Whether the jump button is down. A bouncing game ignores it.
    jump: bool,
    /// Swaps the layers. Set it for one tick.
    swap: bool,
}

/// What happened during one tick, for sounds and effects.
#[repr(C)]
pub struct LwEvents {
    /// The id of the platform that the player landed on, or -1.
    landed: i64,
    /// How many pickups were taken.
    collected: u32,
    jumped: bool,
    swapped: bool,
    /// Whether the player landed in a higher level than before.
    new_level: bool,
    ended: LwEnding,
}

/// Where a run stands. Heights are measured from `origin`, which rises to keep them small.
#[repr(C)]
pub struct LwState {
    /// The ticks since the run began: the clock of everything that moves.
    tick: u64,
    /// The player's centre.
    x: f64,
    /// The player's feet.
    y: f64,
    vx: f64,
    vy: f64,
    /// The view's bottom edge.
    camera: f64,
    /// How far above the start `y` = 0 is.
    origin: f64,
    /// The farthest above the start that the player has been.
    height: f64,
    /// The highest level that the player has landed in.
    level: u64,
    score: i64,
    pickups: u32,
    standing: bool,
    /// The layer that is solid now.
    front: LwLayer,
    ended: LwEnding,
}

/// What ended a run.
#[repr(u8)]
pub enum LwEnding {
    None,
    Fell,
    Enemy,
}

/// How a recording ends.
#[repr(C)]
pub struct LwReplay {
    state: LwState,
    /// Whether the player landed above the recording's last level.
    cleared: bool,
}

/// Starts a run on a level's entry.
#[unsafe(no_mangle)]
pub extern "C" fn lw_climb_new(
    generator: Option<&LwGenerator>,
    level: u64,
    out: Option<&mut MaybeUninit<*mut LwClimb>>,
) -> *mut LwError {
    call(out, || tower(generator)?.climb(level).map(|climb| own(|_| LwClimb(Mutex::new(climb)))))
}

/// Plays one tick. Once the run has ended, nothing changes.
#[unsafe(no_mangle)]
pub extern "C" fn lw_climb_step(
    climb: Option<&LwClimb>,
    input: Option<&LwInput>,
    out: Option<&mut MaybeUninit<LwEvents>>,
) -> *mut LwError {
    call(out, || {
        let &LwInput { steer, jump, swap } = given("input", input)?;
        let steer = match steer {
            ..0 => Steer::Left,
            0 => Steer::None,
            1.. => Steer::Right,
        };
        let events = lock(&given("climb", climb)?.0).step(Input { steer, jump, swap });
        Ok(LwEvents {
            landed: events.landed.map_or(-1, i64::from),
            collected: events.collected,
            jumped: events.jumped,
            swapped: events.swapped,
            new_level: events.new_level,
            ended: ending(events.ended),
        })
    })
}

/// Where the run stands.
#[unsafe(no_mangle)]
pub extern "C" fn lw_climb_state(
    climb: Option<&LwClimb>,
    out: Option<&mut MaybeUninit<LwState>>,
) -> *mut LwError {
    call(out, || Ok(lock(&given("climb", climb)?.0).state().into()))
}

/// The inputs for a climb that starts at the same level.
#[unsafe(no_mangle)]
pub extern "C" fn lw_proof_new(
    generator: Option<&LwGenerator>,
    level: u64,
    out: Option<&mut MaybeUninit<*mut LwProof>>,
) -> *mut LwError {
    call(out, || tower(generator)?.proof(level).map(|proof| own(|_| LwProof(Mutex::new(proof)))))
}

/// The next tick's input.
#[unsafe(no_mangle)]
pub extern "C" fn lw_proof_next(
    proof: Option<&LwProof>,
    out: Option<&mut MaybeUninit<LwInput>>,
) -> *mut LwError {
    call(out, || {
        let input = lock(&given("proof", proof)?.0).next().expect("a proof has no end");
        Ok(LwInput { steer: input.steer as i8, jump: input.jump, swap: input.swap })
    })
}

/// Plays the text of a recording through the simulation, under the recording's own seed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lw_replay(
    generator: Option<&LwGenerator>,
    recording: *const c_char,
    out: Option<&mut MaybeUninit<LwReplay>>,
) -> *mut LwError {
    call(out, || {
        // SAFETY: the caller keeps the header's contract.
        let recording = Recording::from_json(unsafe { text("recording", recording) }?)?;
        let replay = tower(generator)?.replay(&recording)?;
        Ok(LwReplay { state: replay.state.into(), cleared: replay.cleared })
    })
}

impl From<State> for LwState {
    fn from(state: State) -> Self {
        Self {
            tick: state.tick,
            x: state.x,
            y: state.y,
            vx: state.vx,
            vy: state.vy,
            camera: state.camera,
            origin: state.origin,
            height: state.height,
            level: state.level,
            score: state.score,
            pickups: state.pickups,
            standing: state.standing,
            front: state.front.into(),
            ended: ending(state.ended),
        }
    }
}

fn ending(ending: Option<Ending>) -> LwEnding {
    match ending {
        None => LwEnding::None,
        Some(Ending::Fell) => LwEnding::Fell,
        Some(Ending::Enemy) => LwEnding::Enemy,
    }
}
