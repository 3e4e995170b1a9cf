//! Rows that come with air of their own: a launch and its landing, and a platform that nobody may come
//! down on by accident, because it moves up and down or is only safe for a while.

use super::flight::{Flight, LiftOff};
use super::hop::{Sky, Strip};
use super::order::Order;
use super::route::Route;
use super::shape::Shape;
use super::stack::{Apart, FlightAir};
use crate::Draws;
use crate::tower::level::{ExactMotion, ExactPlatform, Method};
use crate::tower::movement::{Edges, Jump};
use crate::tower::place::patrol::patrol;
use crate::tower::place::tuning::MILLION;
use crate::tower::units::Length;

/// Steps are tried at this many lengths from the one that was drawn down to the shortest, and then at the longest.
const STEPS: i64 = 4;

impl Route<'_> {
    /// Adds a platform that launches, blinks or moves up and down. If it fails, it may leave rows behind.
    pub fn try_segment(
        &mut self,
        mut order: Order,
        lift_off: Option<LiftOff>,
        draws: Draws,
    ) -> bool {
        let (world, reach, floor) = (self.stack.world, self.stack.reach, self.stack.top()[0].y);
        let flight = lift_off.and_then(|it| reach.flight(it));
        order.platform.y = order.platform.y.max(floor + order.platform.height);
        // A player who bounces in place under a platform that blinks would come down on it at any moment.
        let may_overhang = !order.platform.is_timed || world.jump == Jump::Button;
        let apart = Apart { reach_up: world.highest_jump, may_overhang };
        let usual_after = self.stack.heights.second_rise();
        let place = |route: &mut Self, order: &Order, after: Length| {
            let y = order.platform.y;
            route.stack.heights.lay(&[y, y + flight.map_or(after, |it| it.rises[0])]);
            match order.platform.is_timed || order.platform.bobs() {
                true => {
                    reach.blinks_in_time(floor, &order.platform)
                        && route.try_apart(order, apart, draws, |route, shape, x| {
                            route.try_at(shape, x)
                        })
                }
                false => route.try_row(order, draws),
            }
        };

        let is_placed = if let Some(path) = order.vertical_path {
            // The hop to it must work at its top, and the hop from it at its bottom.
            order.platform.y = floor + reach.rises.1;
            let least_after = self.least_rise_after(order.platform.y);
            let room = (reach.rises.1 - least_after)
                .min(reach.rises.1 - order.platform.height - Length::CELL)
                .min(order.platform.y - reach.limits.join_air);
            let room = lift_off.map_or(room, |it| room.min(it.below));
            let longest = path.travel.draw(draws.named("vertical travel")).length().min(room);
            let speed = path.speed.draw(draws.named("vertical speed"));
            let sweeps = [4, 3, 2].map(|eighths: i64| (longest * eighths / 8).on_grid());
            sweeps.into_iter().filter(|&sweep| sweep > Length::ZERO).any(|sweep| {
                order.platform.bob =
                    patrol(world, -sweep, sweep, speed, draws.named("vertical phase"));
                place(self, &order, usual_after.min(reach.rises.1 - 2 * sweep).max(least_after))
            })
        } else if order.platform.is_timed {
            order.platform.y = order.platform.y.max(self.height_apart(apart));
            let after = usual_after.max(self.least_rise_after(order.platform.y));
            place(self, &order, after)
        } else {
            place(self, &order, usual_after)
        };
        is_placed && (lift_off.is_none() || flight.is_some_and(|it| self.try_landing(it, draws)))
    }

    /// Whether the top row is one platform on which a player can stay.
    pub fn has_a_place_to_wait(&self) -> bool {
        matches!(self.stack.top(), [only] if only.is_firm() && !only.is_timed)
    }

    /// A height for the next row that is above the jump from the row before this one, where that is in reach.
    pub fn height_apart(&self, apart: Apart) -> Length {
        let (stack, floor) = (&self.stack, self.stack.top()[0].y);
        let before = stack.platforms.iter().rev().map(|it| it.y).find(|&y| y < floor);
        let clear = before.map_or(floor, |y| (y + apart.reach_up).on_grid() + Length::CELL);
        clear.max(floor + stack.reach.limits.join_air).min(floor + stack.reach.rises.1)
    }

    /// The rise from a next row at this height that leaves the hop to it an open sky.
    pub fn least_rise_after(&self, y: Length) -> Length {
        let stack = &self.stack;
        let clear = (stack.top()[0].y + stack.world.highest_jump - y).on_grid() + Length::CELL;
        clear.max(stack.reach.rises.0).max(stack.heights.thickness)
    }

    /// Offers `place` each shape and `x` at which the platform is apart, until it takes one.
    pub fn try_apart(
        &mut self,
        order: &Order,
        apart: Apart,
        draws: Draws,
        mut place: impl FnMut(&mut Self, &Shape, Length) -> bool,
    ) -> bool {
        let (world, reach, from) = (self.stack.world, self.stack.reach, self.stack.top()[0]);
        let room =
            world.width / 2 - reach.limits.edge - order.platform.half_width - 2 * Length::CELL;
        let (start, first) =
            (self.stack.top_middles(), draws.named("side").below(2) as i64 * 2 - 1);
        order.sweeps(room, draws).any(|sweep| {
            let shape = self.shape(order, sweep, Length::ZERO, draws);
            let platform = shape.platforms[0];
            let beside =
                start.half + Strip::over(&from, world).half + Strip::over(&platform, world).half;
            let shortest =
                (beside + reach.drift + 3 * Length::CELL) * i64::from(!apart.may_overhang);
            let widest = if world.edges == Edges::Wrap {
                world.width / 2 - Length::CELL
            } else {
                world.width
            };
            let longest =
                (reach.longest_step(&from, &platform, Sky::Open) - start.half).min(widest);
            let drawn = (longest.cells() * draws.named("step").integer(self.sideways.clone())
                / MILLION)
                .length();
            let steps = (0..STEPS).map(|part| {
                shortest
                    + (drawn - shortest).max((longest - shortest) / 4) * (STEPS - 1 - part)
                        / (STEPS - 1)
            });
            let mut places = steps
                .chain([longest])
                .filter(|_| shortest <= longest)
                .flat_map(|step| [first * step, -first * step]);
            places.any(|way| {
                let x = self.stack.inside(world.wrap(start.middle + way).on_grid(), shape.extent());
                self.stack.is_apart(
                    &ExactPlatform { motion: platform.motion.moved(x), ..platform },
                    apart,
                ) && place(self, &shape, x)
            })
        })
    }

    /// Adds a plain platform near the top of the flight from the top row.
    fn try_landing(&mut self, flight: &Flight, draws: Draws) -> bool {
        let (world, reach, launch) = (self.stack.world, self.stack.reach, self.stack.top()[0]);
        let column = flight.column(Strip::over(&launch, world));
        let plain = ExactPlatform {
            layer: launch.layer,
            spawn: launch.spawn,
            method: launch.method,
            height: self.stack.heights.thickness,
            ..self.stack.platforms[0]
        };
        // Only the platforms of a falling or a moving spawn fall or move, so the landing is a spawn of its own.
        let is_own_spawn = matches!(launch.method, Method::Falling | Method::Moving);
        let plain = if is_own_spawn {
            ExactPlatform { spawn: launch.spawn + 1, method: Method::Single, ..plain }
        } else {
            plain
        };
        let landing = self.at_next_height(plain);
        // The row after it goes over the top of the flight if it can, where it catches nobody.
        let ceiling = launch.y + flight.ceiling;
        let over = (ceiling.on_grid() + Length::CELL).min(landing.y + reach.rises.1);
        let next = over.max(self.stack.heights.ahead[1].y);
        self.stack.heights.lay(&[landing.y, next]);

        let Some(longest) = flight.longest_step(reach, column, &landing, false) else {
            return false;
        };
        let share = draws.named("landing").integer(self.sideways.clone());
        let drawn = (longest.min(world.width / 2).cells() * share / MILLION).length();
        let first = draws.named("landing side").below(2) as i64 * 2 - 1;
        let ways =
            [first * drawn, -first * drawn, first * drawn / 2, -first * drawn / 2, Length::ZERO];
        ways.into_iter().any(|way| {
            let wanted = (column.middle + way).on_grid();
            let x = self.stack.inside(wanted, landing.half_width);
            let landing = ExactPlatform { motion: ExactMotion::still(x), ..landing };
            let strip = reach.air_of_a_flight(column, &landing);
            let air =
                FlightAir { strip, bottom: launch.lowest_y(), top: ceiling + world.player_height };
            (way == Length::ZERO || (x - wanted).abs() <= way.abs() / 2)
                && world.apart(x, column.middle) <= longest
                && self.stack.try_push_landing(landing, air)
        })
    }
}
