//! Where the simulation takes a player sideways through one jump and after it, for the verifier and
//! the pilot. The generator has its own reckoning, and never reads this.

use crate::tower::movement::{Body, Footing, Jump, Landing, Run, World};
use crate::tower::units::{Length, Speed};

/// One player, steering to the right through one jump. Lengths are from the take-off.
#[derive(Clone, Copy)]
pub(crate) struct Steerer<'a> {
    pub run: &'a Run,
    pub tilt: i64,
    landing: Landing,
    after: Footing,
    /// The last tick that is followed: a bouncing player's next landing, or when a slide must be over.
    horizon: usize,
    carry_speed: Speed,
    window: usize,
}

/// A player part of the way through a jump.
#[derive(Clone, Copy)]
pub(crate) struct Track {
    pub body: Body,
    pub tick: usize,
    /// The tick of the landing.
    landing: usize,
    outcome: Outcome,
}

/// Where a player can end up. Each pair is the leftmost and the rightmost.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Outcome {
    /// Where they land. The rightmost is the farthest that they have been by then.
    landing: (Length, Length),
    /// Where they are from then on.
    later: (Length, Length),
    /// The ticks after the landing by which they hold no direction and are calm.
    calm_after: usize,
}

/// What a platform asks of a player who lands on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Arrival {
    /// How far from its middle they can be.
    pub contact: Length,
    /// The ticks after the landing by which they must be calm, to jump on in time.
    pub grace: usize,
    /// For a platform that a bouncing player can come down on again, the ticks by which they must be
    /// calm if they stay over it. They need not, if they are calm on landing.
    pub rebound_grace: Option<usize>,
    pub stands: bool,
}

impl<'a> Steerer<'a> {
    pub fn new(world: &World, run: &'a Run, tilt: i64, landing: Landing) -> Self {
        let envelope = world.envelope();
        let followed =
            if world.jump == Jump::Bounce { envelope.longest_airtime } else { envelope.patience };
        let (after, carry_speed) = (world.footing_after_landing(), envelope.carry_speed);
        Self {
            run,
            tilt,
            landing,
            after,
            horizon: landing.tick + followed,
            carry_speed,
            window: world.input_window_ticks,
        }
    }

    pub fn take_off(&self, speed: Speed) -> Track {
        let nowhere = (Length(i64::MAX / 4), Length(i64::MIN / 4));
        let outcome = Outcome { landing: nowhere, later: nowhere, calm_after: 0 };
        Track {
            body: Body { vx: speed, ..Body::default() },
            tick: 0,
            landing: self.landing.tick,
            outcome,
        }
    }

    /// `direction` is -1, 0 or 1.
    #[inline]
    pub fn steer(&self, track: &mut Track, direction: i64, ticks: usize) {
        for _ in 0..ticks {
            if self.landing.waits_for(direction) {
                track.landing = track.landing.max(track.tick + 1);
            }
            let footing = if track.tick < track.landing { Footing::Air } else { self.after };
            let before = track.body.x;
            self.run.step(&mut track.body, direction * self.tilt, footing);
            track.tick += 1;
            let (Body { x, vx, .. }, outcome) = (track.body, &mut track.outcome);
            let Some(since) = track.tick.checked_sub(track.landing) else {
                outcome.later.1 = if x > before { outcome.later.1.max(x) } else { outcome.later.1 };
                continue;
            };
            outcome.later = (outcome.later.0.min(x), outcome.later.1.max(x));
            if since == 0 {
                outcome.landing = outcome.later;
            }
            if vx.abs() > self.carry_speed {
                outcome.calm_after = since + 1;
            } else if direction != 0 {
                outcome.calm_after = since;
            }
        }
    }

