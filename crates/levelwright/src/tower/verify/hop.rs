//! Generator 1's guarantee for one hop: it holds with the margin, at every phase of whatever moves.
//!
//! The player starts at rest within `stop_error` of a platform's middle and must end the same way,
//! so hops join into routes. Positions rise steadily with distance and delay, so the extremes
//! stand for every case between them.

use super::failure::Failure;
use super::inspection::Inspection;
use super::routes::Guarantee;
use crate::tower::level::{ExactItem, PlatformKind};
use crate::tower::movement::Edges;
use crate::tower::simulation::{Flight, Flights, HeldInput, Pilot};
use crate::tower::units::Length;

pub(super) struct Hops<'a> {
    pub inspection: &'a Inspection<'a>,
    pub flights: &'a Flights,
}

impl Guarantee for Hops<'_> {
    /// What the way round adds to the sideways distance.
    type Way = Length;

    fn way(&self, from: usize, to: usize) -> Result<Length, Failure> {
        self.check(from, to)
    }

    /// The player touches it on the platform's middle, or by jumping in place there.
    fn takes(&self, from: usize, pickup: &ExactItem) -> bool {
        let (world, platform) = (self.inspection.world, self.inspection.platform(from));
        let rise = pickup.bottom - platform.y - world.player_height + Length::LEAST;
        let is_near = |offset| {
            offset + self.flights.perfect_stop_error < pickup.half_width + world.player_half_width
        };
        self.inspection.offset_of(pickup, platform).is_some_and(is_near)
            && (rise <= Length::ZERO
                || platform.kind == PlatformKind::Static
                    && self.flights.weak.landing(rise).is_some())
    }

    fn fly(&self, ways_up: &[(usize, Length)]) -> Option<usize> {
        let (inspection, world, flights) = (self.inspection, self.inspection.world, self.flights);
        let mut simulation = inspection.simulation(
            (flights.stop_error + Length::LEAST - world.player_half_width).max(Length::ZERO),
        );
        let (mut pilot, mut inputs, mut from) = (Pilot::new(inspection.join.entry), Vec::new(), 0);
        while let Some(&(to, wrap_offset)) = ways_up.get(from) {
            let target = inspection.platform(to);
            pilot.hop(
                world,
                &flights.full,
                (target, wrap_offset),
                target.y - inspection.platform(from).y,
                &mut inputs,
            );
            let ticks = inputs.iter().flat_map(HeldInput::each_tick);
            if ticks.fold(None, |_, input| simulation.step(input).landed)
                != Some(simulation.platforms[to].id)
            {
                return Some(from);
            }
            inputs.clear();
            from = to;
        }
        None
    }
}

impl Hops<'_> {
    /// Gives the way round that works, as what it adds to the sideways distance.
    fn check(&self, from: usize, to: usize) -> Result<Length, Failure> {
        let (world, flights) = (self.inspection.world, self.flights);
        let distance = self.inspection.platform(to).motion.middle()
            - self.inspection.platform(from).motion.middle();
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

    fn check_one(
        &self,
        flight: &Flight,
        from: usize,
        to: usize,
        wrap_offset: Length,
    ) -> Result<(), Failure> {
        let (world, flights) = (self.inspection.world, self.flights);
        let (source, target, window) = (
            self.inspection.platform(from),
            self.inspection.platform(to),
            world.input_window_ticks,
        );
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
            self.inspection.enemy_in((start.0.min(end.0), start.1.max(end.1)), source)
        {
            return Err(Failure::Enemy(enemy));
        }

        let catches = |&index: &usize| {
            let other = self.inspection.platform(index);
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
        self.inspection
            .above(from, world.jump_height)
            .find(catches)
            .map_or(Ok(()), |other| Err(Failure::Caught(other)))
    }
}
