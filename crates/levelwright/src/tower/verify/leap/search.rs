//! Looks for a leap between two platforms, for every player, past all that lies between them.

use std::ops::Range;

use super::approach::Pair;
use super::ends::{Departure, Foothold, stays};
use super::player::Player;
use super::stretches::Stretch;
use super::tables::Tables;
use crate::tower::level::{ExactPlatform, Roaming};
use crate::tower::movement::{Jump, World};
use crate::tower::simulation::{Arrival, Gate, Leap};
use crate::tower::units::Length;
use crate::tower::verify::failure::Failure;
use crate::tower::verify::inspection::Inspection;

/// A flight's landing is looked for no more than this many jumps under its top.
const DEEPEST_LANDING: i64 = 4;

pub(in crate::tower::verify) struct Leaps<'a> {
    pub(super) inspection: &'a Inspection<'a>,
    pub(super) world: &'a World,
    pub(super) tables: &'a Tables,
    /// The soonest that any player starts to come down from a jump.
    first_fall: usize,
    /// The index of the player whose leaps are given.
    wanted: usize,
}

/// What else can catch the player on the way down.
struct Cover {
    catcher: Option<usize>,
    arrival: Arrival,
}

impl<'a> Leaps<'a> {
    pub fn new(inspection: &'a Inspection<'a>, tables: &'a Tables, wanted: usize) -> Self {
        let first_fall =
            tables.arches.iter().flatten().map(|arch| arch.first_fall).min().unwrap_or(1);
        Self { inspection, world: inspection.world, tables, first_fall, wanted }
    }

    /// Gives one player's leap, if every player has one. It only ever goes the
    /// shorter way round, since that is the way that a person takes.
    pub(super) fn check(&self, from: usize, to: usize) -> Result<Leap, Failure> {
        // The hop to the entry is made from the level below, so nobody has timed it.
        if let Some(enemy) = (from == 0).then(|| self.enemies_passing(from).next()).flatten() {
            return Err(Failure::Enemy(enemy));
        }
        let departure = Departure::from_platform(self.inspection, self.tables, from)?;
        self.check_to(&departure, to, Foothold::of(self.inspection, to))
    }

    /// The same for a target that is not quite the platform `to`, or for a boost.
    pub(super) fn check_to(
        &self,
        departure: &Departure,
        to: usize,
        target: Foothold,
    ) -> Result<Leap, Failure> {
        let (inspection, world, source) = (self.inspection, self.world, &departure.foothold);
        let rise = target.platform.y - source.platform.lowest_y();
        let landings =
            departure.arches(self.tables).iter().flatten().map(|arch| arch.landing(rise));
        let in_view = departure.flights.is_some() || rise <= world.view_above();
        let landing = landings.min().flatten().filter(|_| in_view).ok_or(Failure::TooHigh)?;
        if target.platform.lowest_y() <= source.platform.y {
            return Err(Failure::Caught(departure.index.unwrap_or(to)));
        }
        if self.last_swap(source, &target) > landing {
            return Err(Failure::NoTimeToSwap);
        }
        let air = source.air_to(&target, world).0;
        let Some(from) = departure.index.filter(|_| departure.flights.is_none()) else {
            let apex = departure.apexes(self.tables)[1];
            let heights = source.platform.lowest_y()..apex + world.player_height;
            if heights.end > inspection.level.height {
                return Err(Failure::LeavesTheLevel);
            } else if target.platform.lowest_y() <= apex - world.camera_height {
                return Err(Failure::OutOfView);
            } else if let Some(enemy) = inspection.enemies_in(air, heights).next() {
                return Err(Failure::Enemy(enemy));
            } else if self.is_timed(to) {
                return Err(Failure::NoPlaceToWait);
            }
            return self.leap(departure, to, target, None);
        };
        if let Some(enemy) = inspection.enemy_in(air, &source.platform) {
            return Err(Failure::Enemy(enemy));
        }
        match self.thing_to_time(from, to, air)? {
            None => self.leap(departure, to, target, None),
            Some(thing) => self.through_a_gate(departure, to, target, thing),
        }
    }

