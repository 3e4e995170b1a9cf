//! Whether a player who is on a platform can take a pickup, and what comes of a boost.

use super::ends::{Departure, Foothold};
use super::search::Leaps;
use super::stretches::Stretch;
use crate::tower::level::ExactItem;
use crate::tower::movement::{Body, FULL_TILT, Footing, Physics};
use crate::tower::simulation::{Arch, Leap};
use crate::tower::units::Length;
use crate::tower::verify::failure::Failure;
use crate::tower::verify::routes::Guarantee;

impl Leaps<'_> {
    /// On a platform that lasts, the player can go anywhere. On any other they get one landing, so
    /// the pickup must be on the part that is nearest to a platform that they can come from.
    pub(super) fn is_on(&self, on: usize, pickup: &ExactItem) -> bool {
        let (inspection, world, platform) =
            (self.inspection, self.world, self.inspection.platform(on));
        let Some(offset) = inspection.offset_of(pickup, platform).filter(|_| !platform.bobs())
        else {
            return false;
        };
        let (contact, touch) =
            (Foothold::of(inspection, on).contact, pickup.half_width + world.player_half_width);
        let rise = pickup.bottom - platform.y - world.player_height + Length::LEAST;
        if self.lasts(on) {
            let is_in_a_jump =
                platform.is_firm() && rise <= world.envelope().weakest().lift.jump_height();
            return offset < contact + pickup.half_width && (rise <= Length::ZERO || is_in_a_jump);
        }
        let mut sources = inspection
            .platforms_between(platform.y - world.jump_height, platform.y - Length::LEAST)
            .rev();
        let (middle, own) =
            (platform.motion.middle(), pickup.motion.middle() - platform.motion.middle());
        rise <= Length::ZERO
            && pickup.motion.sweep() == platform.motion.sweep()
            && sources.any(|from| {
                let nearest = world
                    .way(middle, inspection.platform(from).motion.middle())
                    .max(-contact)
                    .min(contact);
                (nearest - own).abs() <= touch && self.check(from, on).is_ok()
            })
    }

    /// Whether a pickup hangs in the air of a proven leap from a platform, where the player has time to pass
    /// through it between the two ends.
    pub(super) fn is_along_a_leap(&self, from: usize, pickup: &ExactItem) -> bool {
        let Ok(departure) = Departure::from_platform(self.inspection, self.tables, from) else {
            return false;
        };
        let (world, source, x) = (self.world, &departure.foothold, pickup.motion.left);
        let (touch, pace) = (
            pickup.half_width + world.player_half_width,
            world.physics.run.top_speed().over_one_tick(),
        );
        let ticks_to = |(left, right): Stretch| {
            let gap = world.apart(x, left.midpoint(right)) - (right - left) / 2 - touch;
            (gap.0.max(0) as u64).div_ceil(pace.0.max(1) as u64) as usize
        };
        // The departure's own tables leave out the start of a launch.
        let flight = source.platform.launch.map(|it| Arch::of(world.physics.flight(it).collect()));
        let (arch, floor) =
            (flight.as_ref().unwrap_or(&self.tables.arches[0][0]), source.platform.lowest_y());
        let is_level_with = |feet: Length| {
            floor + feet < pickup.top() && floor + feet + world.player_height > pickup.bottom
        };
        let passes_on_the_way_to = |target: &Foothold| {
            let Some(landing) = arch.landing(target.platform.y - floor) else { return false };
            let mut ticks =
                ticks_to(source.over())..landing.saturating_sub(ticks_to(target.over()));
            ticks.any(|tick| is_level_with(arch.height_at(tick)))
        };
        pickup.motion.period == 0
            && self.targets(self.inspection, from).any(|to| {
                let target = Foothold::of(self.inspection, to);
                (pickup.is_pickup_on(source.platform.layer)
                    || pickup.is_pickup_on(target.platform.layer))
                    && self.inspection.meets(
                        source.air_to(&target, world).0,
                        x,
                        x,
                        pickup.half_width,
                    )
                    && passes_on_the_way_to(&target)
                    && self.check_to(&departure, to, target).is_ok()
            })
    }

    /// Whether every player can touch a pickup in a jump out from the end of a platform and back to it, past no enemy.
    pub(super) fn is_out_and_back(&self, from: usize, pickup: &ExactItem) -> bool {
        let (world, source) = (self.world, Foothold::of(self.inspection, from));
        let (platform, touch) = (&source.platform, pickup.half_width + world.player_half_width);
        let (middle, way) =
            (platform.motion.left, world.way(platform.motion.left, pickup.motion.left));
        let air = (middle + way.min(-source.contact), middle + way.max(source.contact));
        let is_safe = self
            .inspection
            .enemies_in(air, platform.y..platform.y + world.headroom())
            .next()
            .is_none();
        let makes_it = |player: &Physics| {
            let heights = Vec::from_iter(player.lift.jump());
            let is_level_with = |feet: Length| {
                platform.y + feet < pickup.top()
                    && platform.y + feet + world.player_height > pickup.bottom
            };
            (0..heights.len()).step_by(world.envelope().beat).any(|held| {
                let (mut body, mut gets_there) =
                    (Body { x: source.contact - Length::LEAST, ..Body::default() }, false);
                for (tick, &feet) in heights.iter().enumerate().skip(1) {
                    player.run.step(
                        &mut body,
                        if tick <= held { FULL_TILT } else { -FULL_TILT },
                        Footing::Air,
                    );
                    gets_there |= is_level_with(feet) && body.x > way.abs() - touch;
                }
                gets_there && body.x < source.contact
            })
        };
        let is_still = platform.is_firm() && pickup.motion.period == 0;
        is_still
            && self.lasts(from)
            && pickup.is_pickup_on(platform.layer)
            && is_safe
            && world.envelope().players.iter().all(makes_it)
    }

    /// For a pickup that boosts, the leap to its highest landing, or else why the highest candidate is none.
    pub(super) fn after_a_boost(
        &self,
        pickup: &ExactItem,
    ) -> Option<Result<Leap, (usize, Failure)>> {
        let exit = self.inspection.level.platforms.len();
        let departure = match Departure::from_boost(self.world, self.tables, pickup)? {
            Ok(departure) => departure,
            Err(failure) => return Some(Err((exit, failure))),
        };
        let landings = self.landings_of(&departure);
        let mut first_failure = None;
        for to in landings.clone().rev() {
            match self.check_to(&departure, to, Foothold::of(self.inspection, to)) {
                Ok(leap) => return Some(Ok(leap)),
                Err(failure) => first_failure = first_failure.or(Some((to, failure))),
            }
        }
        Some(Err(first_failure.unwrap_or((landings.end.min(exit), Failure::TooHigh))))
    }
}
