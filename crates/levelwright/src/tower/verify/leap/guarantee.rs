//! Leaps as the hops of a route.

use super::search::Leaps;
use crate::tower::level::{ExactItem, PlatformKind};
use crate::tower::simulation::{Leap, Leaper};
use crate::tower::units::Length;
use crate::tower::verify::failure::Failure;
use crate::tower::verify::routes::Guarantee;

/// A pilot who spends more jumps' time than this on one platform, waits apart, is going nowhere.
const PATIENCE_IN_JUMPS: u64 = 2_000;

impl Guarantee for Leaps<'_> {
    type Way = Leap;

    fn way(&self, from: usize, to: usize) -> Result<Leap, Failure> {
        self.check(from, to)
    }

    fn unfair_hop(&self, from: usize) -> Option<(usize, Failure)> {
        self.enemy_on_an_obvious_way(from)
    }

    /// On a platform that lasts, the player can go anywhere. On any other they get one landing, so
    /// the pickup must be on the part that is nearest to a platform that they can come from.
    fn takes(&self, on: usize, pickup: &ExactItem) -> bool {
        let (inspection, world, platform) =
            (self.inspection, self.inspection.world, self.inspection.platform(on));
        let Some(offset) = inspection.offset_of(pickup, platform) else { return false };
        let (contact, touch) = (self.contact(on), pickup.half_width + world.player_half_width);
        let rise = pickup.bottom - platform.y - world.player_height + Length::LEAST;
        if self.lasts(platform) {
            let is_in_a_jump = platform.kind == PlatformKind::Static
                && rise <= world.envelope().weakest().lift.jump_height();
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

    fn fly(&self, ways_up: &[(usize, Leap)]) -> Option<usize> {
        let inspection = self.inspection;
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
        let (mut on, mut since) = (0, 0);
        while simulation.level == 0 {
            let input =
                pilot.next(&simulation, |live| ways_up.get(live.index as usize).map(|it| it.1));
            let Some(events) = input.map(|input| simulation.step(input)) else { return Some(on) };
            let landed = events.landed.map_or(on, |id| id as usize);
            if events.ended.is_some() || landed < on || simulation.tick - since > patience {
                return Some(on);
            }
            if landed > on {
                (on, since) = (landed, simulation.tick);
            }
        }
        None
    }
}
