//! Puts enemies beside the way up.

use super::census::Census;
use super::hop::Strip;
use super::stack::Stack;
use crate::order::sort_by_key;
use crate::tower::level::{ExactItem, ExactMotion, ExactPlatform};
use crate::tower::movement::{Edges, World};
use crate::tower::place::kinds::choose;
use crate::tower::place::patrol::patrol;
use crate::tower::place::tuning::{CellRange, Tuning};
use crate::tower::units::{Cells, Length};
use crate::{Draws, Place};

/// How many platforms an enemy looks at for room for its whole patrol, before it takes the best so far.
const PLATFORMS_FOR_A_PATROL: usize = 4;

struct Air<'a> {
    stack: &'a Stack<'a>,
    /// For each platform, all that a player who stands on it or hops from it can touch.
    corridors: Vec<Strip>,
    /// No jump from the level below gets this high.
    floor: Length,
    ceiling: Length,
    enemies: Vec<ExactItem>,
    /// Kept between searches, to spare an allocation for each.
    blocked: Vec<(Length, Length)>,
}

/// A free stretch of the world's width.
#[derive(Clone, Copy)]
struct Gap {
    left: Length,
    right: Length,
    bottom: Length,
}

/// An enemy that finds no room by its platform goes on to the next, and round again from the bottom.
pub(super) fn place(
    stack: &Stack<'_>,
    exit: &ExactPlatform,
    tuning: &Tuning,
    place: Place,
    census: &mut Census,
) -> Vec<ExactItem> {
    let (world, level, draws) = (stack.world, place.level, place.draws());
    let chance = tuning.enemy_chance.draw(level, draws.named("enemy chance"));
    let (all, count) = (draws.named("enemy"), stack.platforms.len());
    let (mut air, mut hopeless) = (None, 0);
    for index in (0..count).filter(|&index| all.at(index as u64).chance(chance)) {
        let draws = all.at(index as u64);
        let Some(enemy) = choose(&tuning.enemies, level, draws) else { break };
        census.enemies.asked += 1;
        // Once several have found no room anywhere, the rest would not either.
        if hopeless > PLATFORMS_FOR_A_PATROL {
            continue;
        }
        let air = air.get_or_insert_with(|| Air::new(stack, exit));
        let rules = &tuning.enemies[enemy.kind].extra.patrol;
        let wanted = (rules.travel.draw(level, draws.named("travel")) / 2).length();
        // A patrol much shorter than the enemy would look like a tremble.
        let [least, whole] = [wanted.min(enemy.half_width / 2), wanted]
            .map(|sweep| 2 * (enemy.half_width + sweep) + 4 * Length::CELL);
        let mut best = None::<Gap>;
        for tried in 0..count {
            let found =
                air.widest_gap_by((index + tried) % count, &enemy, whole, draws.at(tried as u64));
            best = [found.filter(|gap| gap.width() >= least), best]
                .into_iter()
                .flatten()
                .max_by_key(|gap| gap.width());
            if best.is_some_and(|gap| gap.width() >= whole || tried + 1 >= PLATFORMS_FOR_A_PATROL) {
                break;
            }
        }
        let Some(gap) = best else {
            hopeless += 1;
            continue;
        };
        let sweep = wanted.min((gap.width() / 2 - enemy.half_width - 2 * Length::CELL).on_grid());
        let x = gap.place_by_the_route(world, enemy.half_width + sweep, draws.named("side"));
        let motion = match sweep {
            Length::ZERO => ExactMotion::still(x),
            _ => patrol(
                world,
                x,
                sweep,
                rules.speed.draw(level, draws.named("speed")),
                draws.named("phase"),
            ),
        };
        let at = air.enemies.partition_point(|other| other.bottom <= gap.bottom);
        air.enemies.insert(at, ExactItem { motion, bottom: gap.bottom, ..enemy });
        census.enemies.placed += 1;
    }
    air.map_or(Vec::new(), |air| air.enemies)
}

