//! The generator's own reckoning of steering through one jump. The verifier has another.
//!
//! A dash holds a direction for some ticks after take-off, and then brakes: by letting go, or by
//! steering back until the player has nearly stopped. Everything is measured from the take-off, with
//! the target ahead.

use crate::tower::movement::{Body, Envelope, Footing, Jump, Run, World};
use crate::tower::units::{Length, Speed};

/// How a player takes off.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Start {
    pub speed: Speed,
    /// The ticks before the direction is pressed, or nothing if it is held already.
    pub delay: Option<usize>,
}

/// Where one way of braking can leave the player, however late each of its inputs is.
#[derive(Clone, Copy)]
pub(super) struct Stop {
    /// From the nearest that they land to the farthest that they have been by then.
    pub landing: (Length, Length),
    /// The same from then until they rest, or until a bouncing player has landed again.
    pub later: (Length, Length),
    /// The ticks after the landing by which they are calm.
    pub calm_after: usize,
}

/// Each way of braking, by the ticks for which the player means to steer back. With 0 they only let go.
pub(super) type Stops = Vec<(usize, Stop)>;

pub(super) struct Dashes {
    /// For a player who presses nothing.
    pub idle: Stops,
    /// For each length of hold, a beat apart.
    pub holds: Vec<Stops>,
}

pub(super) struct Dasher<'a> {
    pub world: &'a World,
    pub envelope: &'a Envelope,
    pub run: &'a Run,
    pub tilt: i64,
    /// The tick of the landing.
    pub landing: usize,
    /// A hold that carries the player farther than this past their landing fits on no platform.
    pub widest: Length,
}

#[derive(Clone, Copy)]
struct Path {
    body: Body,
    tick: usize,
    stop: Stop,
}

impl Dasher<'_> {
    pub fn dashes(&self, start: Start) -> Dashes {
        let unknown = (Length(i64::MAX / 4), Length(i64::MIN / 4));
        let stop = Stop { landing: unknown, later: unknown, calm_after: 0 };
        let mut path = Path { body: Body { vx: start.speed, ..Body::default() }, tick: 0, stop };
        let letting_go = |path| Vec::from_iter(self.coast(path).map(|stop| (0, stop)));
        let idle = start.delay.map_or(Vec::new(), |_| letting_go(path));
        if let Some(delay) = start.delay {
            (0..delay).for_each(|_| self.step(&mut path, 0));
            self.step(&mut path, self.tilt);
        }
        let mut holds = Vec::new();
        let last = self.landing + self.world.input_window_ticks + self.envelope.beat;
        while path.tick <= last {
            let mut stops = letting_go(path);
            if self.run.gains_by_steering_back() {
                self.steer_back(path, &mut stops);
            }
            let is_hopeless =
                |(_, stop): &(usize, Stop)| stop.later.1 - stop.later.0 > 2 * self.widest;
            if self.world.jump == Jump::Button && stops.iter().all(is_hopeless) {
                break;
            }
            holds.push(stops);
            (0..self.envelope.beat).for_each(|_| self.step(&mut path, self.tilt));
        }
        Dashes { idle, holds }
    }

    #[inline(always)]
    fn footing(&self, path: &Path) -> Footing {
        if path.tick < self.landing { Footing::Air } else { self.world.footing_after_landing() }
    }

    #[inline(always)]
    fn step(&self, path: &mut Path, tilt: i64) {
        let (footing, before) = (self.footing(path), path.body.x);
        self.run.step(&mut path.body, tilt, footing);
        path.tick += 1;
        let (x, stop) = (path.body.x, &mut path.stop);
        if x > before || path.tick >= self.landing {
            stop.later.1 = stop.later.1.max(x);
        }
        if path.tick >= self.landing {
            stop.later.0 = stop.later.0.min(x);
            if path.tick == self.landing {
                stop.landing = stop.later;
            }
            let is_fast = path.body.vx.abs() > self.envelope.carry_speed;
            if tilt != 0 || is_fast {
                stop.calm_after = path.tick - self.landing + usize::from(is_fast);
            }
        }
    }

    fn coast(&self, mut path: Path) -> Option<Stop> {
        let bounces = self.world.jump == Jump::Bounce;
        let end = self.landing
            + if bounces { self.envelope.longest_airtime } else { self.envelope.patience };
        while path.body.vx != Speed::ZERO && path.tick < end {
            self.step(&mut path, 0);
        }
        if path.tick < self.landing {
            // They rest until they land.
            path.tick = self.landing - 1;
            self.step(&mut path, 0);
        }
        (bounces || path.body.vx == Speed::ZERO).then_some(path.stop)
    }

    /// Adds the lengths of steering back that end near a standstill, from a window before it to half
    /// a window after. Each may last a window longer than it is meant to.
    fn steer_back(&self, path: Path, stops: &mut Stops) {
        let window = self.world.input_window_ticks;
        let apart = (window / 3).max(1);
        let (late, mut stopping) = (window.div_ceil(apart), path);
        while stopping.body.vx > Speed::ZERO
            && stopping.tick < self.landing + self.envelope.patience
        {
            self.step(&mut stopping, -self.tilt);
        }
        let Some(standstill) =
            (stopping.tick - path.tick).checked_sub(1).map(|ticks| ticks / apart)
        else {
            return;
        };
        let (first, last) =
            (standstill.saturating_sub(late + 1), standstill.saturating_sub(late / 2) + late);
        let mut path = path;
        let releases = Vec::from_iter((first..=last).map(|index| {
            let ticks = if index == first { 1 + first * apart } else { apart };
            (0..ticks).for_each(|_| self.step(&mut path, -self.tilt));
            self.coast(path)
        }));
        let both = |a: (Length, Length), b: (Length, Length)| (a.0.min(b.0), a.1.max(b.1));
        stops.extend((first..).zip(releases.windows(late + 1)).filter_map(|(index, window)| {
            let (early, late) = (window[0]?, window[late]?);
            let (landing, later) =
                (both(early.landing, late.landing), both(early.later, late.later));
            Some((
                1 + index * apart,
                Stop { landing, later, calm_after: early.calm_after.max(late.calm_after) },
            ))
        }));
    }
}
