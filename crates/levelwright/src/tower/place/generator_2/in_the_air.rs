//! Pickups in the air: a trail that shows the way, and a prize that lies off it.

use super::hop::Strip;
use super::stack::Stack;
use crate::tower::level::{ExactItem, ExactMotion, ExactPlatform};
use crate::tower::units::Length;

/// Pickups along the hop from a platform, as the lowest jump flies it, or up the middle of its launch.
pub(super) fn trail(
    stack: &Stack<'_>,
    index: usize,
    item: ExactItem,
    count: i64,
) -> Option<Vec<ExactItem>> {
    let (world, from) = (stack.world, &stack.platforms[index]);
    let to = next_from(stack, index)?;
    let start = from.motion.middle();
    let (rise, way) = (to.y - from.lowest_y(), world.way(start, to.motion.middle()));
    // A long hop goes from edge to edge, and so does its trail.
    let inset = |end: &ExactPlatform| {
        (end.motion.sweep() + end.half_width).min(way.abs() * 2 / 5) * way.0.signum()
    };
    let (take_off, span) = (start + inset(from), way - inset(from) - inset(to));
    let lowest = stack.reach.arches.iter().min_by_key(|it| it.height())?;
    let landing = if from.launch.is_some() { 1 } else { lowest.landing(rise) };
    let x_at = |tick: usize| span * tick as i64 / landing as i64;
    // Pickups on a steep way down would hide those on the way up.
    let is_steep = (span - x_at(lowest.apex)).abs() < 4 * item.half_width;
    let steps = (0..if is_steep { lowest.apex } else { landing })
        .map(|tick| (lowest.heights[tick + 1] - lowest.heights[tick]).abs().max(x_at(1).abs()));
    let covered = Vec::from_iter(steps.scan(Length::ZERO, |sum, step| {
        *sum += step;
        Some(*sum)
    }));
    let pickup = |number: i64| {
        let (x, feet, layer) = if from.launch.is_some() {
            (start, rise * number / (count + 1), from.layer)
        } else {
            // They are evenly spaced along the way, and not in time, since a jump lingers at its top.
            let wanted = covered.last().copied().unwrap_or_default() * number / (count + 1);
            let tick = 1 + covered.partition_point(|&it| it < wanted);
            let layer = if tick <= world.swap_ticks { from.layer } else { to.layer };
            (world.wrap(take_off + x_at(tick)), lowest.heights[tick], layer)
        };
        let bottom = (from.lowest_y() + feet + (world.player_height - item.height) / 2).on_grid();
        let motion = ExactMotion::still(inside_the_world(stack, x, item));
        ExactItem { motion, bottom: bottom.max(from.lowest_y()), ..item.on_layer(layer) }
    };
    Some((1..=count).map(pickup).collect())
}

/// A pickup that is taken at the top of a jump out from a platform and back, on the side that the route does
/// not take if there is room there.
pub(super) fn prize(
    stack: &Stack<'_>,
    index: usize,
    item: ExactItem,
    enemies: &[ExactItem],
) -> Option<ExactItem> {
    let (world, reach) = (stack.world, stack.reach);
    let from = Some(&stack.platforms[index])
        .filter(|it| it.is_firm() && !it.is_timed && reach.settles[0])?;
    let (start, contact) = (from.motion.left, from.contact(world));
    let away = if world.way(start, next_from(stack, index)?.motion.middle()) > Length::ZERO {
        -1
    } else {
        1
    };
    let feet = reach.arches.iter().map(|it| it.height()).min()?;
    let bottom = (from.y + feet + (world.player_height - item.height) / 2 - feet / 10).on_grid();
    let farthest = (contact + reach.excursion).min(world.width / 2 - Length::CELL);
    let mut ways = [4, 3]
        .into_iter()
        .flat_map(|quarters| [away, -away].map(|side: i64| side * farthest * quarters / 4));
    ways.find_map(|way| {
        let x = inside_the_world(stack, world.wrap(start + way), item);
        let prize =
            ExactItem { motion: ExactMotion::still(x), bottom, ..item.on_layer(from.layer) };
        let air = Strip::over(from, world).with(Strip::touching(&prize, world), world);
        let is_near = |enemy: &ExactItem| {
            enemy.top() > from.y
                && enemy.bottom < from.y + world.headroom()
                && Strip::touching(enemy, world).meets(air, world)
        };
        // One that is over a platform, or behind one, is no risk to take.
        let first = stack.platforms.partition_point(|it| it.y < from.y);
        let mut near =
            stack.platforms[first..].iter().take_while(|it| it.y - it.height <= prize.top());
        let is_in_the_open = near.all(|it| {
            !Strip::over(it, world).meets(Strip { middle: x, half: Length::ZERO }, world)
        });
        (is_in_the_open && world.apart(x, start) <= farthest && !enemies.iter().any(is_near))
            .then_some(prize)
    })
}

/// A platform that this one leads to.
fn next_from<'a>(stack: &'a Stack<'_>, index: usize) -> Option<&'a ExactPlatform> {
    let mut later = (index + 1..stack.platforms.len()).take(3);
    later.find(|&to| stack.sources[to] == index).map(|to| &stack.platforms[to])
}

fn inside_the_world(stack: &Stack<'_>, x: Length, item: ExactItem) -> Length {
    x.on_grid().max(item.half_width).min(stack.world.width - item.half_width)
}