impl<'a> Air<'a> {
    fn new(stack: &'a Stack<'a>, exit: &ExactPlatform) -> Self {
        let (world, reach, platforms) = (stack.world, stack.reach, &stack.platforms);
        // Not only the proven hop is kept free, but the shorter way to all that looks to be in reach.
        let corridor = |(index, from): (usize, &ExactPlatform)| {
            let own = Strip::over(from, world);
            let above = platforms[index..].iter().chain([exit]).filter(|to| to.y > from.y);
            let next_y = above.clone().next().map(|to| to.y);
            let (mut left, mut right) = (-own.half, own.half);
            for to in above.take_while(|to| to.y <= from.y + world.jump_height) {
                if Some(to.y) == next_y
                    || Strip::over(to, world)
                        .meets(Strip { half: own.half + reach.limits.leap, ..own }, world)
                {
                    let air = reach.air(from, to);
                    let way = world.way(own.middle, air.middle);
                    (left, right) = (left.min(way - air.half), right.max(way + air.half));
                }
            }
            let half = (right - left) / 2 + world.player_half_width + Length::CELL;
            Strip { middle: world.wrap(own.middle + left.midpoint(right)), half }
        };
        Self {
            stack,
            corridors: platforms.iter().enumerate().map(corridor).collect(),
            floor: (world.headroom() - reach.limits.join_air).on_grid() + Length::CELL,
            ceiling: exit.y,
            enemies: Vec::new(),
            blocked: Vec::new(),
        }
    }

    /// Looks at a random height over a platform and, unless that has `enough`, just over its jump,
    /// where the fewest corridors pass.
    fn widest_gap_by(
        &mut self,
        index: usize,
        enemy: &ExactItem,
        enough: Length,
        draws: Draws,
    ) -> Option<Gap> {
        let (world, y) = (self.stack.world, self.stack.platforms[index].y);
        let lift =
            CellRange { low: Cells(0), high: (world.jump_height * 3 / 4).cells() }.draw(draws);
        let first = self.widest_gap(y + lift.length(), enemy.height);
        if first.is_some_and(|gap| gap.width() >= enough) {
            return first;
        }
        let second = self.widest_gap(y + world.headroom().on_grid() + Length::CELL, enemy.height);
        [second, first].into_iter().flatten().max_by_key(|gap| gap.width())
    }

    fn widest_gap(&mut self, bottom: Length, height: Length) -> Option<Gap> {
        let (world, platforms, top) = (self.stack.world, &self.stack.platforms, bottom + height);
        if bottom < self.floor || top > self.ceiling {
            return None;
        }
        let first = platforms.partition_point(|it| it.y + world.headroom() < bottom);
        let near = platforms[first..].iter().take_while(|it| it.y <= top).count();
        self.blocked.clear();
        for strip in &self.corridors[first..first + near] {
            let turns: &[i64] = if world.edges == Edges::Wrap { &[-1, 0, 1] } else { &[0] };
            let copies = turns.iter().map(|&turn| strip.middle + turn * world.width);
            let copies = copies.map(|middle| (middle - strip.half, middle + strip.half));
            self.blocked.extend(copies.filter(|it| it.1 > Length::ZERO && it.0 < world.width));
        }
        let lower = &self.enemies[..self.enemies.partition_point(|other| other.bottom < top)];
        let level_with =
            lower.iter().rev().take_while(|other| other.bottom + world.view_height > bottom);
        let others = level_with.filter(|other| other.top() > bottom);
        self.blocked.extend(
            others.map(|it| (it.motion.left - it.half_width, it.motion.right + it.half_width)),
        );
        self.blocked.push((world.width, world.width));
        sort_by_key(&mut self.blocked, |it| it.0.0);
        let gaps = self.blocked.iter().scan(Length::ZERO, |left, &(from, to)| {
            let gap = Gap { left: *left, right: from, bottom };
            *left = to.max(*left);
            Some(gap)
        });
        gaps.max_by_key(|gap| gap.width())
    }
}

impl Gap {
    fn width(self) -> Length {
        self.right - self.left
    }

    /// The middle of something that reaches `extent` to each side, at an end that is not the world's edge.
    fn place_by_the_route(self, world: &World, extent: Length, side: Draws) -> Length {
        let on_the_left =
            self.left > Length::ZERO && (self.right == world.width || side.bits() & 1 == 0);
        if on_the_left {
            (self.left + extent).on_grid() + Length::CELL
        } else {
            (self.right - extent).on_grid()
        }
    }
}
