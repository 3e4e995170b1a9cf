//! Puts decoys among the platforms. They hold nobody, so they only have to look as if they might.

use super::census::Census;
use super::order::{Order, Path};
use super::section::Section;
use super::stack::Stack;
use crate::Draws;
use crate::tower::level::{ExactLevel, ExactMotion, ExactPlatform, Falling};
use crate::tower::place::patrol::patrol;
use crate::tower::place::tuning::{CellRange, Tuning};
use crate::tower::units::Length;

/// The places that are tried for each. The later ones are farther from its platform, and shorter in their paths.
const TRIES: i64 = 24;

/// `level` has the section's height and items.
pub(super) fn place(
    stack: &Stack<'_>,
    level: &ExactLevel,
    tuning: &Tuning,
    section: &Section,
    census: &mut Census,
) -> Vec<ExactPlatform> {
    let mut decoys = Vec::<ExactPlatform>::new();
    for kind in tuning.platforms.iter().enumerate().filter(|(_, kind)| kind.is_decoy) {
        let draws = section.draws.named("decoy").named(&kind.1.label.name);
        let (chance, count) = (
            kind.1.chance.draw(section.level, draws.named("chance")),
            census.own_platforms.of(kind.0),
        );
        for (index, beside) in
            (0..).zip(&stack.platforms).filter(|(index, _)| draws.at(*index).chance(chance))
        {
            let (draws, width) =
                (draws.at(index), stack.heights.slot(index, Length::ZERO).half_width);
            let plain =
                ExactPlatform::plain(Length::ZERO, beside.y, width, stack.heights.thickness);
            let plain = ExactPlatform {
                layer: beside.layer,
                spawn: beside.spawn,
                method: beside.method,
                ..plain
            };
            let never_falls = Falling { hold_ticks: 0, return_ticks: None };
            let order =
                Order::alone(plain).of_kind(stack.world, kind, never_falls, section.level, draws);
            let places = (0..TRIES)
                .map(|attempt| try_at(stack, &order, beside.motion.middle(), attempt, draws));
            let found = { places }.find(|decoy| has_room(stack, level, &decoys, decoy));
            count.asked += 1;
            count.placed += u64::from(found.is_some());
            if let Some(decoy) = found {
                decoys.insert(decoys.partition_point(|it| it.y <= decoy.y), decoy);
            }
        }
    }
    decoys
}

fn try_at(
    stack: &Stack<'_>,
    order: &Order,
    near: Length,
    attempt: i64,
    draws: Draws,
) -> ExactPlatform {
    let (world, platform, draws) = (stack.world, order.platform, draws.at(attempt.cast_unsigned()));
    let either_way = |most: Length, name| {
        CellRange { low: -most.cells(), high: most.cells() }.draw(draws.named(name)).length()
    };
    let path = |path: Path, most: Length, middle: &dyn Fn(Length) -> Length| {
        let wanted = (path.travel.draw(draws.named("travel")) / 2).length().min(most);
        let sweep = (wanted * (TRIES - attempt) / TRIES).on_grid().max(Length::CELL);
        patrol(
            world,
            middle(sweep),
            sweep,
            path.speed.draw(draws.named("speed")),
            draws.named("phase"),
        )
    };
    let x = world.wrap(
        near + either_way(
            (stack.reach.limits.stride + 2 * platform.half_width) * (TRIES + attempt) / TRIES,
            "x",
        ),
    );
    let inside = |sweep: Length| {
        x.on_grid().min(world.width - platform.half_width - sweep).max(platform.half_width + sweep)
    };
    let room = world.width / 2 - platform.half_width;
    ExactPlatform {
        motion: order
            .path
            .map_or(ExactMotion::still(inside(Length::ZERO)), |it| path(it, room, &inside)),
        bob: order
            .vertical_path
            .map_or(platform.bob, |it| path(it, world.jump_height / 4, &|sweep| -sweep)),
        y: platform.y + either_way(world.jump_height * (TRIES + 2 * attempt) / (2 * TRIES), "y"),
        is_timed: false,
        ..platform
    }
    .with_its_kind()
}

/// Whether it is inside the section, and a little way from everything else.
fn has_room(
    stack: &Stack<'_>,
    level: &ExactLevel,
    decoys: &[ExactPlatform],
    decoy: &ExactPlatform,
) -> bool {
    let (world, gap) =
        (stack.world, stack.world.player_half_width.min(stack.world.jump_height / 8));
    let (bottom, top) = (decoy.lowest_y() - decoy.height - gap, decoy.y + gap);
    let (left, right) =
        (decoy.motion.left - decoy.half_width, decoy.motion.right + decoy.half_width);
    let is_clear_of = |motion: &ExactMotion, half_width: Length, low: Length, high: Length| {
        low >= top
            || high <= bottom
            || motion.left - half_width >= right + gap
            || motion.right + half_width <= left - gap
    };
    let is_clear_of_all = |all: &[ExactPlatform]| {
        let higher = all[all.partition_point(|it| it.y <= bottom)..].iter();
        let mut near = higher.take_while(|it| it.y <= top + 2 * world.jump_height);
        near.all(|it| is_clear_of(&it.motion, it.half_width, it.lowest_y() - it.height, it.y))
    };
    (bottom >= Length::ZERO && decoy.y <= level.height - stack.heights.exit_air)
        && (left >= Length::ZERO && right <= world.width)
        && is_clear_of_all(&stack.platforms)
        && is_clear_of_all(decoys)
        && level.items.iter().all(|it| is_clear_of(&it.motion, it.half_width, it.bottom, it.top()))
}
