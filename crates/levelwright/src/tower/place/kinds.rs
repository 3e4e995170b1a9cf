//! Choosing a kind of pickup or enemy.

use super::tuning::ItemKind;
use crate::Draws;
use crate::tower::level::{ExactItem, ExactMotion, Roaming, Role};
use crate::tower::units::Length;

/// A kind and its size. The caller says where it goes.
pub(super) fn choose<Extra>(
    kinds: &[ItemKind<Extra>],
    level: u64,
    draws: Draws,
) -> Option<ExactItem> {
    let weight = |(index, kind): (u64, &ItemKind<Extra>)| {
        kind.weight.draw(level, draws.named("weight").at(index)).cast_unsigned()
    };
    let kind = match kinds.len() {
        1 => 0,
        _ => draws.named("kind").weighted((0..).zip(kinds).map(weight))?,
    };
    Some(ExactItem {
        motion: ExactMotion::still(Length::ZERO),
        bottom: Length::ZERO,
        half_width: kinds[kind].width.draw(level, draws.named("width")).length() / 2,
        height: kinds[kind].height.draw(level, draws.named("height")).length(),
        kind,
        role: Role::Enemy,
        throw: kinds[kind].throw,
        roaming: Roaming::Aside,
    })
}
