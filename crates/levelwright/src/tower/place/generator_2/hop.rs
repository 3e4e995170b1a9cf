//! Whether one platform is in reach of another, and the air that the hop between them takes.

use super::reach::{Reach, Stay};
use super::spans::Spans;
use crate::tower::level::{ExactItem, ExactMotion, ExactPlatform};
use crate::tower::movement::{Edges, Jump, World};
use crate::tower::units::Length;

/// What lies over a hop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sky {
    /// Nothing but its target can be landed on.
    Open,
    /// The same, but a player who bounces in place may come down on the target, or on its twin.
    Overhung,
    /// Higher platforms may catch the player, who must therefore be over the target all the way down.
    Covered,
}

/// From `half` to the left of `middle` to as far on its right. It may go round a world that wraps.
#[derive(Clone, Copy, Debug)]
pub(super) struct Strip {
    pub middle: Length,
    pub half: Length,
}

impl Strip {
    /// Where the player's middle can be while a platform holds them, at any phase.
    #[inline]
    pub fn over(platform: &ExactPlatform, world: &World) -> Self {
        Self {
            middle: platform.motion.middle(),
            half: platform.motion.sweep() + platform.contact(world),
        }
    }

    #[inline]
    pub fn meets(self, other: Self, world: &World) -> bool {
        world.apart(self.middle, other.middle) <= self.half + other.half
    }

    /// The part of it that is in another, which it meets.
    pub fn within(self, other: Self, world: &World) -> Self {
        if other.half >= world.width {
            return self;
        }
        let way = world.way(self.middle, other.middle);
        let (left, right) = ((way - other.half).max(-self.half), (way + other.half).min(self.half));
        Self {
            middle: world.wrap(self.middle + left.midpoint(right)),
            half: (right - left) / 2 + Length::LEAST,
        }
    }

    /// Where the player's middle touches a pickup or an enemy, at any phase.
    pub fn touching(item: &ExactItem, world: &World) -> Self {
        Self {
            middle: item.motion.middle(),
            half: item.motion.sweep() + item.half_width + world.player_half_width,
        }
    }

    /// Both, and what lies between them the shorter way round.
    #[inline]
    pub fn with(self, other: Self, world: &World) -> Self {
        let way = world.way(self.middle, other.middle);
        let (left, right) = ((way - other.half).min(-self.half), (way + other.half).max(self.half));
        Self {
            middle: world.wrap(self.middle + left.midpoint(right)),
            half: (right - left) / 2 + Length::LEAST,
        }
    }
}

impl Reach {
    /// Whether a player can stay on a platform for as long as they like.
    #[inline]
    pub(super) fn lasts(&self, platform: &ExactPlatform) -> bool {
        self.stay_on(platform) == Stay::Lasting
    }

    #[inline]
    pub(super) fn stay_on(&self, platform: &ExactPlatform) -> Stay {
        let gets_away = platform.motion.period > 0 && self.world.jump == Jump::Bounce;
        if platform.launch.is_some() {
            Stay::None
        } else if gets_away || platform.falling.is_some() || platform.is_timed || platform.bobs() {
            Stay::Brief
        } else {
            Stay::Lasting
        }
    }

    /// The tables for a hop at any phase of what moves up and down, unless it is too high.
    #[inline]
    fn spans_of(
        &self,
        from: &ExactPlatform,
        to: &ExactPlatform,
        sky: Sky,
    ) -> Option<(Spans, Length)> {
        let (contact, stay, most) =
            (to.contact(&self.world), self.stay_on(to), to.y - from.lowest_y());
        let rise = (sky != Sky::Covered).then_some(most);
        if most > self.band_tops[self.band_tops.len() - 1] {
            return None;
        }
        if rise.is_some() && (from.bobs() || to.bobs()) {
            return Some(self.spans_between([to.lowest_y() - from.y, most], contact, stay));
        }
        let (spans, wider) = self.spans(rise, contact, stay);
        Some((*spans, wider))
    }

    /// Where the player's middle can be during a hop.
    #[inline]
    pub(super) fn air(&self, from: &ExactPlatform, to: &ExactPlatform) -> Strip {
        let world = &*self.world;
        let strip = Strip::over(from, world).with(Strip::over(to, world), world);
        let half =
            if goes_either_way(world, from, to) { world.width } else { strip.half + self.drift };
        Strip { half, ..strip }
    }

