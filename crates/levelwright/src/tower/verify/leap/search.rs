//! Looks for a leap between two platforms, for every player, past all that lies between them.

use super::approach::Pair;
use super::player::Player;
use super::stretches::Stretch;
use super::tables::Tables;
use crate::tower::level::{ExactPlatform, PlatformKind};
use crate::tower::movement::{Edges, Jump, World};
use crate::tower::simulation::{Arrival, Leap};
use crate::tower::units::Length;
use crate::tower::verify::failure::Failure;
use crate::tower::verify::inspection::Inspection;

pub(in crate::tower::verify) struct Leaps<'a> {
    pub inspection: &'a Inspection<'a>,
    world: &'a World,
    tables: &'a Tables,
    /// The soonest that any player starts to come down.
    first_fall: usize,
    /// The index of the player whose leaps are given.
    wanted: usize,
}

impl<'a> Leaps<'a> {
    pub fn new(inspection: &'a Inspection<'a>, tables: &'a Tables, wanted: usize) -> Self {
        let first_fall =
            tables.arches.iter().flatten().map(|arch| arch.first_fall).min().unwrap_or(1);
        Self { inspection, world: inspection.world, tables, first_fall, wanted }
    }

    /// Gives one player's leap, if every player has one. It only ever goes the
    /// shorter way round, since that is the way that a person takes.
    pub fn check(&self, from: usize, to: usize) -> Result<Leap, Failure> {
        let (inspection, world) = (self.inspection, self.world);
        let (source, target) = (inspection.platform(from), inspection.platform(to));
        let rise = target.y - source.y;
        let landings = self.tables.arches.iter().flatten().map(|arch| arch.landing(rise));
        let in_view = rise <= world.view_height - world.camera_height;
        let landing = landings.min().flatten().filter(|_| in_view).ok_or(Failure::TooHigh)?;
        let last_swap = if source.layer == target.layer {
            0
        } else {
            world.swap_ticks + world.input_window_ticks + 1
        };
        if last_swap > landing {
            return Err(Failure::NoTimeToSwap);
        }
        let (air, goes_either_way) = self.air(from, to);
        if let Some(enemy) = inspection.enemy_in(air, source.y) {
            return Err(Failure::Enemy(enemy));
        }

        let lies_in = |other: &ExactPlatform, air| {
            inspection.meets(air, other.motion.left, other.motion.right, other.half_width)
        };
        let wrap_offset = world.wrap_offset(target.motion.middle() - source.motion.middle());
        let (below, above) = (self.over(from), inspection.above(from, world.highest_jump));
        let catches = |&index: &usize| {
            let other = inspection.platform(index);
            let is_solid = other.layer == target.layer || last_swap > self.first_fall;
            let is_in_the_way = if other.y == target.y {
                other.layer == target.layer && lies_in(other, self.over(to))
            } else {
                lies_in(other, air)
            };
            index != to && other.y >= target.y && is_solid && is_in_the_way
        };
        let (mut arrival, mut catcher) = (self.arrival(to), None);
        for other in above.clone().filter(catches) {
            // A player who stands can slide off its end. They must then find both platforms where they were.
            let changes = inspection.platform(other).kind != PlatformKind::Static
                || target.kind == PlatformKind::Moving;
            let is_over_the_target = inspection.platform(other).y > target.y
                && lies_in(inspection.platform(other), self.over(to));
            if world.jump == Jump::Button && changes && is_over_the_target {
                return Err(Failure::Caught(other));
            }
            // A bouncing player who is caught may not get down to the target again, so must be calm.
            arrival = Arrival {
                grace: arrival.grace.min(self.arrival(other).grace),
                rebound_grace: None,
                ..arrival
            };
            catcher = catcher.or(Some(other));
        }
        let is_overhung = above
            .map(|index| inspection.platform(index))
            .any(|it| it.layer == source.layer && lies_in(it, below));
        let pair = Pair {
            source,
            target,
            source_contact: self.contact(from),
            source_lasts: self.lasts(source),
            first_fall: self.first_fall,
            wrap_offset,
            goes_either_way,
            is_overhung,
        };

        let leap_of = |index: usize| {
            self.tables.runners.iter().find_map(|runners| {
                let (runner, arches, is_covered) =
                    (&runners[index], &self.tables.arches[index], catcher.is_some());
                let player = Player {
                    world,
                    tables: self.tables,
                    runner,
                    arches,
                    rise,
                    is_covered,
                    arrival,
                };
                let (approach, wait, is_either_way) = pair.approach(&player)?;
                let (source_contact, wrap_offset) =
                    (pair.source_contact, (!is_either_way).then_some(wrap_offset));
                Some(Leap {
                    ahead: to - from,
                    wrap_offset,
                    approach,
                    wait,
                    tilt: runner.tilt,
                    arrival,
                    is_covered,
                    source_contact,
                })
            })
        };
        // The corners fail first, so the player whose leap is wanted comes last.
        let others = (0..self.tables.arches.len()).filter(|&index| index != self.wanted);
        let leap =
            others.map(leap_of).all(|leap| leap.is_some()).then(|| leap_of(self.wanted)).flatten();
        leap.ok_or(catcher.map_or(Failure::TooFar, Failure::Caught))
    }

