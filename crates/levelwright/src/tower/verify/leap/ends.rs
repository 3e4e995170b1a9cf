//! The two ends of a leap: what the player leaves, and what they land on.

use std::sync::Arc;

use super::flights::Flights;
use super::stretches::Stretch;
use super::tables::Tables;
use crate::tower::level::{ExactItem, ExactMotion, ExactPlatform, Role};
use crate::tower::movement::{Edges, Jump, Throw, World};
use crate::tower::simulation::Arch;
use crate::tower::units::Length;
use crate::tower::verify::failure::Failure;
use crate::tower::verify::inspection::Inspection;

/// A platform, a part of one, or the places from which a flight is steered.
#[derive(Clone, Copy)]
pub(super) struct Foothold {
    pub platform: ExactPlatform,
    /// How far from its middle the player can be counted on to be.
    pub contact: Length,
    /// How far they may happen to be. It is more by a wall, which cuts the contact short on both sides.
    pub extent: Length,
}

/// How a leap begins.
pub(super) struct Departure {
    pub foothold: Foothold,
    /// Missing for a jump.
    pub flights: Option<Arc<Flights>>,
    /// The platform that it is from, unless it is from a boost.
    pub index: Option<usize>,
}

impl Foothold {
    /// The player is not counted on to go as far as a wall, or farther on the exit than the narrowest entry reaches.
    pub fn of(inspection: &Inspection<'_>, index: usize) -> Self {
        let (world, platform) = (inspection.world, *inspection.platform(index));
        let is_exit = index >= inspection.level.platforms.len();
        let half_width = if is_exit { inspection.join.half_width } else { platform.half_width };
        let (motion, whole) = (&platform.motion, half_width + world.player_half_width);
        let to_the_walls = [
            motion.left.min(world.width - motion.right),
            motion.right.max(world.width - motion.left),
        ];
        let [contact, extent] = to_the_walls.map(|room| match world.edges {
            Edges::Walls => whole.min(room - world.player_half_width),
            Edges::Wrap => whole.min(world.width),
        });
        Self { platform, contact, extent }
    }

    /// One that no wall cuts short.
    pub fn in_the_open(platform: ExactPlatform, contact: Length) -> Self {
        Self { platform, contact, extent: contact }
    }

    /// Where the player's middle can be on it.
    #[inline]
    pub fn over(&self) -> Stretch {
        (self.platform.motion.left - self.extent, self.platform.motion.right + self.extent)
    }

    /// Where it can be during a leap to another, and whether the shorter way round depends on the phase.
    pub fn air_to(&self, target: &Self, world: &World) -> (Stretch, bool) {
        let (from, to) = (&self.platform.motion, &target.platform.motion);
        let (way, drift) = (world.way(from.middle(), to.middle()), world.envelope().drift);
        let (own, other, offset) = (self.over(), target.over(), from.middle() + way - to.middle());
        if world.edges == Edges::Wrap && 2 * (way.abs() + from.sweep() + to.sweep()) >= world.width
        {
            return ((own.0 - world.width, own.1 + world.width), true);
        }
        ((own.0.min(other.0 + offset) - drift, own.1.max(other.1 + offset) + drift), false)
    }
}

impl Departure {
    pub fn from_platform(
        inspection: &Inspection<'_>,
        tables: &Tables,
        index: usize,
    ) -> Result<Self, Failure> {
        let foothold = Foothold::of(inspection, index);
        match foothold.platform.launch {
            Some(throw) => Self::thrown(inspection.world, tables, foothold, throw, Some(index)),
            None => Ok(Self { foothold, flights: None, index: Some(index) }),
        }
    }

    /// A pickup is taken with the head or with the feet, and an engine may be a tick out.
    pub fn from_boost(
        world: &World,
        tables: &Tables,
        pickup: &ExactItem,
    ) -> Option<Result<Self, Failure>> {
        let (Role::Pickup { layer, .. }, Some(throw)) = (pickup.role, pickup.throw) else {
            return None;
        };
        let tick = throw.speed.over_one_tick();
        let spread = pickup.height + world.player_height + 2 * tick;
        let platform = ExactPlatform {
            motion: pickup.motion,
            layer,
            bob: ExactMotion { left: -spread, right: Length::ZERO, period: 2, phase: 0 },
            ..ExactPlatform::plain(
                Length::ZERO,
                pickup.top() + tick,
                pickup.half_width,
                Length::ZERO,
            )
        };
        Some(Self::thrown(
            world,
            tables,
            Foothold::in_the_open(platform, platform.contact(world)),
            throw,
            None,
        ))
    }

    /// The player steers from wherever they have drifted to, which may be at any phase of a path.
    fn thrown(
        world: &World,
        tables: &Tables,
        start: Foothold,
        throw: Throw,
        index: Option<usize>,
    ) -> Result<Self, Failure> {
        let flights = tables.flights(world, throw).ok_or(Failure::NoTimeToBrake)?;
        let (left, right) = start.over();
        let motion = ExactMotion {
            left: left - flights.drift,
            right: right + flights.drift,
            period: 0,
            phase: 0,
        };
        let foothold =
            Foothold::in_the_open(ExactPlatform { motion, ..start.platform }, Length::ZERO);
        Ok(Self { foothold, flights: Some(flights), index })
    }

    /// For each player.
    pub fn arches<'a>(&'a self, tables: &'a Tables) -> &'a [[Arch; 2]] {
        self.flights.as_ref().map_or(&tables.arches, |it| &it.arches)
    }

    /// The highest that every player's feet get, and the highest that any player's do.
    pub fn apexes(&self, tables: &Tables) -> [Length; 2] {
        let (heights, platform) =
            (self.arches(tables).iter().flatten().map(Arch::height), &self.foothold.platform);
        [
            platform.lowest_y() + heights.clone().min().unwrap_or_default(),
            platform.y + heights.max().unwrap_or_default(),
        ]
    }
}

/// Whether a platform stays under a player for as long as they like.
pub(super) fn stays(platform: &ExactPlatform, world: &World) -> bool {
    let comes_and_goes = platform.falling.is_some() || platform.blinking.is_some();
    let gets_away = platform.bobs() || (platform.motion.period > 0 && world.jump == Jump::Bounce);
    !comes_and_goes && !gets_away && platform.launch.is_none()
}
