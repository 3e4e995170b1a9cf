//! What the simulation does after each take-off, worked out when a leap first needs it.

use std::collections::BTreeMap;
use std::sync::{Arc, PoisonError, RwLock};

use super::flights::Flights;
use super::stretches::{Stretch, merged, shared};
use crate::tower::movement::{Body, FULL_TILT, Landing, Landings, Run, Steering, Throw, World};
use crate::tower::simulation::{Arch, Arrival, Outcome, Steerer};
use crate::tower::units::{Fraction, Length, Speed};

/// Each bounds the memory of one cache, which starts again when it is full.
const MAX_TAKE_OFFS: usize = 3_000;
const MAX_FLIGHTS: usize = 256;
const MAX_TARGETS: usize = 100_000;

#[derive(Debug)]
pub(crate) struct Tables {
    /// For each player: a jump from rest, and one from the top speed.
    pub(super) arches: Vec<[Arch; 2]>,
    /// For each tilt that the player has, from the fastest, and each player.
    pub(super) runners: Vec<Vec<Runner>>,
    releases: Cache<(Who, Landing, TakeOff), Releases>,
    middles: Cache<(Who, Landings, TakeOff, Arrival), Vec<Stretch>>,
    flights: Cache<Throw, Option<Arc<Flights>>>,
}

/// The tilt and the top speed, which tell one runner from another.
type Who = (i64, Speed);

#[derive(Debug)]
struct Cache<Key, Value>(RwLock<BTreeMap<Key, Arc<Value>>>, usize);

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
struct Releases {
    /// If nothing is pressed.
    idle: Option<Outcome>,
    /// For each release, a beat apart, each way of braking by its ticks of steering back.
    each: Vec<Vec<(usize, Outcome)>>,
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
        Self {
            arches: arches.collect(),
            runners: runners.collect(),
            releases: Cache(RwLock::default(), MAX_TAKE_OFFS),
            middles: Cache(RwLock::default(), MAX_TARGETS),
            flights: Cache(RwLock::default(), MAX_FLIGHTS),
        }
    }

    pub(super) fn flights(&self, world: &World, throw: Throw) -> Option<Arc<Flights>> {
        (*self.flights.get(throw, || Flights::new(world, throw).map(Arc::new))).clone()
    }

    /// Where a target's middle can be, for a player who presses right or nothing, and who may have
    /// any of these landings. Each place has a whole window of releases, after any of which some way of
    /// braking works.
    pub(super) fn middles(
        &self,
        world: &World,
        runner: &Runner,
        landings: Landings,
        take_off: TakeOff,
        arrival: Arrival,
    ) -> Arc<Vec<Stretch>> {
        let who = (runner.tilt, runner.run.air.speed);
        self.middles.get((who, landings, take_off, arrival), || {
            let all = Vec::from_iter(landings.iter().map(|&landing| {
                self.releases.get((who, landing, take_off), || {
                    Releases::new(world, runner, landing, take_off)
                })
            }));
            let after_release = |release: usize| {
                let outcomes = Outcome::of_each_braking(all.iter().map(|it| &it.each[release]));
                merged(outcomes.filter_map(|(_, outcome)| outcome.middles(&arrival)).collect())
            };
            let each = Vec::from_iter((0..all[0].each.len()).map(after_release));
            let windows =
                each.windows(world.input_window_ticks.div_ceil(world.envelope().beat) + 1);
            let windows = windows.flat_map(|all| {
                all[1..].iter().fold(all[0].clone(), |so_far, next| shared(&so_far, next))
            });
            let idle =
                Outcome::of_any(all.iter().map(|it| it.idle)).and_then(|it| it.middles(&arrival));
            merged(idle.into_iter().chain(windows).collect())
        })
    }
}

impl<Key: Ord, Value> Cache<Key, Value> {
    fn get(&self, key: Key, work_out: impl FnOnce() -> Value) -> Arc<Value> {
        if let Some(known) = self.0.read().unwrap_or_else(PoisonError::into_inner).get(&key) {
            return Arc::clone(known);
        }
        let value = Arc::new(work_out());
        let mut known = self.0.write().unwrap_or_else(PoisonError::into_inner);
        if known.len() >= self.1 {
            known.clear();
        }
        known.insert(key, Arc::clone(&value));
        value
    }
}

impl Releases {
    fn new(world: &World, runner: &Runner, landing: Landing, take_off: TakeOff) -> Self {
        let (window, beat) = (world.input_window_ticks, world.envelope().beat);
        let steerer = Steerer::new(world, &runner.run, runner.tilt, landing);
        let mut track = steerer.take_off(take_off.speed);
        let idle = take_off.delay.and_then(|_| steerer.coast(track));
        if let Some(delay) = take_off.delay {
            steerer.steer(&mut track, 0, delay);
            steerer.steer(&mut track, 1, 1);
        }
        let mut each = Vec::new();
        while track.tick <= landing.tick + window + beat {
            let letting_go = steerer.coast(track).map(|outcome| (0, outcome));
            each.push(
                letting_go
                    .into_iter()
                    .chain(steerer.steer_back(track, (window / 3).max(1), window))
                    .collect(),
            );
            steerer.steer(&mut track, 1, beat);
        }
        Self { idle, each }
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
        let mut body = run_up[window + 1];
        let tap_ticks =
            2 * window + 1 + run.coast(&mut body, footing, envelope.carry_speed, envelope.patience);
        run.coast(&mut body, footing, Speed::ZERO, envelope.patience);
        Self { run, tilt, run_up, tap: (body.vx == Speed::ZERO).then_some(body.x), tap_ticks }
    }
}
