//! Whether a platform is in reach of a launch or a boost, and the air that the flight to it takes.

use super::flight::Flight;
use super::hop::Strip;
use super::reach::Reach;
use crate::tower::level::ExactPlatform;
use crate::tower::movement::Edges;
use crate::tower::units::Length;

impl Flight {
    /// Where the player's middle can be when they start to steer, if it was in `start` at first.
    pub(super) fn column(&self, start: Strip) -> Strip {
        Strip { half: start.half + self.drift, ..start }
    }

    /// How far from the middle of the column the middle of a target's path can be.
    pub(super) fn longest_step(
        &self,
        reach: &Reach,
        column: Strip,
        to: &ExactPlatform,
        is_covered: bool,
    ) -> Option<Length> {
        // A wall would stop a player whom the tables take to be still moving.
        let room =
            column.middle.min(reach.world.width - column.middle) - reach.world.player_half_width;
        if reach.world.edges == Edges::Walls
            && reach.drift > Length::ZERO
            && column.half + reach.drift > room
        {
            return None;
        }
        let (index, wider) = reach.column(to.contact(&reach.world), reach.stay_on(to));
        let farthest = self.spans[usize::from(is_covered)][index].at_once? + wider;
        // Round a world that wraps, nothing is farther than half way.
        let is_always_near =
            reach.world.edges == Edges::Wrap && 2 * farthest > reach.world.width + 2 * Length::CELL;
        Some(if is_always_near {
            reach.world.width
        } else {
            farthest - column.half - to.motion.sweep()
        })
    }
}

impl Reach {
    /// Where the player's middle can be during a flight, which they steer from anywhere in a column.
    pub(super) fn air_of_a_flight(&self, column: Strip, to: &ExactPlatform) -> Strip {
        let (world, target) = (&*self.world, Strip::over(to, &self.world));
        let strip = column.with(target, world);
        let farthest = world.apart(column.middle, target.middle) + column.half + to.motion.sweep();
        let goes_either_way = world.edges == Edges::Wrap && 2 * farthest >= world.width;
        Strip { half: if goes_either_way { world.width } else { strip.half + self.drift }, ..strip }
    }
}
