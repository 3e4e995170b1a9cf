//! Whether one of the margin's players can make one leap, with each input late by any part of its window.
//!
//! A window is checked at both ends, and a release on every beat of it. What lies between two beats,
//! or between an early and a late press, lies between what they give.

use super::tables::{Runner, Tables, TakeOff};
use crate::order::sort_by_key;
use crate::tower::movement::{Jump, World};
use crate::tower::simulation::{Approach, Arch, Arrival, Outcome};
use crate::tower::units::{Length, Speed};

/// The leftmost and the rightmost of some places.
pub(super) type Stretch = (Length, Length);

#[derive(Clone, Copy)]
pub(super) struct Player<'a> {
    pub world: &'a World,
    pub tables: &'a Tables,
    pub runner: &'a Runner,
    /// A jump from rest, and one from the top speed.
    pub arches: &'a [Arch; 2],
    pub rise: Length,
    pub is_covered: bool,
    pub arrival: Arrival,
}

impl Player<'_> {
    /// Whether it works from any place and any calm speed. `targets` is where the target's middle may be.
    pub fn can_go_at_once(&self, targets: Stretch) -> bool {
        let carry = self.world.envelope().carry_speed;
        let speeds: &[Speed] =
            if carry == Speed::ZERO { &[carry] } else { &[-carry, carry, Speed::ZERO] };
        speeds.iter().all(|&speed| self.can_steer(speed, targets))
    }

    /// The same for a player who takes off at one speed, and then presses either direction or neither.
    pub fn can_steer(&self, speed: Speed, targets: Stretch) -> bool {
        // Most leaps go one way, and then the other need not be looked at.
        let (speed, targets) = if targets.0 + targets.1 < Length::ZERO {
            (-speed, mirrored(targets))
        } else {
            (speed, targets)
        };
        self.landings(speed).all(|landings| {
            [self.world.input_window_ticks, 0].into_iter().all(|delay| {
                let stretches = |speed, targets| {
                    self.stretches(landings, TakeOff { speed, delay: Some(delay) }, targets)
                };
                let mut all = stretches(speed, targets);
                if !covers(&mut all, targets) {
                    all.extend(stretches(-speed, mirrored(targets)).into_iter().map(mirrored));
                }
                covers(&mut all, targets)
            })
        })
    }

    /// Looks for a run-up to the right. `targets` is measured from the middle of the platform that is
    /// left, which holds the player within `contact` of that.
    pub fn run_up(&self, contact: Length, targets: Stretch) -> Option<Approach> {
        let (path, tap) = (&self.runner.run_up, self.runner.tap?);
        let (window, envelope) = (self.world.input_window_ticks, self.world.envelope());
        let longest = match self.world.jump {
            Jump::Bounce => self.arches[0].airtime(),
            Jump::Button => 2 * envelope.longest_airtime,
        };
        // What each speed at take-off can get to is the same for every mark, so it is kept.
        let mut known: Vec<(Speed, Vec<Vec<Stretch>>)> = Vec::new();
        let mut can_take_off = |ticks: usize, behind: Stretch| {
            let speed = path[ticks].vx;
            if known.iter().all(|it| it.0 != speed) {
                let any = (targets.0 - contact, targets.1 + contact);
                let each = self
                    .landings(speed)
                    .map(|landings| self.stretches(landings, TakeOff { speed, delay: None }, any));
                known.push((speed, each.collect()));
            }
            let wanted = (targets.0 - contact + behind.0, targets.1 - contact + behind.1);
            known
                .iter_mut()
                .filter(|it| it.0 == speed)
                .flat_map(|it| &mut it.1)
                .all(|all| covers(all, wanted))
        };
        // The player rests up to one tap behind a mark, from which a run of `ticks` just stays on.
        let marks = (window..=longest).map(|ticks| (ticks, path[ticks].x + Length::LEAST));
        let mut marks = marks
            .take_while(|&(_, mark)| mark + tap < 2 * contact && mark + tap <= path[longest + 1].x);
        let (_, mark) = marks.find(|&(ticks, mark)| {
            let mut take_offs =
                (ticks - window..=longest).take_while(|&ticks| path[ticks].x < mark + tap);
            take_offs.all(|ticks| {
                let x = path[ticks].x;
                let behind =
                    ((mark - x).max(Length::LEAST), path[ticks + window + 1].x.min(mark + tap) - x);
                on_beats(ticks, envelope.beat).all(|ticks| can_take_off(ticks, behind))
            })
        })?;
        Some(Approach::Running { from: contact - mark - tap, to: contact - mark, direction: 1 })
    }

    /// Each way that the jump may go, as the first and the last tick on which it may then land. With
    /// any speed, it may be as low or as high as one from rest or one from the top speed.
    fn landings(&self, speed: Speed) -> impl Iterator<Item = [usize; 2]> {
        let beat = self.world.envelope().beat;
        let differs = speed != Speed::ZERO && self.arches[0] != self.arches[1];
        self.arches[..1 + usize::from(differs)].iter().flat_map(move |arch| {
            let landing = arch.landing(self.rise).unwrap_or(arch.first_fall);
            let whole_fall =
                [(arch.first_fall / beat * beat).max(1), landing.next_multiple_of(beat)];
            let each = on_beats(landing, beat)
                .map(move |tick| if self.is_covered { whole_fall } else { [tick.max(1); 2] });
            each.take(if self.is_covered { 1 } else { 2 })
        })
    }

    /// Where the target's middle can be for each window of releases, if that is near `wanted`.
    fn stretches(&self, landings: [usize; 2], take_off: TakeOff, wanted: Stretch) -> Vec<Stretch> {
        let late = self.tables.releases(self.world, self.runner, landings[1], take_off);
        let early = (landings[0] != landings[1])
            .then(|| self.tables.releases(self.world, self.runner, landings[0], take_off));
        let middles = |late: &Option<Outcome>, early: Option<&Option<Outcome>>| {
            let found = match early {
                Some(early) => late.as_ref()?.or(early.as_ref()?).middles(&self.arrival),
                None => late.as_ref()?.middles(&self.arrival),
            };
            found.filter(|it| it.0 <= wanted.1 && it.1 >= wanted.0)
        };
        let releases = self.world.input_window_ticks.div_ceil(self.world.envelope().beat) + 1;
        let mut all = Vec::from_iter(middles(&late.idle, early.as_ref().map(|it| &it.idle)));
        let mut run: Vec<Stretch> = Vec::new();
        for index in 0..early.as_ref().unwrap_or(&late).each.len() {
            // The player knows when they let go, and brakes to suit.
            let [letting_go, back] = [0, 1].map(|brake| {
                middles(&late.each[index][brake], early.as_ref().map(|it| &it.each[index][brake]))
            });
            let useful = |it: Stretch| it.1.min(wanted.1) - it.0.max(wanted.0);
            match (letting_go, back) {
                (Some(a), Some(b)) if a.0 <= b.1 && b.0 <= a.1 => {
                    run.push((a.0.min(b.0), a.1.max(b.1)))
                }
                (Some(a), Some(b)) => run.push(if useful(a) >= useful(b) { a } else { b }),
                (Some(only), None) | (None, Some(only)) => run.push(only),
                (None, None) => run.clear(),
            }
            if let Some(first) = run.len().checked_sub(releases) {
                let shared = run[first..].iter().fold(wanted, |a, b| (a.0.max(b.0), a.1.min(b.1)));
                match all.last_mut() {
                    _ if shared.0 > shared.1 => {}
                    Some(last) if shared.0 <= last.1 && last.0 <= shared.1 => {
                        *last = (last.0.min(shared.0), last.1.max(shared.1))
                    }
                    _ => all.push(shared),
                }
            }
        }
        all
    }
}

pub(super) fn mirrored((left, right): Stretch) -> Stretch {
    (-right, -left)
}

/// The beats on both sides of a tick, or the one that it is on.
fn on_beats(tick: usize, beat: usize) -> impl Iterator<Item = usize> {
    (tick / beat..=tick.div_ceil(beat)).map(move |count| count * beat)
}

/// Whether the stretches leave no part of `wanted` out.
fn covers(stretches: &mut [Stretch], wanted: Stretch) -> bool {
    if !stretches.is_sorted() {
        sort_by_key(stretches, |it| it.0.0);
    }
    let before = wanted.0 - Length::LEAST;
    stretches
        .iter()
        .fold(before, |end, it| if it.0 <= end + Length::LEAST { end.max(it.1) } else { end })
        >= wanted.1
}
