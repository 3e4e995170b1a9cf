//! Enemies on the route. The player waits on a platform whose jump the enemy never touches, hops to one that
//! it passes, and goes straight on. The enemy has a refuge at one end of its patrol, where it spends long
//! enough for that.

use super::hop::{Sky, Strip};
use super::order::{Order, Path};
use super::route::Route;
use super::stack::Apart;
use super::timing::Timing;
use crate::Draws;
use crate::tower::level::{ExactItem, ExactMotion, ExactPlatform, Roaming};
use crate::tower::movement::{Edges, Jump, World};
use crate::tower::place::tuning::{CellRange, MILLION};
use crate::tower::units::{Cells, Length};

/// An enemy whose place is still to be chosen.
struct Patroller {
    enemy: ExactItem,
    /// How far it goes in a tick.
    pace: Length,
    travel: Length,
    /// How much of its path must be out of the player's way, and how much may be in it.
    refuge: Length,
    most_inroad: Length,
    /// How far sideways the player can get from the platform before their feet are over it.
    getaway: Length,
    phase: Draws,
}

impl Route<'_> {
    /// Adds an enemy that crosses or walks, and the rows that go with it. `then` is the platform after the one
    /// that a crossing enemy passes. If it fails, it may leave rows behind.
    pub fn try_gate(
        &mut self,
        [mut order, then]: [Order; 2],
        (enemy, path): (ExactItem, Path),
        draws: Draws,
    ) -> bool {
        let (world, reach, floor) = (self.stack.world, self.stack.reach, self.stack.top()[0].y);
        let walks = enemy.roaming == Roaming::Walks;
        let apart = Apart {
            reach_up: if walks { world.headroom() } else { world.highest_jump },
            may_overhang: false,
        };
        let mut y = order.platform.y.max(self.height_apart(apart));
        if walks {
            // Nor may the jump from the level below touch it.
            y = y.max((world.headroom() - reach.limits.join_air).on_grid() + Length::CELL);
        }
        let mut bottom = y;
        if !walks {
            // It flies just over the head of a player who waits, and under the row after the next.
            bottom = (floor + world.headroom()).on_grid() + Length::CELL;
            y = y
                .max(floor + ((bottom + enemy.height - floor) / 2).on_grid() + Length::CELL)
                .max(bottom + enemy.height - reach.rises.1);
            // It goes over a platform that it would otherwise fly through.
            if bottom + enemy.height > y - order.platform.height {
                bottom = bottom.max(y + Length::CELL);
            }
        }
        let top = bottom + enemy.height;
        let after = top.max(y + self.least_rise_after(y)).max(y + self.stack.heights.second_rise());
        // Where there is room, it goes under the next platform and not through it.
        let after = after.max((top + then.platform.height).min(y + reach.rises.1));
        let seen_above =
            world.view_above() + reach.limits.highest_rise * i64::from(world.jump == Jump::Bounce);
        if (y - floor).max(after - y) > reach.rises.1 || top - floor > seen_above {
            return false;
        }
        self.stack.heights.lay(&[y, after]);
        order.platform.y = y;

        let timing = reach.enemy_timing(y - floor, [bottom - floor, top - floor]);
        let enemy = ExactItem { bottom, ..enemy };
        // A fast one needs a long refuge, and a slow one cannot get in and out in time, so other speeds are tried.
        let CellRange { low, high } = path.speed;
        let drawn = path.speed.draw(draws.named("enemy speed"));
        let speeds = [drawn, (drawn + low) / 2, low, (drawn + high) / 2, high];
        let count = if low == high {
            1
        } else if walks {
            3
        } else {
            speeds.len()
        };
        let travel = path.travel.draw(draws.named("enemy travel")).length();
        speeds[..count].iter().any(|&speed| {
            Patroller::new(world, enemy, (travel, speed), timing, draws).is_some_and(|patroller| {
                match walks {
                    true => self.try_walker(order, &patroller, apart, draws),
                    false => self.try_crosser([&order, &then], &patroller, apart, draws),
                }
            })
        })
    }

    fn try_crosser(
        &mut self,
        [order, then]: [&Order; 2],
        patroller: &Patroller,
        apart: Apart,
        draws: Draws,
    ) -> bool {
        let (world, reach, mark) = (self.stack.world, self.stack.reach, self.stack.mark());
        self.try_apart(order, apart, draws, |route, shape, x| {
            let passed =
                ExactPlatform { motion: shape.platforms[0].motion.moved(x), ..shape.platforms[0] };
            let over = Strip::over(&passed, world);
            if patroller.crossing(world, over, over).is_none() || !route.try_at(shape, x) {
                return false;
            }
            let next = ExactPlatform {
                y: route.stack.heights.ahead[0].y,
                spawn: passed.spawn + 1,
                ..then.platform
            };
            let draws = draws.named("after");
            let next = route.shape(
                &Order { platform: next, ..*then },
                passed.motion.sweep(),
                Length::ZERO,
                draws,
            );
            let longest =
                reach.longest_step(&passed, &next.platforms[0], Sky::Overhung).min(world.width / 2);
            let step = (longest.cells() * draws.integer(route.sideways.clone()) / MILLION).length();
            let placed = [step, -step, step / 2, -step / 2, step / 4, -step / 4, Length::ZERO]
                .into_iter()
                .any(|way| {
                    let x = route.stack.inside((x + way).on_grid(), next.extent());
                    let air = reach.air(
                        &passed,
                        &ExactPlatform {
                            motion: next.platforms[0].motion.moved(x),
                            ..next.platforms[0]
                        },
                    );
                    let danger =
                        Strip { half: over.half + patroller.getaway, ..over }.within(air, world);
                    let Some(enemy) = patroller.crossing(world, over, danger) else { return false };
                    let placed = route.try_at(&next, x);
                    route.stack.enemies.extend(placed.then_some(enemy));
                    placed
                });
            if !placed {
                route.stack.go_back_to(&mark);
            }
            placed
        })
    }

    /// The player lands on the near end of a long platform, and the refuge is its far end.
    fn try_walker(
        &mut self,
        mut order: Order,
        patroller: &Patroller,
        apart: Apart,
        draws: Draws,
    ) -> bool {
        let (world, reach, from) = (self.stack.world, self.stack.reach, self.stack.top()[0]);
        let (enemy, narrowest) = (patroller.enemy, reach.platforms.least_half_width);
        let zone = order.platform.half_width.min(narrowest.max(2 * reach.limits.join_half_width));
        let beyond = patroller.getaway.max(reach.drift) + 2 * world.player_half_width;
        let extension =
            (beyond + 2 * enemy.half_width + patroller.refuge).on_grid() + 6 * Length::CELL;
        order.platform.half_width = zone + (extension / 2).on_grid();
        // Past its longest period, it would keep the player waiting with the shortest refuge.
        let length = (2 * (order.platform.half_width - enemy.half_width))
            .min(patroller.refuge + patroller.most_inroad)
            .min(patroller.travel);
        if length < patroller.refuge
            || 2 * order.platform.half_width + 2 * reach.limits.edge + 4 * Length::CELL
                > world.width
        {
            return false;
        }
        self.try_apart(&order, apart, draws, |route, shape, x| {
            let side = world.way(from.motion.left, x).0.signum();
            let landing = ExactPlatform {
                motion: ExactMotion::still(x - side * (order.platform.half_width - zone)),
                half_width: zone,
                ..order.platform
            };
            let far_end = x + side * (order.platform.half_width - enemy.half_width);
            let placed = reach.allows(&from, &landing, Sky::Open) && route.try_at(shape, x);
            route
                .stack
                .enemies
                .extend(placed.then(|| patroller.between(far_end, far_end - side * length)));
            placed
        })
    }
}

