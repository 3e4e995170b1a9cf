//! Whether one hop holds, with the margin and at every phase of whatever moves.
//!
//! The player starts at rest within `scatter` of a platform's middle and must end the same way,
//! so hops join into routes. Positions rise steadily with distance and delay, so the extremes
//! stand for every case between them.

use std::ops::Range;

use super::Subject;
use crate::tower::Edges;
use crate::tower::flight::Flight;
use crate::tower::layout::Ledge;

pub(super) struct Hops<'a> {
    subject: &'a Subject<'a>,
    /// As wide as the world, since the level above may make it so.
    exit: Ledge,
}

#[derive(Clone, Copy)]
pub(super) enum Failure {
    TooHigh,
    TooFar,
    NoTimeToSwap,
    Caught(usize),
    Enemy(usize),
}

impl<'a> Hops<'a> {
    pub fn new(subject: &'a Subject<'a>) -> Self {
        Self { subject, exit: Ledge::exit(&subject.layout, subject.frame.width) }
    }

    /// The platforms, and the exit, that a perfect jump from a platform gets above.
    pub fn above(&self, from: usize) -> Range<usize> {
        let y = self.ledge(from).y;
        let ceiling = y + self.subject.frame.jump_height;
        let Range { start, end } = self.subject.ledges_between(y + 1, ceiling);
        start..end + usize::from(self.exit.y <= ceiling)
    }

    /// Gives the way round that works, as what it adds to the sideways distance.
    pub fn check(&self, from: usize, to: usize) -> Result<i64, Failure> {
        let Subject { frame, flights, .. } = self.subject;
        let distance = self.ledge(to).path.middle() - self.ledge(from).path.middle();
        let go = |lap| {
            self.check_one(&flights.weak, from, to, lap)?;
            self.check_one(&flights.full, from, to, lap).map(|()| lap)
        };
        let shorter = frame.lap(distance);
        go(shorter).or_else(|failure| match frame.edges {
            Edges::Wrap if shorter == 0 => {
                go(if distance > 0 { -frame.width } else { frame.width }).or(Err(failure))
            }
            Edges::Wrap => go(0).or(Err(failure)),
            Edges::Walls => Err(failure),
        })
    }

    /// Why a platform has no way up, from its first hop that failed.
    pub fn explain(&self, from: usize, failure: Option<(usize, Failure)>) -> String {
        let (subject, y) = (self.subject, self.ledge(from).y);
        let (to, failure) = failure.unwrap_or((self.above(from).end, Failure::TooHigh));
        let (name, rise) = (subject.ledge_name(to), subject.frame.units(self.ledge(to).y - y));
        let why = match failure {
            Failure::TooHigh => format!("is {rise} higher, which is above a safe jump"),
            Failure::TooFar => "is too far sideways".to_owned(),
            Failure::NoTimeToSwap => "comes too soon for a swap".to_owned(),
            Failure::Caught(other) => {
                format!("lies under {}, which would catch the jump", subject.ledge_name(other))
            }
            Failure::Enemy(enemy) => format!("has {} in the way", subject.item_name(enemy)),
        };
        format!("has no way up: the next, {name}, {why}")
    }

    fn ledge(&self, index: usize) -> &Ledge {
        self.subject.layout.ledges.get(index).unwrap_or(&self.exit)
    }

    fn check_one(&self, flight: &Flight, from: usize, to: usize, lap: i64) -> Result<(), Failure> {
        let Subject { frame, flights, .. } = self.subject;
        let (source, target, window) = (self.ledge(from), self.ledge(to), frame.window);
        let rise = target.y - source.y;
        let in_view = rise <= frame.view_height - frame.camera_height;
        let landing = flight.landing(rise).filter(|_| in_view).ok_or(Failure::TooHigh)?;
        let last_swap =
            if source.layer == target.layer { 0 } else { frame.swap_ticks + window + 1 };
        if last_swap > landing {
            return Err(Failure::NoTimeToSwap);
        }

        let start = (source.path.left - flights.scatter, source.path.right + flights.scatter);
        let end =
            (target.path.left + lap - flights.scatter, target.path.right + lap + flights.scatter);
        // From the far side of the start to the near side of where the target may be.
        let distance = (end.1 - start.0).max(start.1 - end.0) - 2 * flights.scatter;
        let latest = flight.stop(flight.hold_for(distance) + window);
        if distance > 0 && latest.is_none_or(|stop| window + stop.ticks > landing) {
            return Err(Failure::TooFar);
        }
        if let Some(enemy) =
            self.subject.enemy_in((start.0.min(end.0), start.1.max(end.1)), source.y)
        {
            return Err(Failure::Enemy(enemy));
        }

        let catches = |&index: &usize| {
            let other = self.ledge(index);
            let Some(tick) =
                flight.landing(other.y - source.y).filter(|_| other.y >= target.y && index != to)
            else {
                return false;
            };
            let covered = flight.covered(tick.saturating_sub(window));
            let player = if other.y == target.y {
                end
            } else {
                (end.0.min(start.0 + covered), end.1.max(start.1 - covered))
            };
            (other.layer == target.layer || tick < last_swap)
                && self.subject.meets(player, other.path.left, other.path.right, other.half_width)
        };
        self.above(from).find(catches).map_or(Ok(()), |other| Err(Failure::Caught(other)))
    }
}