    /// The steering and all that might catch it, once heights and enemies have been seen to.
    pub(super) fn leap(
        &self,
        departure: &Departure,
        to: usize,
        target: Foothold,
        gate: Option<Gate>,
    ) -> Result<Leap, Failure> {
        let (inspection, world, source) = (self.inspection, self.world, &departure.foothold);
        let (air, goes_either_way) = source.air_to(&target, world);
        let Cover { catcher, arrival } = self.cover(departure, to, &target, air)?;
        if let Some(catcher) = catcher.filter(|_| gate.is_some() || target.platform.bobs()) {
            return Err(Failure::Caught(catcher));
        }
        let overhangs = |&index: &usize| {
            let other = inspection.platform(index);
            other.layer == source.platform.layer && self.lies_in(other, source.over())
        };
        let mut overhanging = self.under_the_apex(departure).filter(overhangs).peekable();
        let is_overhung = overhanging.peek().is_some();
        // A player who bounces in place must not come down on something that has to be timed.
        let is_a_trap = world.jump == Jump::Bounce && overhanging.any(|index| self.is_timed(index));
        let source_lasts = departure.index.is_some_and(|from| self.lasts(from)) && !is_a_trap;
        if gate.is_some() && !source_lasts {
            return Err(Failure::NoPlaceToWait);
        }
        let wrap_offset =
            world.wrap_offset(target.platform.motion.middle() - source.platform.motion.middle());
        let pair = Pair {
            source: &source.platform,
            target: &target.platform,
            source_contact: source.contact,
            source_extent: source.extent,
            source_lasts,
            first_fall: self.first_fall,
            wrap_offset,
            goes_either_way,
            is_overhung,
            is_gated: gate.is_some(),
        };
        let rises = [
            target.platform.lowest_y() - source.platform.y,
            target.platform.y - source.platform.lowest_y(),
        ];
        let (tables, is_covered) = (self.tables, catcher.is_some());
        let leap_of = |index: usize| {
            tables.runners.iter().find_map(|runners| {
                let (runner, arches) = (&runners[index], &departure.arches(tables)[index]);
                let player = Player { world, tables, runner, arches, rises, is_covered, arrival };
                let (approach, wait, is_either_way) = pair.approach(&player)?;
                Some(Leap {
                    target: to,
                    aim: target.platform.motion.middle() - inspection.platform(to).motion.middle(),
                    gate,
                    steers_from: departure.flights.as_ref().map_or(0, |it| it.steers_from[index]),
                    wrap_offset: (!is_either_way).then_some(wrap_offset),
                    approach,
                    wait,
                    tilt: runner.tilt,
                    arrival,
                    is_covered,
                    source_contact: source.contact,
                })
            })
        };
        // The corners fail first, so the player whose leap is wanted comes last.
        let others = (0..tables.arches.len()).filter(|&index| index != self.wanted);
        let leap =
            others.map(leap_of).all(|leap| leap.is_some()).then(|| leap_of(self.wanted)).flatten();
        leap.ok_or(catcher.map_or(Failure::TooFar, Failure::Caught))
    }

    fn cover(
        &self,
        departure: &Departure,
        to: usize,
        target: &Foothold,
        air: Stretch,
    ) -> Result<Cover, Failure> {
        let (inspection, stands) = (self.inspection, self.world.jump == Jump::Button);
        let first_fall = match &departure.flights {
            Some(flights) => flights.arches.iter().map(|it| it[0].first_fall).min().unwrap_or(1),
            None => self.first_fall,
        };
        let (swaps_late, aimed) =
            (self.last_swap(&departure.foothold, target) > first_fall, &target.platform);
        let catches = |&index: &usize| {
            let other = inspection.platform(index);
            let is_in_the_way = if other.y == aimed.y && !other.bobs() && !aimed.bobs() {
                other.layer == aimed.layer && self.lies_in(other, target.over())
            } else {
                self.lies_in(other, air)
            };
            index != to
                && other.y >= aimed.lowest_y()
                && (other.layer == aimed.layer || swaps_late)
                && is_in_the_way
        };
        let mut cover = Cover {
            catcher: None,
            arrival: Arrival { contact: target.contact, ..self.arrival(to) },
        };
        for index in self.under_the_apex(departure).filter(catches) {
            let other = inspection.platform(index);
            cover.catcher = cover.catcher.or(Some(index));
            // The player is over the target all the way down, so a platform that is not over it catches nobody.
            let is_over_the_target = self.lies_in(other, target.over());
            // One who stands can slide off its end. They must then find both platforms where they were.
            let changes = !other.is_firm() || aimed.motion.period > 0 || aimed.launch.is_some();
            let is_unsafe =
                other.bobs() || self.is_timed(index) || (stands && changes && other.y > aimed.y);
            if is_over_the_target && is_unsafe {
                return Err(Failure::Caught(index));
            }
            // A bouncing player who is caught may not get down to the target again, so must be calm.
            let grace = if is_over_the_target { self.arrival(index).grace } else { usize::MAX };
            cover.arrival = Arrival {
                grace: cover.arrival.grace.min(grace),
                rebound_grace: None,
                ..cover.arrival
            };
        }
        Ok(cover)
    }