    /// Whether every player gets from one to the other, however they arrived and at any phase.
    pub(super) fn allows(&self, from: &ExactPlatform, to: &ExactPlatform, sky: Sky) -> bool {
        let world = &*self.world;
        let Some((spans, wider)) = self.spans_of(from, to, sky) else { return false };
        let way = world.way(from.motion.middle(), to.motion.middle());
        let sweeps = from.motion.sweep() + to.motion.sweep();
        // Nothing is ever farther than half way round.
        let farthest = if goes_either_way(world, from, to) {
            world.width / 2 + Length::LEAST
        } else {
            Length(i64::MAX)
        };
        let within = |reach: Option<Length>, far: Length| {
            reach.is_some_and(|it| far.min(farthest) <= it + wider)
        };
        let source = from.contact(world);
        // A player who has to wait for their moment does not leave at once.
        if !to.is_timed && within(spans.at_once, way.abs() + sweeps + source) {
            return true;
        }
        if !self.can_settle(from, sky) {
            return false;
        }
        let works = |(distance, spread): (Length, Length)| {
            let (near, far) = (distance - spread - source, distance + spread - source);
            within(spans.standing, (far + self.tap).max(spread + self.tap / 2) + Length::CELL)
                || self.run_ups(from, sky).any(|index| {
                    spans.running[index].near - wider <= near
                        && far <= spans.running[index].far + wider
                })
        };
        // The player can wait for one of the two to come near.
        let waited = |mover: &ExactMotion, other: &ExactMotion| {
            let half = mover.covered_in(self.wait_ticks) / 2 + Length::CELL;
            ((way.abs() - mover.sweep() + half).max(Length::ZERO), half + other.sweep())
        };
        works((way.abs(), sweeps))
            || (may_wait_for_a_path(to)
                && ((to.motion.period > 0 && works(waited(&to.motion, &from.motion)))
                    || (from.motion.period > 0 && works(waited(&from.motion, &to.motion)))))
    }

    /// The farthest apart that their middles can be. A shorter step may still fall between two ways of hopping.
    pub(super) fn longest_step(
        &self,
        from: &ExactPlatform,
        to: &ExactPlatform,
        sky: Sky,
    ) -> Length {
        let world = &*self.world;
        let Some((spans, wider)) = self.spans_of(from, to, sky) else { return -Length::CELL };
        let (source, sweeps) = (from.contact(world), from.motion.sweep() + to.motion.sweep());
        let at_once = spans.at_once.map(|reach| reach - source - sweeps);
        let saved = |mover: &ExactMotion| {
            2 * mover.sweep() - mover.covered_in(self.wait_ticks) - 2 * Length::CELL
        };
        let saved = saved(&from.motion).max(saved(&to.motion)).max(Length::ZERO);
        let lost = sweeps - saved * i64::from(may_wait_for_a_path(to));
        let running = self.run_ups(from, sky).map(|index| spans.running[index]);
        let running =
            running.filter(|aims| aims.length() >= Length::ZERO).map(|aims| aims.far).max();
        let standing = spans.standing.map(|reach| reach - self.tap - Length::CELL);
        let settled = standing.max(running).filter(|_| self.can_settle(from, sky));
        let longest = at_once.max(settled.map(|reach| reach + source - lost));
        longest.map_or(-Length::CELL, |step| (step + wider).on_grid())
    }

    #[inline]
    fn can_settle(&self, on: &ExactPlatform, sky: Sky) -> bool {
        self.lasts(on) && self.settles[usize::from(sky != Sky::Open)]
    }

    /// The run-ups that fit on a platform. A player who bounces needs the air over it for one.
    #[inline]
    fn run_ups(&self, on: &ExactPlatform, sky: Sky) -> impl Iterator<Item = usize> {
        let has_air = sky == Sky::Open || self.world.jump == Jump::Button;
        let room = if has_air { 2 * on.contact(&self.world) } else { Length::ZERO };
        (0..self.run_ups.len()).filter(move |&index| {
            self.run_ups[index].is_some_and(|needs| needs + Length::CELL < room)
        })
    }
}

/// A player can be counted on to wait for one thing at a time.
#[inline]
fn may_wait_for_a_path(to: &ExactPlatform) -> bool {
    !to.is_timed && !to.bobs()
}

/// Whether the shorter way round depends on where the two have moved to.
#[inline]
fn goes_either_way(world: &World, from: &ExactPlatform, to: &ExactPlatform) -> bool {
    let apart = world.apart(from.motion.middle(), to.motion.middle());
    world.edges == Edges::Wrap
        && 2 * (apart + from.motion.sweep() + to.motion.sweep()) >= world.width
}