impl Patroller {
    fn new(
        world: &World,
        enemy: ExactItem,
        (travel, each_second): (Length, Cells),
        (timing, clearing): (Timing, usize),
        draws: Draws,
    ) -> Option<Self> {
        let pace = each_second.length() * 1000 / world.ticks_per_kilosecond;
        // It goes over each part of its path twice in a period.
        let [refuge, most_inroad] = [timing.least_safe + 2, timing.most_unsafe?]
            .map(|ticks| (pace * ticks as i64 / 2).on_grid());
        Some(Self {
            enemy,
            pace,
            travel,
            refuge: refuge + 2 * Length::CELL,
            most_inroad,
            getaway: world.envelope().strongest().run.top_speed().over_one_tick() * clearing as i64,
            phase: draws.named("enemy phase"),
        })
    }

    /// The enemy on a patrol that gets over the platform at `over`, with a refuge that is clear of a player
    /// in `danger`, on the roomier side if it can.
    fn crossing(&self, world: &World, over: Strip, danger: Strip) -> Option<ExactItem> {
        let is_on_the_right = 2 * danger.middle < world.width;
        [is_on_the_right, !is_on_the_right]
            .into_iter()
            .find_map(|it| self.crossing_from(world, it, over, danger))
    }

    fn crossing_from(
        &self,
        world: &World,
        is_mirrored: bool,
        over: Strip,
        danger: Strip,
    ) -> Option<ExactItem> {
        let touch =
            danger.half + self.enemy.half_width + world.player_half_width + 2 * Length::CELL;
        // From here on, lengths are measured from the world's edge on the refuge's side.
        let middle = over.middle + world.way(over.middle, danger.middle);
        let from_the_edge = |x: Length| if is_mirrored { world.width - x } else { x };
        let (near, far) = (from_the_edge(middle) - touch, from_the_edge(middle) + touch);
        let round_the_edge =
            if world.edges == Edges::Wrap { far - world.width } else { Length::ZERO };
        let (first, last) =
            (self.enemy.half_width.max(round_the_edge), world.width - self.enemy.half_width);
        let inroad = self.most_inroad.min(self.travel - self.refuge).min(last - near);
        let start = (near + inroad - self.travel).max(first).on_grid() + Length::CELL;
        let end = (near + inroad).on_grid() - Length::CELL;
        let meets_the_platform = end + self.enemy.half_width
            >= from_the_edge(over.middle) - over.half + 2 * world.player_half_width;
        (near - start + 2 * Length::CELL >= self.refuge && meets_the_platform && end > start)
            .then(|| self.between(from_the_edge(start), from_the_edge(end)))
    }

    fn between(&self, one_end: Length, other_end: Length) -> ExactItem {
        let (left, right) = (one_end.min(other_end), one_end.max(other_end));
        let one_way = ((right - left).0 + self.pace.0 / 2) / self.pace.0.max(1);
        let period = 2 * one_way.clamp(1, i64::from(ExactMotion::MAX_PERIOD) / 2) as u32;
        let phase = self.phase.below(period.into()) as u32;
        ExactItem { motion: ExactMotion { left, right, period, phase }, ..self.enemy }
    }
}
