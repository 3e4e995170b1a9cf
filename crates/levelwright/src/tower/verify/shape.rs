//! The checks that need no hop: bounds, overlaps, the joins and the space above platforms.

use super::inspection::{Inspection, Problem};
use crate::tower::level::{ExactMotion, ExactPlatform, Layer, Roaming, Role};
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
    let decoys = inspection.level.decoys.iter().zip(&inspection.decoy_ids);
    let decoys = decoys.filter_map(|(decoy, id)| {
        Some((format!("platform {id}"), check_decoy(inspection, decoy)?))
    });
    joins.into_iter().chain(platforms).chain(decoys).chain(items).collect()
}

fn check_joins(inspection: &Inspection<'_>) -> Option<String> {
    let Inspection { world, level, join, .. } = inspection;
    let entry = &level.platforms[0];
    if (entry.motion, entry.y, entry.layer, entry.is_firm())
        != (ExactMotion::still(join.entry), Length::ZERO, Layer::Front, true)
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
    if y - platform.lowest_y() > world.jump_height {
        return Some("moves up and down by more than a jump".to_owned());
    }
    if platform.layer == Layer::Back && world.layers == 1 {
        return Some("is on the back layer of a world that has one layer".to_owned());
    }
    if platform.height - platform.lowest_y() > join.gap_below {
        return Some(format!(
            "reaches more than {} into the level below",
            world.in_units(join.gap_below)
        ));
    }
    if contact <= stop_error || [motion.left, motion.right].iter().any(|&x| world.confine(x) != x) {
        return Some("is too narrow to stop on the middle of".to_owned());
    }
    if index > 0 && platform.lowest_y() <= world.highest_jump - join.gap_below {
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
    let overlaps = |&other: &usize| are_in_one_column(platform, &level.platforms[other]);
    if let Some(other) = (inspection
        .platforms_between(platform.lowest_y() - platform.height + Length::LEAST, y)
        .start..index)
        .find(overlaps)
    {
        return Some(format!("overlaps {}", inspection.platform_name(other)));
    }
    let enemy = inspection.enemy_in((motion.left - contact, motion.right + contact), platform)?;
    Some(format!("has {} in the way of a jump from it", inspection.item_name(enemy)))
}

/// No hop counts on a decoy, so it only has to keep out of the way of what does hold.
fn check_decoy(inspection: &Inspection<'_>, decoy: &ExactPlatform) -> Option<String> {
    let (Inspection { world, level, .. }, bottom) = (inspection, decoy.lowest_y() - decoy.height);
    if decoy.motion.left < decoy.half_width || decoy.motion.right + decoy.half_width > world.width {
        return Some("leaves the world".to_owned());
    }
    if decoy.lowest_y() < Length::ZERO || decoy.y > level.height {
        return Some("is outside its level".to_owned());
    }
    let mut near =
        inspection.platforms_between(bottom + Length::LEAST, decoy.y + 2 * world.jump_height);
    let overlaps = |other: &ExactPlatform| {
        other.lowest_y() - other.height < decoy.y && are_in_one_column(decoy, other)
    };
    let other = near.find(|&other| overlaps(&level.platforms[other]))?;
    Some(format!("overlaps {}", inspection.platform_name(other)))
}

/// Whether two platforms would overlap at some phase, if they were at one height.
fn are_in_one_column(a: &ExactPlatform, b: &ExactPlatform) -> bool {
    let widths = a.half_width + b.half_width;
    a.layer == b.layer
        && a.motion.left - b.motion.right < widths
        && b.motion.left - a.motion.right < widths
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
    if item.bottom < inspection.world.headroom() - join.gap_below {
        return Some("is so low that the jump from the level below could touch it");
    }
    let carries = |platform: &ExactPlatform| {
        let [left, right] =
            [item.motion.left, item.motion.right].map(|x| (x - platform.motion.left).abs());
        platform.motion.period == 0 && !platform.bobs() && left.max(right) <= platform.half_width
    };
    let under =
        inspection.platforms_between(item.bottom - Length::CELL, item.bottom + Length::CELL);
    if item.roaming == Roaming::Walks && !level.platforms[under].iter().any(carries) {
        return Some("walks, so all of its path must be on top of a platform that does not move");
    }
    (item.top() > level.height).then_some("reaches into the level above")
}
