//! Where the simulation takes a player sideways through one jump and after it, for the verifier and
//! the pilot. The generator has its own reckoning, and never reads this.

use crate::tower::movement::{Body, FULL_TILT, Footing, Jump, Run, World};
use crate::tower::units::{Length, Speed};

/// One player, steering to the right through one jump. Lengths are from the take-off.
#[derive(Clone, Copy)]
pub(crate) struct Steerer<'a> {
    pub run: &'a Run,
    pub tilt: i64,
    /// The tick of the landing.
    landing: usize,
    after: Footing,
    /// The last tick that is followed: a bouncing player's next landing, or when a slide must be over.
    horizon: usize,
    carry_speed: Speed,
    /// How many ticks late the player may stop steering back.
    window: usize,
}

/// A player part of the way through a jump.
#[derive(Clone, Copy)]
pub(crate) struct Track {
    pub body: Body,
    pub tick: usize,
    outcome: Outcome,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Brake {
    LetGo,
    /// The player means to let go half a window before they would stop.
    SteerBack,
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
#[derive(Clone, Copy, Debug)]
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
    pub fn new(world: &World, run: &'a Run, tilt: i64, landing: usize, window: usize) -> Self {
        let envelope = world.envelope();
        let followed =
            if world.jump == Jump::Bounce { envelope.longest_airtime } else { envelope.patience };
        let (after, carry_speed) = (world.footing_after_landing(), envelope.carry_speed);
        Self { run, tilt, landing, after, horizon: landing + followed, carry_speed, window }
    }

    pub fn take_off(speed: Speed) -> Track {
        let nowhere = (Length(i64::MAX / 4), Length(i64::MIN / 4));
        let outcome = Outcome { landing: nowhere, later: nowhere, calm_after: 0 };
        Track { body: Body { vx: speed, ..Body::default() }, tick: 0, outcome }
    }

    /// `direction` is -1, 0 or 1.
    #[inline]
    pub fn steer(&self, track: &mut Track, direction: i64, ticks: usize) {
        for _ in 0..ticks {
            let (before, footing) = (track.body.x, self.footing(track));
            self.run.step(&mut track.body, direction * self.tilt, footing);
            track.tick += 1;
            let (Body { x, vx, .. }, outcome) = (track.body, &mut track.outcome);
            let Some(since) = track.tick.checked_sub(self.landing) else {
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

    /// What comes of braking now, at both ends of any window. There is nothing if that way of
    /// braking is not open to the player, or leaves them sliding.
    #[inline]
    pub fn brake(&self, mut track: Track, brake: Brake) -> Option<Outcome> {
        if brake == Brake::LetGo {
            return self.coast(track);
        }
        self.steer_back(&mut track)?;
        let early = self.coast(track)?;
        self.steer(&mut track, -1, self.window);
        Some(early.or(&self.coast(track)?))
    }

    /// Steers back until letting go is due, and says for how many ticks.
    pub fn steer_back(&self, track: &mut Track) -> Option<usize> {
        let start = track.tick;
        while track.tick < self.horizon {
            let running = self.run.on(self.footing(track));
            let turn = running.turn?;
            let each_tick = turn.acceleration.over_one_tick()
                + turn.drag.of(running.speed * self.tilt / FULL_TILT);
            if 2 * track.body.vx <= each_tick * (self.window as i64 + 1) {
                return Some(track.tick - start).filter(|&ticks| ticks > 0);
            }
            self.steer(track, -1, 1);
        }
        None
    }

    #[inline]
    fn coast(&self, mut track: Track) -> Option<Outcome> {
        while track.tick < self.landing
            || (track.body.vx != Speed::ZERO && track.tick < self.horizon)
        {
            if track.body.vx == Speed::ZERO {
                track.tick = self.landing - 1;
            }
            self.steer(&mut track, 0, 1);
        }
        (self.after == Footing::Air || track.body.vx == Speed::ZERO).then_some(track.outcome)
    }

    #[inline]
    fn footing(&self, track: &Track) -> Footing {
        if track.tick < self.landing { Footing::Air } else { self.after }
    }
}

impl Outcome {
    /// One or the other, and the player cannot tell which.
    #[inline]
    pub fn or(&self, other: &Self) -> Self {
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
