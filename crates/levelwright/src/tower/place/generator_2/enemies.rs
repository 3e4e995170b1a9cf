//! Puts enemies beside the way up.

use super::census::Census;
use super::hop::Strip;
use super::section::Section;
use super::stack::Stack;
use crate::Draws;
use crate::order::sort_by_key;
use crate::tower::level::{ExactItem, ExactMotion, ExactPlatform, Roaming};
use crate::tower::movement::{Edges, World};
use crate::tower::place::kinds::choose;
use crate::tower::place::patrol::patrol;
use crate::tower::place::tuning::{CellRange, Tuning};
use crate::tower::units::{Cells, Length};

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
    longest_bob: Length,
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

/// For each platform of a section, in millionths.
pub(super) fn chance(tuning: &Tuning, section: &Section) -> i64 {
    tuning.enemy_chance.draw(section.level, section.draws.named("enemy chance"))
}

/// The enemy that the platform with this index draws, if any. `draws` are the section's.
#[inline]
pub(super) fn drawn(
    tuning: &Tuning,
    level: u64,
    draws: Draws,
    chance: i64,
    index: usize,
) -> Option<ExactItem> {
    let draws = Some(draws.named("enemy").at(index as u64)).filter(|it| it.chance(chance))?;
    let enemy = choose(&tuning.enemies, level, draws)?;
    Some(ExactItem { roaming: tuning.enemies[enemy.kind].extra.roaming, ..enemy })
}

/// Gives all the section's enemies, with those that the route already has. One that finds no room by its
/// platform goes on to the next, and round again from the bottom.
pub(super) fn place(
    stack: &Stack<'_>,
    exit: &ExactPlatform,
    tuning: &Tuning,
    section: &Section,
    census: &mut Census,
) -> Vec<ExactItem> {
    let (world, level, chance) = (stack.world, section.level, chance(tuning, section));
    let (all, count) = (section.draws.named("enemy"), stack.platforms.len());
    let (mut air, mut hopeless) = (None, 0);
    for index in 0..count {
        let enemy = drawn(tuning, level, section.draws, chance, index);
        let Some(enemy) = enemy.filter(|it| it.roaming == Roaming::Aside) else { continue };
        let draws = all.at(index as u64);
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
    air.map_or_else(|| stack.enemies.clone(), |air| air.enemies)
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
            enemies: stack.enemies.clone(),
            longest_bob: platforms.iter().map(|it| it.y - it.lowest_y()).max().unwrap_or_default(),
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
        let near = platforms[first..].iter().take_while(|it| it.y <= top + self.longest_bob);
        let corridors = near
            .zip(&self.corridors[first..])
            .filter(|(it, _)| it.lowest_y() <= top)
            .map(|it| *it.1);
        let flights =
            self.stack.flights.iter().filter(|air| air.bottom <= top && air.top >= bottom);
        let flights = flights.map(|air| Strip {
            half: air.strip.half + world.player_half_width + Length::CELL,
            ..air.strip
        });
        self.blocked.clear();
        for strip in corridors.chain(flights) {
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
