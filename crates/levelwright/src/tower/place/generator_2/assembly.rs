//! A level as generated sections with hand-made pieces between them. Each joins the next as levels do.

use super::census::Census;
use super::draft;
use super::hop::Strip;
use super::reach::Reach;
use super::section::Section;
use crate::Place;
use crate::tower::level::{ExactItem, ExactLevel, ExactPiece, Role};
use crate::tower::place::joins::join_x;
use crate::tower::place::tuning::Tuning;
use crate::tower::units::Length;

/// The most pieces that turn up by chance in one level.
const MOST_PIECES: usize = 8;

pub(crate) fn level(reach: &Reach, tuning: &Tuning, place: Place) -> (ExactLevel, Census) {
    let (world, limits, draws) = (&*reach.world, &reach.limits, place.draws());
    let [entry_x, exit_x] = [place.level, place.level + 1]
        .map(|level| join_x(world, limits.join_spread, place.seed, level));
    let is_bare = tuning.whole_piece.is_some();
    let height =
        tuning.level_height.draw(place.level, draws.named("height")).length() * i64::from(!is_bare);
    let mut section = Section {
        level: place.level,
        draws,
        entry_x,
        exit_x,
        entry_room: world.width,
        exit_half_width: limits.join_half_width,
        exit_air: limits.join_air,
        least_height: height,
        is_bare,
    };
    let pieces = pieces_at(tuning, place);
    if pieces.is_empty() {
        return draft::best(reach, tuning, &section);
    }

    let (mut level, mut census, mut left) = (ExactLevel::default(), Census::default(), height);
    let mut add = |level: &mut ExactLevel, section: &Section| {
        let (generated, counted) = draft::best(reach, tuning, section);
        level.append(&generated);
        census.add(&counted);
    };
    for (number, &index) in (0..).zip(&pieces) {
        let (piece, draws) = (&tuning.pieces[index], draws.named("section").at(number));
        let is_mirrored = piece.may_be_mirrored && draws.named("mirror").bits() & 1 == 1;
        let objects =
            if is_mirrored { piece.level.mirrored(world.width) } else { piece.level.clone() };
        // The generated height is shared out unevenly, so that a piece does not always come half way up.
        let share = left / (pieces.len() as i64 + 1 - number as i64)
            * draws.named("share").integer(2..=6)
            / 4;
        let entry = objects.platforms[0];
        add(
            &mut level,
            &Section {
                draws,
                exit_x: entry.motion.left,
                exit_half_width: entry.half_width,
                exit_air: piece.air_below,
                least_height: share,
                ..section
            },
        );
        let height = objects.platforms[objects.platforms.len() - 1].y;
        level.pieces.push(ExactPiece { piece: index, y: level.height, height, is_mirrored });
        level.append(&objects);
        (section.entry_x, left) = (objects.exit_x, left - share);
        section.entry_room = room_for_a_step(&objects, reach);
    }
    add(&mut level, &Section { least_height: left, ..section });
    (level, census)
}

/// A piece is proven with the narrowest step out of it. This is how far to each side a wider one can reach
/// before the way to it might pass an enemy.
fn room_for_a_step(piece: &ExactLevel, reach: &Reach) -> Length {
    let (world, platforms) = (&*reach.world, &piece.platforms);
    let sources =
        &platforms[platforms.partition_point(|it| it.y + world.jump_height < piece.height)..];
    let floor = sources.iter().map(|it| it.lowest_y()).min().unwrap_or_default();
    // From a lower row, a wider step may come into reach by a way that was never looked at.
    let is_from_one_row = sources.iter().all(|it| it.y == sources[0].y);
    let room = |enemy: &ExactItem| {
        let touching = Strip::touching(enemy, world);
        let gap = world.apart(piece.exit_x, touching.middle) - touching.half;
        (gap - world.player_half_width - reach.drift - Length::CELL).on_grid()
            * i64::from(is_from_one_row)
    };
    let near = piece.items.iter().filter(|it| it.role == Role::Enemy && it.top() > floor);
    near.map(room).min().unwrap_or(world.width)
}

/// The indexes of a level's pieces, from the lowest up.
fn pieces_at(tuning: &Tuning, place: Place) -> Vec<usize> {
    if let Some(whole) = tuning.whole_piece {
        return vec![whole];
    }
    let draws = place.draws().named("piece");
    let mut pieces = Vec::from_iter((0..tuning.pieces.len()).filter(|&index| {
        // By name, so that adding one piece does not move another.
        let (piece, draws) = (&tuning.pieces[index], draws.named(&tuning.pieces[index].name));
        piece.levels.contains(place.level)
            && draws.chance(piece.chance.draw(place.level, draws.named("chance")))
    }));
    draws.named("order").shuffle(&mut pieces);
    pieces.truncate(MOST_PIECES);
    pieces
}
