//! The checks that need no hop: bounds, overlaps, the joins and the space above platforms.

use super::inspection::{Inspection, Problem};
use crate::tower::level::{ExactMotion, ExactPlatform, Layer, PlatformKind, Role};
use crate::tower::movement::Jump;
use crate::tower::units::Length;

/// `stop_error` is how far from a platform's middle a player who aims for it may end up, where hops do that.
pub(super) fn check(inspection: &Inspection<'_>, stop_error: Length) -> Vec<Problem> {
    let platforms = (0..inspection.level.platforms.len()).filter_map(|index| {
        check_platform(inspection, stop_error, index)
            .map(|reason| (inspection.platform_name(index), reason))
    });
    let items = (0..inspection.level.items.len()).filter_map(|index| {
        check_item(inspection, index).map(|reason| (inspection.item_name(index), reason.to_owned()))
    });
    let joins = check_joins(inspection).map(|reason| ("the level".to_owned(), reason));
    joins.into_iter().chain(platforms).chain(items).collect()
}

fn check_joins(inspection: &Inspection<'_>) -> Option<String> {
    let Inspection { world, level, join, .. } = inspection;
    let entry = &level.platforms[0];
    if (entry.motion, entry.y, entry.layer, entry.kind)
        != (ExactMotion::still(join.entry), Length::ZERO, Layer::Front, PlatformKind::Static)
    {
        let x = world.in_units(join.entry);
        return Some(format!(
            "must start with a static front platform at x = {x}, y = 0, where the level below ends"
        ));
    }
    if entry.half_width < join.half_width {
        let width = world.in_units(2 * join.half_width);
        return Some(format!(
            "must have an entry at least {width} wide, which the level below aims for"
        ));
    }
    (level.exit_x != join.exit).then(|| {
        format!(
            "must have its exit at x = {}, where the level above starts",
            world.in_units(join.exit)
        )
    })
}

fn check_platform(inspection: &Inspection<'_>, stop_error: Length, index: usize) -> Option<String> {
    let Inspection { world, level, join, .. } = inspection;
    let platform = &level.platforms[index];
    let ExactPlatform { motion, y, half_width, .. } = *platform;
    let contact = half_width + world.player_half_width;
    if motion.left < half_width || motion.right + half_width > world.width {
        return Some("leaves the world".to_owned());
    }
    if platform.layer == Layer::Back && world.layers == 1 {
        return Some("is on the back layer of a world that has one layer".to_owned());
    }
    if platform.height - y > join.gap {
        return Some(format!(
            "reaches more than {} into the level below",
            world.in_units(join.gap)
        ));
    }
    if contact <= stop_error || [motion.left, motion.right].iter().any(|&x| world.confine(x) != x) {
        return Some("is too narrow to stop on the middle of".to_owned());
    }
    if index > 0 && y <= world.highest_jump - join.gap {
        return Some(
            "is so low that it gets in the way of the jump from the level below".to_owned(),
        );
    }
    if y > level.height - join.gap {
        return Some(format!("is less than {} below the level above", world.in_units(join.gap)));
    }
    if world.jump == Jump::Button
        && platform
            .falling
            .is_some_and(|falling| (falling.hold_ticks as usize) < world.input_window_ticks)
    {
        return Some("falls before the jump button's window has passed".to_owned());
    }
    let overlaps = |&other: &usize| {
        let lower = &level.platforms[other];
        let widths = half_width + lower.half_width;
        lower.layer == platform.layer
            && motion.left - lower.motion.right < widths
            && lower.motion.left - motion.right < widths
    };
    if let Some(other) = (inspection.platforms_between(y - platform.height + Length::LEAST, y).start
        ..index)
        .find(overlaps)
    {
        return Some(format!("overlaps {}", inspection.platform_name(other)));
    }
    let enemy = inspection.enemy_in((motion.left - contact, motion.right + contact), y)?;
    Some(format!("has {} in the way of a jump from it", inspection.item_name(enemy)))
}

fn check_item(inspection: &Inspection<'_>, index: usize) -> Option<&'static str> {
    let Inspection { world, level, join, .. } = inspection;
    let item = &level.items[index];
    if item.role != Role::Enemy {
        return None;
    }
    if item.motion.left < item.half_width || item.motion.right + item.half_width > world.width {
        return Some("leaves the world");
    }
    if item.bottom < inspection.world.headroom() - join.gap {
        return Some("is so low that the jump from the level below could touch it");
    }
    (item.top() > level.height).then_some("reaches into the level above")
}
