//! Whether one hop holds, with the margin and at every phase of whatever moves.
//!
//! The player starts at rest within `stop_error` of a platform's middle and must end the same way,
//! so hops join into routes. Positions rise steadily with distance and delay, so the extremes
//! stand for every case between them.

use std::ops::Range;

use super::inspection::Inspection;
use crate::tower::level::ExactPlatform;
use crate::tower::movement::Edges;
use crate::tower::simulation::Flight;
use crate::tower::units::Length;

pub(super) struct Hops<'a> {
    inspection: &'a Inspection<'a>,
    /// As wide as the world, since the level above may make it so.
    exit: ExactPlatform,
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
    pub fn new(inspection: &'a Inspection<'a>) -> Self {
        Self { inspection, exit: inspection.level.exit(inspection.world.width) }
    }

    /// The platforms, and the exit, that a perfect jump from a platform gets above.
    pub fn above(&self, from: usize) -> Range<usize> {
        let y = self.platform(from).y;
        let ceiling = y + self.inspection.world.jump_height;
        let Range { start, end } = self.inspection.platforms_between(y + Length::LEAST, ceiling);
        start..end + usize::from(self.exit.y <= ceiling)
    }

    /// Gives the way round that works, as what it adds to the sideways distance.
    pub fn check(&self, from: usize, to: usize) -> Result<Length, Failure> {
        let Inspection { world, flights, .. } = self.inspection;
        let distance = self.platform(to).motion.middle() - self.platform(from).motion.middle();
        let go = |wrap_offset| {
            self.check_one(&flights.weak, from, to, wrap_offset)?;
            self.check_one(&flights.full, from, to, wrap_offset).map(|()| wrap_offset)
        };
        let shorter = world.wrap_offset(distance);
        go(shorter).or_else(|failure| match world.edges {
            Edges::Wrap if shorter == Length::ZERO => {
                go(if distance > Length::ZERO { -world.width } else { world.width })
                    .or(Err(failure))
            }
            Edges::Wrap => go(Length::ZERO).or(Err(failure)),
            Edges::Walls => Err(failure),
        })
    }

    /// Why a platform has no way up, from its first hop that failed.
    pub fn explain(&self, from: usize, failure: Option<(usize, Failure)>) -> String {
        let (inspection, y) = (self.inspection, self.platform(from).y);
        let (to, failure) = failure.unwrap_or((self.above(from).end, Failure::TooHigh));
        let (name, rise) =
            (inspection.platform_name(to), inspection.world.in_units(self.platform(to).y - y));
        let why = match failure {
            Failure::TooHigh => format!("is {rise} higher, which is above a safe jump"),
            Failure::TooFar => "is too far sideways".to_owned(),
            Failure::NoTimeToSwap => "comes too soon for a swap".to_owned(),
            Failure::Caught(other) => {
                format!(
                    "lies under {}, which would catch the jump",
                    inspection.platform_name(other)
                )
            }
            Failure::Enemy(enemy) => format!("has {} in the way", inspection.item_name(enemy)),
        };
        format!("has no way up: the next, {name}, {why}")
    }

    fn platform(&self, index: usize) -> &ExactPlatform {
        self.inspection.level.platforms.get(index).unwrap_or(&self.exit)
    }

    fn check_one(
        &self,
        flight: &Flight,
        from: usize,
        to: usize,
        wrap_offset: Length,
    ) -> Result<(), Failure> {
        let Inspection { world, flights, .. } = self.inspection;
        let (source, target, window) =
            (self.platform(from), self.platform(to), world.input_window_ticks);
        let rise = target.y - source.y;
        let in_view = rise <= world.view_height - world.camera_height;
        let landing = flight.landing(rise).filter(|_| in_view).ok_or(Failure::TooHigh)?;
        let last_swap =
            if source.layer == target.layer { 0 } else { world.swap_ticks + window + 1 };
        if last_swap > landing {
            return Err(Failure::NoTimeToSwap);
        }

        let start =
            (source.motion.left - flights.stop_error, source.motion.right + flights.stop_error);
        let end = (
            target.motion.left + wrap_offset - flights.stop_error,
            target.motion.right + wrap_offset + flights.stop_error,
        );
        // From the far side of the start to the near side of where the target may be.
        let distance = (end.1 - start.0).max(start.1 - end.0) - 2 * flights.stop_error;
        let latest = flight.stop(flight.hold_for(distance) + window);
        if distance > Length::ZERO && latest.is_none_or(|stop| window + stop.ticks > landing) {
            return Err(Failure::TooFar);
        }
        if let Some(enemy) =
            self.inspection.enemy_in((start.0.min(end.0), start.1.max(end.1)), source.y)
        {
            return Err(Failure::Enemy(enemy));
        }

        let catches = |&index: &usize| {
            let other = self.platform(index);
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
                && self.inspection.meets(
                    player,
                    other.motion.left,
                    other.motion.right,
                    other.half_width,
                )
        };
        self.above(from).find(catches).map_or(Ok(()), |other| Err(Failure::Caught(other)))
    }
}
