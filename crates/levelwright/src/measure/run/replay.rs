//! Playing a take's steering through the simulation, and comparing distances.

use crate::measure::numbers::solve;
use crate::measure::take::{Session, Source, Tick};
use crate::tower::{Body, FULL_TILT, Footing, Player};

/// The simulated player, moving sideways.
#[derive(Clone, Copy)]
pub(super) struct Runner<'a> {
    player: &'a Player,
    body: Body,
    /// In the trace's units, from where they started.
    pub x: f64,
}

impl<'a> Runner<'a> {
    /// The player after the first of these ticks. A trace has no speeds, so one who is already
    /// moving gets the speed that best explains the next quarter of a second.
    pub fn entering(player: &'a Player, ticks: &[Tick], rate: f64) -> Self {
        let at_rest = Self { player, body: Body::default(), x: 0.0 };
        let soon = &ticks[..ticks.len().min(2 + (rate / 4.0) as usize)];
        let unsteered = || soon.iter().take_while(|tick| tick.tilt == 0);
        if unsteered().count() > 1 && unsteered().all(|tick| tick.x == soon[0].x) {
            return at_rest;
        }
        let run = &player.physics.run;
        let top = run.ground.speed.max(run.air.speed).0 as f64;
        let moving = |speed: f64| {
            let mut runner = at_rest;
            runner.body.vx.0 = speed as i64;
            runner
        };
        let distance = |speed| {
            let mut runner = moving(speed);
            soon[1..].iter().for_each(|tick| runner.step(tick));
            runner.x
        };
        moving(solve(-top, top, soon[soon.len() - 1].x - soon[0].x, distance))
    }

    pub fn step(&mut self, tick: &Tick) {
        self.advance(tick.tilt, tick.footing, tick.length);
    }

    /// The speed as a share of the top speed on that footing, with its sign.
    pub fn pace(&self, footing: Footing) -> f64 {
        self.body.vx.0 as f64 / self.player.physics.run.on(footing).speed.0 as f64
    }

    #[inline]
    fn advance(&mut self, tilt: i64, footing: Footing, length: f64) {
        self.body.x.0 = 0;
        if length == 1.0 {
            self.player.physics.run.step(&mut self.body, tilt, footing);
        } else {
            // A longer tick changes the speed by more, as in a game that multiplies by the time.
            let mut run = self.player.physics.run;
            let running = if footing == Footing::Ground { &mut run.ground } else { &mut run.air };
            for rate in
                [&mut running.speed_up, &mut running.coast, &mut running.turn].into_iter().flatten()
            {
                rate.acceleration.0 = (rate.acceleration.0 as f64 * length) as i64;
                rate.drag.0 = (rate.drag.0 as f64 * length) as i64;
            }
            run.step(&mut self.body, tilt, footing);
        }
        self.x += self.body.x.0 as f64 * length / self.player.scale;
    }
}

/// How far the simulated player is ahead of the real one at each tick. It is never corrected.
pub(super) fn leads(player: &Player, ticks: &[Tick], rate: f64) -> Vec<f64> {
    let mut runner = Runner::entering(player, ticks, rate);
    let mut leads = vec![0.0; ticks.len()];
    for index in 1..ticks.len() {
        runner.step(&ticks[index]);
        leads[index] = runner.x - (ticks[index].x - ticks[0].x);
    }
    leads
}

/// The first and last tick of every span of this many ticks that starts and ends on a row.
pub(super) fn spans(ticks: &[Tick], length: f64) -> impl Iterator<Item = (usize, usize)> {
    let mut end = 0;
    let span = move |start: usize| {
        end = end.max(start + 1);
        while end + 1 < ticks.len() && ticks[end].at - ticks[start].at < length - 0.5 {
            end += 1;
        }
        (start, end)
    };
    (0..ticks.len() - 1)
        .map(span)
        .filter(|&(start, end)| ticks[start].is_seen && ticks[end].is_seen)
}

/// The distance that half a second from rest covers.
pub(crate) fn half_second_distance(player: &Player, rate: f64) -> f64 {
    let mut runner = Runner { player, body: Body::default(), x: 0.0 };
    (0..(rate / 2.0).round() as usize)
        .for_each(|_| runner.advance(FULL_TILT, Footing::Ground, 1.0));
    runner.x.max(f64::MIN_POSITIVE)
}

/// The worst miss over any half second as a share of that distance, and where it starts. What the
/// rounding of the two positions can explain does not count.
pub(crate) fn worst_miss<'a>(player: &Player, session: &Session<'a>) -> (f64, Source<'a>) {
    let mut worst = (0.0, Source::default());
    for take in &session.takes {
        for ticks in take.stretches() {
            let leads = leads(player, ticks, session.rate);
            for (start, end) in spans(ticks, session.rate / 2.0) {
                let miss = (leads[end] - leads[start]).abs() - session.resolution;
                if miss > worst.0 {
                    worst = (miss, take.source(&ticks[start]));
                }
            }
        }
    }
    (worst.0 / half_second_distance(player, session.rate), worst.1)
}
