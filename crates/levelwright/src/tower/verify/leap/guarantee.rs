//! Leaps as the hops of a route.

use std::ops::Range;

use super::ends::{Departure, Foothold};
use super::search::Leaps;
use crate::tower::level::{ExactItem, ExactPlatform};
use crate::tower::simulation::{Leap, Leaper, Ways};
use crate::tower::units::Length;
use crate::tower::verify::failure::Failure;
use crate::tower::verify::inspection::Inspection;
use crate::tower::verify::routes::Guarantee;

/// A pilot who spends more jumps' time than this on one platform, waits apart, is going nowhere.
const PATIENCE_IN_JUMPS: u64 = 2_000;

impl Leaps<'_> {
    /// The ways up from the platforms, with those from the boosts.
    pub fn ways(&self, from_platforms: impl Iterator<Item = Option<Leap>>) -> Ways {
        let items = (0..).zip(&self.inspection.level.items);
        let from_boosts =
            items.filter_map(|(index, item)| Some((index, self.after_a_boost(item)?.ok()?)));
        Ways { from_platforms: from_platforms.collect(), from_boosts: from_boosts.collect() }
    }
}

impl Guarantee for Leaps<'_> {
    type Way = Leap;

    fn way(&self, from: usize, to: usize) -> Result<Leap, Failure> {
        self.check(from, to)
    }

    fn unfair_hop(&self, from: usize) -> Option<(usize, Failure)> {
        self.enemy_on_an_obvious_way(from)
    }

    fn targets(&self, inspection: &Inspection<'_>, from: usize) -> Range<usize> {
        let launch = inspection
            .platform(from)
            .launch
            .and_then(|_| Departure::from_platform(inspection, self.tables, from).ok());
        launch.map_or_else(
            || inspection.above(from, self.world.jump_height),
            |it| self.landings_of(&it),
        )
    }

    fn shortfall(&self, from: usize, to: usize, failure: Failure) -> Option<Length> {
        let departure = Departure::from_platform(self.inspection, self.tables, from).ok()?;
        let (source, target) = (&departure.foothold.platform, Foothold::of(self.inspection, to));
        let [lowest, highest] = departure.apexes(self.tables);
        match failure {
            Failure::TooHigh if departure.flights.is_some() => Some(target.platform.y - lowest),
            Failure::TooHigh => {
                Some(target.platform.y - lowest.min(source.lowest_y() + self.world.view_above()))
            }
            Failure::OutOfView => {
                Some(highest - self.world.camera_height - target.platform.lowest_y())
            }
            Failure::LeavesTheLevel => {
                Some(highest + self.world.player_height - self.inspection.level.height)
            }
            Failure::TooFar => {
                let way = self.world.way(target.platform.motion.middle(), source.motion.middle());
                let works = |nearer: Length| {
                    let motion = target.platform.motion.moved(nearer * way.0.signum());
                    let platform = ExactPlatform { motion, ..target.platform };
                    self.check_to(&departure, to, Foothold { platform, ..target }).is_ok()
                };
                // A hop that is very short can fail too, so this comes in from afar before it bisects.
                let part = way.abs() / 32;
                let mut enough = (1..=32_i64).map(|parts| part * parts).find(|&it| works(it))?;
                let mut too_little = enough - part;
                while enough - too_little > Length::CELL {
                    let middle = too_little.midpoint(enough);
                    *(if works(middle) { &mut enough } else { &mut too_little }) = middle;
                }
                Some(enough)
            }
            _ => None,
        }
    }

    fn boost_failure(&self, pickup: &ExactItem) -> Option<(usize, Failure)> {
        self.after_a_boost(pickup)?.err()
    }

    fn takes(&self, from: usize, pickup: &ExactItem) -> bool {
        self.is_on(from, pickup)
            || self.is_along_a_leap(from, pickup)
            || self.is_out_and_back(from, pickup)
    }

    fn fly(&self, ways_up: &[(usize, Leap)]) -> Option<usize> {
        let (inspection, ways) = (self.inspection, self.ways(ways_up.iter().map(|it| Some(it.1))));
        let (mut simulation, mut pilot) =
            (inspection.simulation(inspection.join.half_width), Leaper::default());
        let longest_wait = inspection
            .level
            .platforms
            .iter()
            .map(|it| u64::from(it.motion.period))
            .max()
            .unwrap_or(0);
        let patience = 2 * longest_wait
            + PATIENCE_IN_JUMPS * inspection.world.envelope().longest_airtime as u64;
        // A platform's id in this run is its index.
        let (mut left, mut since) = (0, 0);
        while simulation.level == 0 {
            let on = simulation.landing.1 as usize;
            let input = pilot.next(&simulation, |_, start| ways.from(start));
            let Some(events) = input.map(|input| simulation.step(input)) else { return Some(on) };
            // A player may slide off a platform that caught them, but never end up under the one that they left.
            let has_dropped = events.landed.is_some_and(|id| (id as usize) < left);
            let has_met_an_enemy = events.stomped.is_some();
            if events.ended.is_some()
                || has_met_an_enemy
                || has_dropped
                || simulation.tick - since > patience
            {
                return Some(left);
            }
            if (events.jumped || events.launched) && simulation.landing.1 as usize > left {
                (left, since) = (simulation.landing.1 as usize, simulation.tick);
            }
        }
        None
    }
}
