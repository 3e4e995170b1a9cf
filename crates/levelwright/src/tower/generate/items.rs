//! Puts pickups on platforms, and enemies beside the way up.

use super::rung::Rung;
use super::{on_grid, patrol};
use crate::tower::TowerGame;
use crate::tower::frame::GRAIN;
use crate::tower::layout::{Item, Layout, Path, Role};
use crate::tower::tuning::Kind;
use crate::{Draws, Place};

pub(super) fn add_pickups(game: &TowerGame, place: Place, layout: &mut Layout) {
    let (tuning, level, draws) = (&game.tuning, place.level, place.draws());
    let chance = tuning.pickup_chance.draw(level, draws.named("pickup chance"));
    let all = draws.named("pickup");
    for (index, ledge) in (0..).zip(&layout.ledges) {
        let draws = all.at(index);
        if !draws.chance(chance) {
            continue;
        }
        let Some(item) = choose(&tuning.pickups, level, draws) else { return };
        let points = tuning.pickups[item.kind].extra.draw(level, draws.named("points")) as i32;
        let role = Role::Pickup { layer: ledge.layer, points };
        layout.items.push(Item { path: ledge.path, bottom: ledge.y, role, ..item });
    }
}

/// An enemy that finds no room waits for the next platform, which keeps the rate that was asked.
pub(super) fn add_enemies(game: &TowerGame, place: Place, rungs: &[Rung], layout: &mut Layout) {
    let TowerGame { frame, tuning, .. } = game;
    let (level, draws) = (place.level, place.draws());
    let chance = tuning.enemy_chance.draw(level, draws.named("enemy chance"));
    let all = draws.named("enemy");
    let headroom = frame.jump_height + frame.player_height;
    // No jump from the entry, or from the level below, gets this high.
    let mut floor = on_grid(headroom) + GRAIN;
    let (mut wanted, mut placed) = (0, 0);
    for (index, ledge) in (0..).zip(&layout.ledges) {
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
        let lift = draws.named("y").integer(0..=frame.jump_height * 3 / 4 / GRAIN) * GRAIN;
        enemy.bottom = (ledge.y + lift).min(layout.height - enemy.height);
        if enemy.bottom < floor {
            continue;
        }
        let below = rungs.partition_point(|rung| rung.y + headroom < enemy.bottom);
        let near = &rungs[below..];
        let near = &near[..near.iter().take_while(|rung| rung.y <= enemy.top()).count()];
        if let Some(path) = beside(game, level, near, &enemy, draws) {
            layout.items.push(Item { path, ..enemy });
            floor = enemy.top();
            placed += 1;
        }
    }
}

/// A kind and its size. The caller says where it goes.
fn choose<Extra>(kinds: &[Kind<Extra>], level: u64, draws: Draws) -> Option<Item> {
    let weight = |(index, kind): (u64, &Kind<Extra>)| {
        kind.weight.draw(level, draws.named("weight").at(index)).cast_unsigned()
    };
    let kind = match kinds.len() {
        1 => 0,
        _ => draws.named("kind").weighted((0..).zip(kinds).map(weight))?,
    };
    Some(Item {
        path: Path::still(0),
        bottom: 0,
        half_width: kinds[kind].width.draw(level, draws.named("width")) * GRAIN / 2,
        height: kinds[kind].height.draw(level, draws.named("height")) * GRAIN,
        kind,
        role: Role::Enemy,
    })
}

/// A path just outside the corridors of the rungs whose jumps pass the enemy's height.
fn beside(game: &TowerGame, level: u64, near: &[Rung], enemy: &Item, draws: Draws) -> Option<Path> {
    let (frame, rules) = (&game.frame, &game.tuning.enemies[enemy.kind].extra);
    let full_sweep = rules.travel.draw(level, draws.named("travel")) / 2 * GRAIN;
    let first_side = if draws.named("side").bits() & 1 == 0 { 1 } else { -1 };
    for sweep in [full_sweep, on_grid(full_sweep / 2), 0] {
        // A patrol shorter than the enemy would look like a tremble.
        let sweep = if sweep < enemy.half_width / 2 { 0 } else { sweep };
        let extent = enemy.half_width + sweep;
        let distance = |rung: &Rung| rung.corridor.half + frame.player_half + extent;
        let is_free = |&x: &i64| {
            x.min(frame.width - x) >= extent
                && near.iter().all(|rung| frame.apart(x, rung.corridor.middle) > distance(rung))
        };
        let mut places = near.iter().flat_map(|rung| {
            let step = distance(rung) + 2 * GRAIN;
            [first_side, -first_side]
                .map(|side| on_grid(frame.wrap(rung.corridor.middle + side * step)))
        });
        match places.find(is_free) {
            Some(x) if sweep == 0 => return Some(Path::still(x)),
            Some(x) => {
                let speed = rules.speed.draw(level, draws.named("speed"));
                return Some(patrol(frame, x, sweep, speed, draws.named("phase")));
            }
            None if sweep == 0 => break,
            None => {}
        }
    }
    None
}