    /// The platforms, and the exit, that are above the start of a leap and can be under the top of it.
    fn under_the_apex(&self, departure: &Departure) -> impl Iterator<Item = usize> {
        let (inspection, y) = (self.inspection, departure.foothold.platform.y);
        let apex = match departure.flights {
            Some(_) => departure.apexes(self.tables)[1],
            None => y + self.world.highest_jump,
        };
        inspection
            .between(y, apex + inspection.longest_bob)
            .filter(move |&index| inspection.platform(index).lowest_y() <= apex)
    }

    /// Those that a flight may end on. Of those that are too low or too high, it has the nearest.
    pub(super) fn landings_of(&self, departure: &Departure) -> Range<usize> {
        let [lowest, highest] = departure.apexes(self.tables);
        let depth = self.world.camera_height.min(DEEPEST_LANDING * self.world.jump_height);
        let start = departure.foothold.platform.y;
        let in_view = self.inspection.between((highest - depth).max(start), lowest.max(start));
        let below = self.inspection.between(start, lowest.max(start));
        if in_view.is_empty() && !below.is_empty() { below.end - 1..below.end } else { in_view }
    }

    /// An enemy on the shorter way to a platform that a perfect player could get to.
    pub(super) fn enemy_on_an_obvious_way(&self, from: usize) -> Option<(usize, Failure)> {
        let (inspection, source) = (self.inspection, Foothold::of(self.inspection, from));
        let mut above = inspection
            .above(from, self.world.jump_height)
            .filter(|_| source.platform.launch.is_none());
        above.find_map(|to| {
            let target = Foothold::of(inspection, to);
            let ticks = self.tables.arches[0][0].landing(target.platform.y - source.platform.y)?;
            let leap = self.world.physics.run.top_speed().over_one_tick() * ticks as i64;
            let (own, (left, right)) = (source.over(), target.over());
            let gap = self.world.apart(own.0.midpoint(own.1), left.midpoint(right))
                - (own.1 - own.0 + right - left) / 2;
            let enemy = inspection.enemy_in(source.air_to(&target, self.world).0, &source.platform);
            Some((to, Failure::Enemy(enemy.filter(|_| gap < leap)?)))
        })
    }

    /// Whether a player can stay on a platform, and jump on the spot there, for as long as they like.
    pub(super) fn lasts(&self, index: usize) -> bool {
        stays(self.inspection.platform(index), self.world) && !self.is_timed(index)
    }

    /// Whether a platform is only safe for a while.
    pub(super) fn is_timed(&self, index: usize) -> bool {
        self.inspection.platform(index).blinking.is_some()
            || self.enemies_passing(index).next().is_some()
    }

    /// The enemies that cross or walk and can touch a straight jump from a platform.
    pub(super) fn enemies_passing(&self, index: usize) -> impl Iterator<Item = usize> {
        let is_asked =
            self.inspection.has_timed_enemies && index < self.inspection.level.platforms.len();
        let foothold = is_asked.then(|| Foothold::of(self.inspection, index));
        foothold.into_iter().flat_map(|it| self.timed_enemies_in(it.over(), it.platform))
    }

    /// The same for any air of a jump from it.
    pub(super) fn timed_enemies_in(
        &self,
        air: Stretch,
        from: ExactPlatform,
    ) -> impl Iterator<Item = usize> {
        let enemies =
            self.inspection.enemies_in(air, from.lowest_y()..from.y + self.world.headroom());
        enemies.filter(|&index| self.inspection.level.items[index].roaming != Roaming::Aside)
    }

    fn arrival(&self, index: usize) -> Arrival {
        let (platform, world) = (self.inspection.platform(index), self.world);
        let stands = world.jump == Jump::Button && platform.launch.is_none();
        let grace = match platform.falling {
            _ if !stands => 0,
            Some(falling) => (falling.hold_ticks as usize).saturating_sub(world.input_window_ticks),
            None => usize::MAX,
        };
        let grace =
            if stands && self.is_timed(index) { grace.min(world.envelope().pause) } else { grace };
        let rebound_grace = (!stands && self.lasts(index)).then_some(self.first_fall - 1);
        Arrival { contact: Length::ZERO, grace, rebound_grace, stands }
    }

    /// The last tick on which a swap may come, or 0 if none is needed.
    fn last_swap(&self, source: &Foothold, target: &Foothold) -> usize {
        let swaps = source.platform.layer != target.platform.layer;
        usize::from(swaps) * (self.world.swap_ticks + self.world.input_window_ticks + 1)
    }

    fn lies_in(&self, other: &ExactPlatform, air: Stretch) -> bool {
        self.inspection.meets(air, other.motion.left, other.motion.right, other.half_width)
    }
}
