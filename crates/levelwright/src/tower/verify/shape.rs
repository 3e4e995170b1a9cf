//! The checks that need no hop: bounds, overlaps, the joins and the space above platforms.

use super::{Join, Problem, Subject};
use crate::tower::layout::{Ledge, Path, Role};
use crate::tower::{Jump, Layer, PlatformKind};

pub(super) fn check(subject: &Subject<'_>, join: &Join) -> Vec<Problem> {
    let ledges = (0..subject.layout.ledges.len()).filter_map(|index| {
        check_ledge(subject, join, index).map(|reason| (subject.ledge_name(index), reason))
    });
    let items = (0..subject.layout.items.len()).filter_map(|index| {
        check_item(subject, join, index).map(|reason| (subject.item_name(index), reason.to_owned()))
    });
    let joins = check_joins(subject, join).map(|reason| ("the level".to_owned(), reason));
    joins.into_iter().chain(ledges).chain(items).collect()
}

fn check_joins(subject: &Subject<'_>, join: &Join) -> Option<String> {
    let Subject { frame, layout, .. } = subject;
    let entry = &layout.ledges[0];
    if (entry.path, entry.y, entry.layer, entry.kind)
        != (Path::still(join.entry), 0, Layer::Front, PlatformKind::Static)
    {
        let x = frame.units(join.entry);
        return Some(format!(
            "must start with a static front platform at x = {x}, y = 0, where the level below ends"
        ));
    }
    (layout.exit_x != join.exit).then(|| {
        format!(
            "must have its exit at x = {}, where the level above starts",
            frame.units(join.exit)
        )
    })
}

fn check_ledge(subject: &Subject<'_>, join: &Join, index: usize) -> Option<String> {
    let Subject { frame, layout, flights, .. } = subject;
    let ledge = &layout.ledges[index];
    let Ledge { path, y, half_width, .. } = *ledge;
    let contact = half_width + frame.player_half;
    if path.left < half_width || path.right + half_width > frame.width {
        return Some("leaves the world".to_owned());
    }
    if ledge.layer == Layer::Back && frame.layers == 1 {
        return Some("is on the back layer of a world that has one layer".to_owned());
    }
    if ledge.height > join.gap {
        return Some("is thicker than the highest safe jump".to_owned());
    }
    if contact <= flights.scatter || [path.left, path.right].iter().any(|&x| frame.confine(x) != x)
    {
        return Some("is too narrow to stop on the middle of".to_owned());
    }
    if index > 0 && y <= frame.jump_height - join.gap {
        return Some(
            "is so low that it gets in the way of the jump from the level below".to_owned(),
        );
    }
    if y > layout.height - join.gap {
        return Some(format!("is less than {} below the level above", frame.units(join.gap)));
    }
    if frame.jump == Jump::Button
        && ledge.falling.is_some_and(|falling| (falling.hold_ticks as usize) < frame.window)
    {
        return Some("falls before the jump button's window has passed".to_owned());
    }
    let overlaps = |&other: &usize| {
        let lower = &layout.ledges[other];
        let widths = half_width + lower.half_width;
        lower.layer == ledge.layer
            && path.left - lower.path.right < widths
            && lower.path.left - path.right < widths
    };
    if let Some(other) =
        (subject.ledges_between(y - ledge.height + 1, y).start..index).find(overlaps)
    {
        return Some(format!("overlaps {}", subject.ledge_name(other)));
    }
    let enemy = subject.enemy_in((path.left - contact, path.right + contact), y)?;
    Some(format!("has {} in the way of a jump from it", subject.item_name(enemy)))
}

fn check_item(subject: &Subject<'_>, join: &Join, index: usize) -> Option<&'static str> {
    let Subject { frame, layout, .. } = subject;
    let item = &layout.items[index];
    if item.role != Role::Enemy {
        return None;
    }
    if item.path.left < item.half_width || item.path.right + item.half_width > frame.width {
        return Some("leaves the world");
    }
    if item.bottom < subject.headroom() - join.gap {
        return Some("is so low that the jump from the level below could touch it");
    }
    (item.top() > layout.height).then_some("reaches into the level above")
}
