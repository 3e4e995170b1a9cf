//! Puts pickups on platforms, and enemies beside the way up.

use super::placer::Placer;
use super::row::Row;
use crate::tower::level::{ExactItem, ExactLevel, ExactMotion, Role};
use crate::tower::place::kinds::choose;
use crate::tower::place::patrol::patrol;
use crate::tower::place::tuning::CellRange;
use crate::tower::units::{Cells, Length};
use crate::{Draws, Place};

pub(super) fn add_pickups(placer: &Placer<'_>, place: Place, exact: &mut ExactLevel) {
    let (tuning, level, draws) = (&placer.tuning, place.level, place.draws());
    let chance = tuning.pickup_chance.draw(level, draws.named("pickup chance"));
    let all = draws.named("pickup");
    for (index, platform) in (0..).zip(&exact.platforms) {
        let draws = all.at(index);
        if !draws.chance(chance) {
            continue;
        }
        let Some(item) = choose(&tuning.pickups, level, draws) else { return };
        let points =
            tuning.pickups[item.kind].extra.points.draw(level, draws.named("points")) as i32;
        let role = Role::Pickup { layer: platform.layer, points };
        exact.items.push(ExactItem { motion: platform.motion, bottom: platform.y, role, ..item });
    }
}

/// An enemy that finds no room waits for the next platform, which keeps the rate that was asked.
pub(super) fn add_enemies(placer: &Placer<'_>, place: Place, rows: &[Row], exact: &mut ExactLevel) {
    let Placer { world, tuning, .. } = placer;
    let (level, draws) = (place.level, place.draws());
    let chance = tuning.enemy_chance.draw(level, draws.named("enemy chance"));
    let all = draws.named("enemy");
    let headroom = world.headroom();
    // No jump from the entry, or from the level below, gets this high.
    let mut floor = headroom.on_grid() + Length::CELL;
    let (mut wanted, mut placed) = (0, 0);
    for (index, platform) in (0..).zip(&exact.platforms) {
        wanted += u64::from(all.at(index).chance(chance));
        if placed == wanted {
            continue;
        }
        // The kind stays with the enemy as it waits, so big kinds are not passed over.
        let Some(mut enemy) = choose(&tuning.enemies, level, draws.named("enemy kind").at(placed))
        else {
            return;
        };
        let draws = all.at(index);
        let lift = CellRange { low: Cells(0), high: (world.jump_height * 3 / 4).cells() }
            .draw(draws.named("y"))
            .length();
        enemy.bottom = (platform.y + lift).min(exact.height - enemy.height);
        if enemy.bottom < floor {
            continue;
        }
        let below = rows.partition_point(|row| row.y + headroom < enemy.bottom);
        let near = &rows[below..];
        let near = &near[..near.iter().take_while(|row| row.y <= enemy.top()).count()];
        if let Some(motion) = beside(placer, level, near, &enemy, draws) {
            exact.items.push(ExactItem { motion, ..enemy });
            floor = enemy.top();
            placed += 1;
        }
    }
}

/// A patrol just outside the corridors of the rows whose jumps pass the enemy's height.
fn beside(
    placer: &Placer<'_>,
    level: u64,
    near: &[Row],
    enemy: &ExactItem,
    draws: Draws,
) -> Option<ExactMotion> {
    let (world, rules) = (&placer.world, &placer.tuning.enemies[enemy.kind].extra.patrol);
    let full_sweep = (rules.travel.draw(level, draws.named("travel")) / 2).length();
    let first_side: i64 = if draws.named("side").bits() & 1 == 0 { 1 } else { -1 };
    // Where the whole patrol does not fit, half of it may, or else standing still.
    for sweep in [full_sweep, (full_sweep / 2).on_grid(), Length::ZERO] {
        // A patrol shorter than the enemy would look like a tremble.
        let sweep = if sweep < enemy.half_width / 2 { Length::ZERO } else { sweep };
        let extent = enemy.half_width + sweep;
        let distance = |row: &Row| row.corridor.half + world.player_half_width + extent;
        let is_free = |&x: &Length| {
            x.min(world.width - x) >= extent
                && near.iter().all(|row| world.apart(x, row.corridor.middle) > distance(row))
        };
        let mut places = near.iter().flat_map(|row| {
            let step = distance(row) + 2 * Length::CELL;
            [first_side, -first_side]
                .map(|side| world.wrap(row.corridor.middle + side * step).on_grid())
        });
        match places.find(is_free) {
            Some(x) if sweep == Length::ZERO => return Some(ExactMotion::still(x)),
            Some(x) => {
                let speed = rules.speed.draw(level, draws.named("speed"));
                return Some(patrol(world, x, sweep, speed, draws.named("phase")));
            }
            None if sweep == Length::ZERO => break,
            None => {}
        }
    }
    None
}