    /// What comes of steering back now and meaning to let go after some ticks, for lengths that are
    /// `apart` and end near a standstill. The release may come `late` ticks after that.
    pub fn steer_back(&self, mut track: Track, apart: usize, late: usize) -> Vec<(usize, Outcome)> {
        if !self.run.gains_by_steering_back() {
            return Vec::new();
        }
        // The verifier tries lengths a third of a window apart. A pilot who tries more must look as far back.
        let spare = 4 + 6 * (late / 3).saturating_sub(apart);
        let (start, late) = (track.tick, late.div_ceil(apart));
        let mut tracks = Vec::new();
        let mut standstill = None;
        while standstill.is_none_or(|at| tracks.len() <= at + 1 + late.max(1))
            && track.tick < self.horizon
        {
            self.steer(&mut track, -1, if tracks.is_empty() { 1 } else { apart });
            standstill = standstill.or((track.body.vx <= Speed::ZERO).then_some(tracks.len()));
            tracks.push(track);
        }
        let first = standstill
            .unwrap_or(tracks.len())
            .saturating_sub((self.window + self.window / 3).div_ceil(apart) + spare);
        let outcomes = Vec::from_iter(tracks[first..].iter().map(|&track| self.coast(track)));
        let windows = tracks[first..].iter().zip(outcomes.windows(late + 1));
        windows
            .filter_map(|(track, window)| Some((track.tick - start, window[0]?.or(&window[late]?))))
            .collect()
    }

    /// What comes of letting go now, unless it leaves a standing player sliding.
    #[inline]
    pub fn coast(&self, mut track: Track) -> Option<Outcome> {
        // Coasting never turns a player round, so only where each part of it ends matters.
        if track.tick < track.landing {
            let before = track.body.x;
            self.run.coast(
                &mut track.body,
                Footing::Air,
                Speed::ZERO,
                track.landing - 1 - track.tick,
            );
            if track.body.x > before {
                track.outcome.later.1 = track.outcome.later.1.max(track.body.x);
            }
            track.tick = track.landing - 1;
            self.steer(&mut track, 0, 1);
        }
        let Track { mut body, tick, landing, mut outcome } = track;
        let left = self.horizon.saturating_sub(tick);
        let fast = self.run.coast(&mut body, self.after, self.carry_speed, left);
        if fast > 0 {
            outcome.calm_after =
                tick + fast - landing + usize::from(body.vx.abs() > self.carry_speed);
        }
        self.run.coast(&mut body, self.after, Speed::ZERO, left - fast);
        outcome.later = (outcome.later.0.min(body.x), outcome.later.1.max(body.x));
        (self.after == Footing::Air || body.vx == Speed::ZERO).then_some(outcome)
    }
}

impl Outcome {
    /// Any of several, if none is missing.
    #[inline]
    pub fn of_any(mut each: impl Iterator<Item = Option<Self>>) -> Option<Self> {
        let first = each.next()??;
        each.try_fold(first, |so_far, next| Some(so_far.or(&next?)))
    }

    /// The same for each length of steering back that all the lists have.
    #[inline]
    pub fn of_each_braking<'a>(
        mut lists: impl Iterator<Item = &'a Vec<(usize, Self)>> + Clone,
    ) -> impl Iterator<Item = (usize, Self)> {
        lists.next().into_iter().flatten().rev().filter_map(move |&(ticks, first)| {
            let others = lists.clone().map(|list| Some(list.iter().find(|it| it.0 == ticks)?.1));
            Some((ticks, Self::of_any([Some(first)].into_iter().chain(others))?))
        })
    }

    /// One or the other, and the player cannot tell which.
    #[inline]
    fn or(&self, other: &Self) -> Self {
        let both = |a: (Length, Length), b: (Length, Length)| (a.0.min(b.0), a.1.max(b.1));
        Self {
            landing: both(self.landing, other.landing),
            later: both(self.later, other.later),
            calm_after: self.calm_after.max(other.calm_after),
        }
    }

    /// The leftmost and rightmost place for the middle of a platform on which this ends well.
    #[inline]
    pub fn middles(&self, arrival: &Arrival) -> Option<(Length, Length)> {
        let is_in_time = self.calm_after <= arrival.grace;
        let (left, right) = match arrival.rebound_grace {
            _ if is_in_time && !arrival.stands => self.landing,
            _ if is_in_time => self.later,
            Some(grace) if self.calm_after <= grace => self.later,
            _ => return None,
        };
        let contact = arrival.contact - Length::LEAST;
        Some((right - contact, left + contact)).filter(|(left, right)| left <= right)
    }
}