    /// An enemy on the shorter way to a platform that a perfect player could get to.
    pub fn enemy_on_an_obvious_way(&self, from: usize) -> Option<(usize, Failure)> {
        let (inspection, source) = (self.inspection, self.inspection.platform(from));
        let run = &self.world.physics.run;
        inspection.above(from, self.world.jump_height).find_map(|to| {
            let ticks = self.tables.arches[0][0].landing(inspection.platform(to).y - source.y)?;
            let leap = run.air.speed.max(run.ground.speed).over_one_tick() * ticks as i64;
            let (own, (left, right)) = (self.over(from), self.over(to));
            let gap = self.world.apart(own.0.midpoint(own.1), left.midpoint(right))
                - (own.1 - own.0 + right - left) / 2;
            let enemy =
                inspection.enemy_in(self.air(from, to).0, source.y).filter(|_| gap < leap)?;
            Some((to, Failure::Enemy(enemy)))
        })
    }

    /// Whether a player can stay on a platform for as long as they like.
    pub fn lasts(&self, platform: &ExactPlatform) -> bool {
        platform.kind == PlatformKind::Static
            || (platform.kind == PlatformKind::Moving && self.world.jump == Jump::Button)
    }

    fn arrival(&self, index: usize) -> Arrival {
        let (platform, stands) = (self.inspection.platform(index), self.world.jump == Jump::Button);
        let grace = match platform.falling {
            _ if !stands => 0,
            Some(falling) => {
                (falling.hold_ticks as usize).saturating_sub(self.world.input_window_ticks)
            }
            None => usize::MAX,
        };
        let rebound_grace = (!stands && self.lasts(platform)).then_some(self.first_fall - 1);
        Arrival { contact: self.contact(index), grace, rebound_grace, stands }
    }

    /// How far from a platform's middle a player can be counted on to go: not as far as a wall, and on
    /// the exit no farther than the narrowest entry reaches.
    pub fn contact(&self, index: usize) -> Length {
        let (world, platform) = (self.world, self.inspection.platform(index));
        let half_width = if index < self.inspection.level.platforms.len() {
            platform.half_width
        } else {
            self.inspection.join.half_width
        };
        let to_a_wall =
            platform.motion.left.min(world.width - platform.motion.right) - world.player_half_width;
        (half_width + world.player_half_width).min(if world.edges == Edges::Walls {
            to_a_wall
        } else {
            world.width
        })
    }

    /// Where the player's middle can be on a platform.
    fn over(&self, index: usize) -> Stretch {
        let (motion, contact) = (&self.inspection.platform(index).motion, self.contact(index));
        (motion.left - contact, motion.right + contact)
    }

    /// Where it can be during a leap, and whether the shorter way round depends on the phase.
    fn air(&self, from: usize, to: usize) -> (Stretch, bool) {
        let (world, [source, target]) =
            (self.world, [from, to].map(|index| &self.inspection.platform(index).motion));
        let (way, drift) = (world.way(source.middle(), target.middle()), world.envelope().drift);
        let (own, other, offset) =
            (self.over(from), self.over(to), source.middle() + way - target.middle());
        if world.edges == Edges::Wrap
            && 2 * (way.abs() + source.sweep() + target.sweep()) >= world.width
        {
            return ((own.0 - world.width, own.1 + world.width), true);
        }
        ((own.0.min(other.0 + offset) - drift, own.1.max(other.1 + offset) + drift), false)
    }
}
