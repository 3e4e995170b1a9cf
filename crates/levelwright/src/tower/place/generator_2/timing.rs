//! How long a platform must be safe, and how long it may be unsafe, for a player who waits below it, lands
//! on it and goes straight on. The verifier has its own reckoning.

use super::reach::Reach;
use crate::tower::level::ExactPlatform;
use crate::tower::movement::Jump;
use crate::tower::units::Length;

/// Every limit is this many ticks stricter than it needs to be, for the rounding of paths to whole ticks.
const SPARE_TICKS: usize = 3;

/// In ticks, for each period of whatever comes and goes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Timing {
    pub least_safe: usize,
    /// Missing if the wait would be too long with no unsafe time at all.
    pub most_unsafe: Option<usize>,
}

impl Reach {
    /// For a platform that blinks, at the rise at which that asks the most.
    pub fn blink_timing(&self) -> Timing {
        let rises = [self.limits.join_air, self.rises.1];
        self.timing(
            rises
                .map(|rise| self.soonest_landing(rise).abs_diff(self.latest_leaving(rise)))
                .into_iter()
                .max()
                .unwrap_or(0),
        )
    }

    /// Whether a platform's blinking, if it has any, suits a player who waits at the height `floor`.
    pub(super) fn blinks_in_time(&self, floor: Length, platform: &ExactPlatform) -> bool {
        platform.blinking.is_none_or(|blinking| {
            let needed = self.latest_leaving(platform.lowest_y() - floor)
                - self.soonest_landing(platform.y - floor);
            let (timing, solid) = (self.timing(needed), blinking.solid_ticks as usize);
            solid >= timing.least_safe
                && timing.most_unsafe >= Some(blinking.period_ticks as usize - solid)
        })
    }

    /// For an enemy between two heights, and a platform at a third, all from where the player waits. It also
    /// gives the ticks from leaving the platform until the feet are over the enemy.
    pub(super) fn enemy_timing(&self, rise: Length, [bottom, top]: [Length; 2]) -> (Timing, usize) {
        let head = bottom - self.world.player_height;
        let reaching =
            self.arches.iter().filter(|it| it.height() > head).map(|it| it.rising_to(head));
        let first = reaching.min().unwrap_or(self.soonest_landing(rise));
        let clearing = self.arches.iter().map(|it| it.rising_to(top - rise)).max().unwrap_or(0) + 1;
        (self.timing(self.latest_leaving(rise) + clearing - first), clearing)
    }

    /// For a player who is in danger for this many ticks. One who bounces gets one take-off a bounce, and any
    /// other needs a window to start and one to jump.
    fn timing(&self, in_danger: usize) -> Timing {
        let least_safe = in_danger + self.wait_ticks + SPARE_TICKS;
        Timing {
            least_safe,
            most_unsafe: self.world.longest_wait().checked_sub(least_safe + SPARE_TICKS),
        }
    }

    fn soonest_landing(&self, rise: Length) -> usize {
        self.arches.iter().map(|it| it.landing(rise)).min().unwrap_or(0)
    }

    fn latest_leaving(&self, rise: Length) -> usize {
        let world = &self.world;
        let stay = match world.jump {
            Jump::Bounce => 0,
            Jump::Button => world.envelope().pause + world.input_window_ticks + 3,
        };
        self.arches.iter().map(|it| it.landing(rise)).max().unwrap_or(0) + stay
    }
}
