//! Whether one of the margin's players can make one leap, with each input late by any part of its window.
//!
//! A window is checked at both ends, and a release on every beat of it. What lies between two beats,
//! or between an early and a late press, lies between what they give.

use super::stretches::{Stretch, covers, mirrored};
use super::tables::{Runner, Tables, TakeOff};
use crate::tower::movement::{Body, FULL_TILT, Footing, Jump, Landings, World};
use crate::tower::simulation::{Approach, Arch, Arrival};
use crate::tower::units::{Length, Speed};
use std::sync::Arc;

#[derive(Clone, Copy)]
pub(super) struct Player<'a> {
    pub world: &'a World,
    pub tables: &'a Tables,
    pub runner: &'a Runner,
    /// A jump from rest, and one from the top speed.
    pub arches: &'a [Arch; 2],
    /// The least and the most, which differ if either end moves up and down.
    pub rises: [Length; 2],
    pub is_covered: bool,
    pub arrival: Arrival,
}

impl Player<'_> {
    /// Whether it works from any place and any calm speed. `targets` is where the target's middle may be.
    pub fn can_go_at_once(&self, targets: Stretch) -> bool {
        let carry = self.world.envelope().carry_speed;
        let speeds: &[Speed] =
            if carry == Speed::ZERO { &[carry] } else { &[Speed::ZERO, -carry, carry] };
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
                if self.falls_short(landings, speed, delay, targets) {
                    return false;
                }
                let middles = |speed| self.middles(landings, TakeOff { speed, delay: Some(delay) });
                let ahead = middles(speed);
                covers(self.widened(&ahead), targets)
                    || covers(
                        self.widened(&ahead).chain(self.widened(&middles(-speed)).map(mirrored)),
                        targets,
                    )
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
        let mut known = (None, Vec::new());
        let mut can_take_off = |ticks: usize, behind: Stretch| {
            let speed = path[ticks].vx;
            let wanted = (targets.0 - contact + behind.0, targets.1 - contact + behind.1);
            if self.landings(speed).any(|landings| self.falls_short(landings, speed, 0, wanted)) {
                return false;
            }
            // Many take-offs in a row are at the top speed.
            if known.0.replace(speed) != Some(speed) {
                known.1.clear();
                known.1.extend(
                    self.landings(speed)
                        .map(|landings| self.middles(landings, TakeOff { speed, delay: None })),
                );
            }
            known.1.iter().all(|middles| covers(self.widened(middles), wanted))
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

    /// Each way that the jump may go, and how it may then end. With
    /// any speed, it may be as low or as high as one from rest or one from the top speed.
    fn landings(&self, speed: Speed) -> impl Iterator<Item = Landings> {
        let beat = self.world.envelope().beat;
        let differs = speed != Speed::ZERO && self.arches[0] != self.arches[1];
        let rises = &self.rises[..1 + usize::from(self.rises[0] != self.rises[1])];
        let arches = self.arches[..1 + usize::from(differs)].iter();
        arches.flat_map(move |arch| rises.iter().map(move |&rise| (arch, rise))).flat_map(
            move |(arch, rise)| {
                let landing = arch.landing(rise).unwrap_or(arch.first_fall);
                let each = on_beats(landing, beat).map(move |tick| match self.is_covered {
                    true => Landings::under_cover(self.world, arch.first_fall, landing, beat),
                    false => Landings::at(tick.max(1)),
                });
                each.take(if self.is_covered { 1 } else { 2 })
            },
        )
    }

    /// Whether even a player who never brakes lands short, which spares working out the ways to brake.
    fn falls_short(
        &self,
        landings: Landings,
        speed: Speed,
        delay: usize,
        targets: Stretch,
    ) -> bool {
        let (Runner { run, tilt, .. }, mut body) =
            (self.runner, Body { vx: speed, ..Body::default() });
        let (top, needed) = (run.air.speed * *tilt / FULL_TILT, targets.1 - self.arrival.contact);
        // Outside these speeds, coasting may be the better way to get far.
        if !(Speed::ZERO..=top).contains(&speed) {
            return false;
        }
        let mut left = landings[0].tick.saturating_sub(delay);
        run.coast(&mut body, Footing::Air, Speed::ZERO, delay);
        while left > 0 && body.x < needed && body.vx < top {
            run.step(&mut body, *tilt, Footing::Air);
            left -= 1;
        }
        body.x + top.over_one_tick() * (left as i64) < needed
    }

    fn middles(&self, landings: Landings, take_off: TakeOff) -> Arc<Vec<Stretch>> {
        let arrival = Arrival { contact: self.rounded_contact(), ..self.arrival };
        self.tables.middles(self.world, self.runner, landings, take_off, arrival)
    }

    /// Targets of nearly one width share their tables, which are for the narrowest of them.
    fn rounded_contact(&self) -> Length {
        let contact = self.arrival.contact.0.max(1);
        let dropped = contact.ilog2().saturating_sub(7);
        Length(contact >> dropped << dropped)
    }

    /// A wider target may be off to either side by as much as it is wider.
    fn widened<'a>(
        &self,
        middles: &'a [Stretch],
    ) -> impl Iterator<Item = Stretch> + Clone + use<'a> {
        let wider = self.arrival.contact - self.rounded_contact();
        middles.iter().map(move |it| (it.0 - wider, it.1 + wider))
    }
}

/// The beats on both sides of a tick, or the one that it is on.
fn on_beats(tick: usize, beat: usize) -> impl Iterator<Item = usize> {
    (tick / beat..=tick.div_ceil(beat)).map(move |count| count * beat)
}
