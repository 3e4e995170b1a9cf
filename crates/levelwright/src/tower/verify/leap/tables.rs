//! What the simulation does after each take-off, worked out when a leap first needs it.

use std::collections::BTreeMap;
use std::sync::{Arc, PoisonError, RwLock};

use crate::tower::movement::{Body, FULL_TILT, Run, Steering, World};
use crate::tower::simulation::{Arch, Brake, Outcome, Steerer};
use crate::tower::units::{Fraction, Length, Speed};

/// Bounds memory. Past this many, a take-off is worked out anew each time.
const MAX_TAKE_OFFS: usize = 20_000;

#[derive(Debug)]
pub(crate) struct Tables {
    /// For each player: a jump from rest, and one from the top speed.
    pub(super) arches: Vec<[Arch; 2]>,
    /// For each tilt that the player has, from the fastest, and each player.
    pub(super) runners: Vec<Vec<Runner>>,
    known: RwLock<BTreeMap<Key, Arc<Releases>>>,
}

/// The tilt, the run's top speed, the tick of the landing and the take-off.
type Key = (i64, Speed, usize, TakeOff);

/// One player at one tilt.
#[derive(Debug)]
pub(super) struct Runner {
    pub run: Run,
    pub tilt: i64,
    /// The player after each tick of a run from rest on a platform.
    pub run_up: Vec<Body>,
    /// The farthest from rest to rest for the shortest press, if the player stops at all.
    pub tap: Option<Length>,
    /// The tick by which such a press, itself late, has died down.
    pub tap_ticks: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct TakeOff {
    pub speed: Speed,
    /// The ticks before the direction is pressed, or nothing if it is held already.
    pub delay: Option<usize>,
}

/// What comes of one take-off.
#[derive(Debug)]
pub(super) struct Releases {
    /// If nothing is pressed.
    pub idle: Option<Outcome>,
    /// For each release, a beat apart: after letting go, and after steering back.
    pub each: Vec<[Option<Outcome>; 2]>,
}

impl Tables {
    pub fn new(world: &World) -> Self {
        let players = &world.envelope().players;
        let tilts: &[i64] = if world.steering() == Steering::Analogue {
            &[FULL_TILT, 50, 25, 12]
        } else {
            &[FULL_TILT]
        };
        let arches = players.iter().map(|it| {
            [Fraction(0), Fraction::WHOLE]
                .map(|running| Arch::new(&it.lift, it.lift.launch_speed(running)))
        });
        let runners = tilts
            .iter()
            .map(|&tilt| players.iter().map(|it| Runner::new(world, it.run, tilt)).collect());
        Self { arches: arches.collect(), runners: runners.collect(), known: RwLock::default() }
    }

    pub(super) fn releases(
        &self,
        world: &World,
        runner: &Runner,
        landing: usize,
        take_off: TakeOff,
    ) -> Arc<Releases> {
        let key = (runner.tilt, runner.run.air.speed, landing, take_off);
        if let Some(known) = self.known.read().unwrap_or_else(PoisonError::into_inner).get(&key) {
            return Arc::clone(known);
        }
        let (window, beat) = (world.input_window_ticks, world.envelope().beat);
        let steerer = Steerer::new(world, &runner.run, runner.tilt, landing, window);
        let mut track = Steerer::take_off(take_off.speed);
        let idle = take_off.delay.and_then(|_| steerer.brake(track, Brake::LetGo));
        if let Some(delay) = take_off.delay {
            steerer.steer(&mut track, 0, delay);
            steerer.steer(&mut track, 1, 1);
        }
        let mut each = Vec::new();
        while track.tick <= landing + window + beat {
            each.push([Brake::LetGo, Brake::SteerBack].map(|brake| steerer.brake(track, brake)));
            steerer.steer(&mut track, 1, beat);
        }
        let releases = Arc::new(Releases { idle, each });
        let mut known = self.known.write().unwrap_or_else(PoisonError::into_inner);
        if known.len() < MAX_TAKE_OFFS {
            known.insert(key, Arc::clone(&releases));
        }
        releases
    }
}

impl Runner {
    fn new(world: &World, run: Run, tilt: i64) -> Self {
        let (envelope, window, footing) =
            (world.envelope(), world.input_window_ticks, world.footing_after_landing());
        let mut run_up = vec![Body::default()];
        for _ in 0..2 * envelope.longest_airtime + window + envelope.beat + 1 {
            let mut body = run_up[run_up.len() - 1];
            run.step(&mut body, tilt, footing);
            run_up.push(body);
        }
        let (mut body, mut coasted, mut tap_ticks) = (run_up[window + 1], 0, 2 * window + 1);
        while body.vx != Speed::ZERO && coasted < envelope.patience {
            tap_ticks += usize::from(body.vx > envelope.carry_speed);
            run.step(&mut body, 0, footing);
            coasted += 1;
        }
        Self { run, tilt, run_up, tap: (body.vx == Speed::ZERO).then_some(body.x), tap_ticks }
    }
}
