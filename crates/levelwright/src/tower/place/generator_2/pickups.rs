//! Puts pickups on platforms.

use super::stack::Stack;
use crate::Place;
use crate::tower::level::{ExactItem, Role};
use crate::tower::place::kinds::choose;
use crate::tower::place::tuning::Tuning;
use crate::tower::units::Length;

/// A pickup sits on the middle of a platform that lasts. On any other the player gets one landing,
/// so it sits on the side that they come from.
pub(super) fn add(stack: &Stack<'_>, tuning: &Tuning, place: Place, items: &mut Vec<ExactItem>) {
    let (level, draws) = (place.level, place.draws());
    let chance = tuning.pickup_chance.draw(level, draws.named("pickup chance"));
    for (index, platform) in stack.platforms.iter().enumerate() {
        let draws = draws.named("pickup").at(index as u64);
        if !draws.chance(chance) {
            continue;
        }
        let Some(item) = choose(&tuning.pickups, level, draws) else { return };
        let source = &stack.platforms[stack.sources[index]];
        let way = stack.world.way(platform.motion.middle(), source.motion.middle());
        let most = if stack.reach.lasts(platform) {
            Length::ZERO
        } else {
            (platform.half_width - item.half_width).max(Length::ZERO)
        };
        let motion = platform.motion.moved(way.max(-most).min(most));
        let points =
            tuning.pickups[item.kind].extra.points.draw(level, draws.named("points")) as i32;
        let role = Role::Pickup { layer: platform.layer, points };
        items.push(ExactItem { motion, bottom: platform.y, role, ..item });
    }
}
