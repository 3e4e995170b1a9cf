//! How far each way of leaving a platform goes, for one height of hop and one kind of target.

use std::collections::BTreeMap;

use super::aims::{Aims, Target, unbroken_reach};
use super::dash::{Dasher, Dashes, Start};
use super::limits::tap;
use crate::tower::movement::{Body, Envelope, Jump, Run, World};
use crate::tower::units::{Length, Speed};

/// How many lengths of run-up are worked out.
pub(super) const RUN_UPS: usize = 3;

/// Each is the farthest that the target's middle can be.
#[derive(Clone, Copy, Debug)]
pub(super) struct Spans {
    /// From a calm player, who leaves at once.
    pub at_once: Option<Length>,
    /// From a player at rest.
    pub standing: Option<Length>,
    /// From the end of the platform, after each length of run-up. These have a nearest too.
    pub running: [Aims; RUN_UPS],
}

/// One of the margin's two runs, with the dashes that have been worked out for it.
pub(super) struct Runner<'a> {
    dasher: Dasher<'a>,
    pub run_ups: [RunUp; RUN_UPS],
    dashes: BTreeMap<(usize, Start), Dashes>,
}

/// The player stops within one tap of a mark, runs at the end of the platform, and takes off in a
/// window that closes there. One who bounces starts the run in the jump before.
pub(super) struct RunUp {
    /// The length of platform that it takes, if it can be done at all.
    pub needs: Option<Length>,
    /// Some of the speeds at take-off, each with the least and the most that the end may be ahead.
    take_offs: Vec<(Speed, Length, Length)>,
}

impl Spans {
    pub const ALL: Self = Self {
        at_once: Some(Aims::ALL.far),
        standing: Some(Aims::ALL.far),
        running: [Aims::ALL; RUN_UPS],
    };

    pub fn shared_with(self, other: Self) -> Self {
        Self {
            at_once: self.at_once.min(other.at_once),
            standing: self.standing.min(other.standing),
            running: std::array::from_fn(|index| {
                self.running[index].shared_with(other.running[index])
            }),
        }
    }
}

impl<'a> Runner<'a> {
    pub fn new(dasher: Dasher<'a>, shortest_airtime: usize) -> Self {
        let Dasher { world, envelope, run, tilt, .. } = dasher;
        let run_ups = std::array::from_fn(|index| {
            RunUp::new(world, envelope, (run, tilt), shortest_airtime, index)
        });
        Self { dasher, run_ups, dashes: BTreeMap::new() }
    }

    /// For each target, when the landing may come on either of these ticks.
    pub fn spans(&mut self, landings: [usize; 2], targets: &[Target]) -> Vec<Spans> {
        let Dasher { world, envelope, widest, .. } = self.dasher;
        let (carry, window) = (envelope.carry_speed, world.input_window_ticks);
        let pressing = |speed| [0, window].map(|delay| Start { speed, delay: Some(delay) });
        let running = |speed| Start { speed, delay: None };
        let fits = |run_up: &RunUp| run_up.needs.is_some_and(|needs| needs < widest);
        let take_offs = self.run_ups.iter().filter(|it| fits(it)).flat_map(|it| &it.take_offs);
        let starts = [-carry, Speed::ZERO, carry].into_iter().flat_map(pressing);
        for start in starts.chain(take_offs.map(|it| running(it.0))) {
            for landing in landings {
                let dasher = Dasher { landing, ..self.dasher };
                self.dashes.entry((landing, start)).or_insert_with(|| dasher.dashes(start));
            }
        }

        let holds = window.div_ceil(envelope.beat) + 1;
        let spans = |target: &Target| {
            let mut known = BTreeMap::new();
            let mut stretches = |start: Start| -> Vec<Aims> {
                let dashes = landings.map(|landing| &self.dashes[&(landing, start)]);
                known.entry(start).or_insert_with(|| target.stretches(dashes, holds)).clone()
            };
            // A player who drifts too far steers the other way, which is the mirror image.
            let mut reach = |speed: Speed| {
                let delays = pressing(speed).into_iter().zip(pressing(-speed));
                let reaches = delays.map(|(ahead, mirrored)| {
                    let mut all = stretches(ahead);
                    all.extend(stretches(mirrored).into_iter().map(Aims::mirrored));
                    unbroken_reach(&all)
                });
                reaches.min().flatten()
            };
            let standing = reach(Speed::ZERO);
            let at_once = standing.min(reach(carry)).min(reach(-carry));
            let running = self.run_ups.each_ref().map(|run_up| {
                let each = run_up.take_offs.iter().map(|&(speed, least, most)| {
                    let longest =
                        stretches(running(speed)).into_iter().max_by_key(|it| it.length());
                    longest
                        .map_or(Aims::NONE, |it| Aims { near: it.near - least, far: it.far - most })
                });
                if fits(run_up) { each.fold(Aims::ALL, Aims::shared_with) } else { Aims::NONE }
            });
            Spans { at_once, standing, running }
        };
        targets.iter().map(spans).collect()
    }
}

impl RunUp {
    fn new(
        world: &World,
        envelope: &Envelope,
        (run, tilt): (&Run, i64),
        airtime: usize,
        index: usize,
    ) -> Self {
        let (window, footing) = (world.input_window_ticks, world.footing_after_landing());
        let step = |&(mut body): &Body| {
            run.step(&mut body, tilt, footing);
            Some(body)
        };
        let longest =
            if world.jump == Jump::Bounce { airtime - 1 } else { 2 * envelope.longest_airtime };
        let path = Vec::from_iter(
            std::iter::successors(Some(Body::default()), step).take(2 * longest + window + 2),
        );
        // The window of the shortest run-up opens as the run starts.
        let ticks = window + index * window.max(airtime / 8).max(1);
        let tap = tap(world, envelope, run, tilt);
        let mark = path[ticks.min(longest)].x + Length::LEAST;
        let needs = mark + tap.x;
        let last = path.partition_point(|body| body.x < needs) - 1;
        if ticks > longest || last > longest || tap.vx != Speed::ZERO {
            return Self { needs: None, take_offs: Vec::new() };
        }
        // Each speed in the table stands for the take-offs on both sides of it, as far as the next.
        let first = ticks - window;
        let apart = (window / 2).max((last - first) / 6).max(1).next_multiple_of(envelope.beat);
        let take_off = |sample: usize| {
            let near =
                (sample + 1).saturating_sub(apart).max(first)..=(sample + apart - 1).min(last);
            let most =
                near.clone().map(|tick| path[tick + window + 1].x.min(needs) - path[tick].x).max();
            let least = (mark - path[*near.end()].x).max(Length::ZERO);
            (path[sample.min(path.len() - 1)].vx, least, most.unwrap_or_default())
        };
        let samples = (first / apart..=last.div_ceil(apart)).map(|sample| sample * apart);
        Self { needs: Some(needs), take_offs: samples.map(take_off).collect() }
    }
}
