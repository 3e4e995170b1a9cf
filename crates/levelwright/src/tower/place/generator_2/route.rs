//! Chooses where each row goes. The stack says whether a place is sound, so all here is taste, and
//! getting to the exit.

use std::ops::RangeInclusive;

use super::hop::{Sky, Strip};
use super::shape::Shape;
use super::stack::Stack;
use crate::Draws;
use crate::tower::level::ExactPlatform;
use crate::tower::movement::Edges;
use crate::tower::place::tuning::{MILLION, Tuning};
use crate::tower::units::Length;

/// Random steps that are tried for a row, under each sky.
const TRIES: u64 = 3;
/// Three steps in four go the same way for this many rows, so that a route crosses the world.
const ROWS_PER_HEADING: u64 = 5;

pub(super) struct Route<'a> {
    pub stack: Stack<'a>,
    pub exit_x: Length,
    /// In millionths of the longest safe step.
    pub sideways: RangeInclusive<i64>,

    headings: Draws,
    /// How much nearer to the exit one row is counted on to get.
    pub gain: Length,
    pub lanes: &'a [Lane],
}

/// Some of the world's width that the route keeps out of for a few rows, where it can.
#[derive(Clone)]
pub(super) struct Lane {
    pub rows: RangeInclusive<u64>,
    pub strip: Strip,
}

impl<'a> Route<'a> {
    pub fn new(
        stack: Stack<'a>,
        tuning: &Tuning,
        level: u64,
        exit_x: Length,
        lanes: &'a [Lane],
        draws: Draws,
    ) -> Self {
        let (heights, half_width) = (&stack.heights, stack.heights.half_widths().0);
        let rise = (heights.rise.low + heights.rise.high).length() / 2;
        let sky = if 2 * rise <= stack.world.highest_jump { Sky::Covered } else { Sky::Overhung };
        let [from, to] =
            [Length::ZERO, rise].map(|y| ExactPlatform::plain(Length::ZERO, y, half_width, y));
        Self {
            gain: stack.reach.longest_step(&from, &to, sky) * 2 / 3,
            stack,
            exit_x,
            sideways: tuning.sideways.at(level),

            headings: draws.named("heading"),
            lanes,
        }
    }

    /// Adds a plain platform as near to a place as is sound.
    pub fn push_towards(&mut self, platform: ExactPlatform, goal: Length) {
        let shape = Shape { platforms: [platform; 2], count: 1, half: Length::ZERO };
        if !self.try_towards(&shape, goal) {
            self.stack.push_escape(platform);
        }
    }

    pub fn try_shape(&mut self, shape: &Shape, lane: Option<Strip>, draws: Draws) -> bool {
        let (world, start) = (self.stack.world, self.stack.top_middles().middle);
        let heading =
            2 * self.headings.at(self.stack.heights.row / ROWS_PER_HEADING).below(2) as i64 - 1;
        for sky in self.skies() {
            let longest = self.longest_step(shape, sky).min(world.width / 2 - Length::CELL);
            // A step that the world's edge cuts short is not the one that was drawn, so it comes last.
            for least_eighths in [7, 4] {
                for attempt in (0..TRIES).filter(|_| longest >= Length::ZERO) {
                    let draw = draws.named("x").at(attempt);
                    let step =
                        (longest.cells() * draw.integer(self.sideways.clone()) / MILLION).length();
                    let first = if draw.bits() & 3 == 0 { -heading } else { heading };
                    for side in [first, -first] {
                        let x = match lane {
                            Some(lane) => self.beside(lane, shape, start + side * step),
                            None => self
                                .stack
                                .inside(world.wrap(start + side * step).on_grid(), shape.extent()),
                        };
                        if 8 * world.apart(x, start) >= least_eighths * step
                            && self.is_on_course(x, Length::ZERO)
                            && lane.is_none_or(|lane| self.keeps_out_of(lane, shape, x))
                            && self.try_at(shape, x)
                        {
                            return true;
                        }
                    }
                }
            }
        }
        match lane {
            Some(lane) => {
                let goal = self.beside(lane, shape, start);
                self.is_on_course(start, -self.gain)
                    && self.keeps_out_of(lane, shape, goal)
                    && self.try_towards(shape, goal)
            }
            None => self.try_towards(shape, self.exit_x),
        }
    }

    /// The nearest place to `x` on the roomier side of a lane, which acts as a wall.
    fn beside(&self, lane: Strip, shape: &Shape, x: Length) -> Length {
        let world = self.stack.world;
        let clear = lane.half + shape.extent() + world.player_half_width + 2 * Length::CELL;
        let x = if 2 * lane.middle < world.width {
            x.max(lane.middle + clear)
        } else {
            x.min(lane.middle - clear)
        };
        // In a world that wraps, a lane at one edge is at the other too.
        let edge = if world.edges == Edges::Wrap {
            2 * world.player_half_width + self.stack.reach.drift + 2 * Length::CELL
        } else {
            Length::ZERO
        };
        self.stack.inside(x.on_grid(), shape.extent() + edge)
    }

    /// Steps as far towards a place as is sound, and never round the world's edge.
    fn try_towards(&mut self, shape: &Shape, goal: Length) -> bool {
        let start = self.stack.top_middles().middle;
        let longest = self.longest_under_any_sky(shape);
        let first =
            longest.min(self.stack.world.width / 2 - Length::CELL).min((goal - start).abs());
        // A step can fall between two ways of hopping, so shorter ones are tried, down to the least that always works.
        let least = shape.platforms[0]
            .contact(self.stack.world)
            .min(self.stack.reach.limits.join_half_width)
            / 64;
        let steps =
            std::iter::successors(Some(first), |&step| Some(step / 2).filter(|&step| step > least));
        let places = steps
            .filter(|&step| step > Length::ZERO)
            .map(|step| goal.max(start - step).min(start + step).on_grid());
        places
            .chain([start, self.stack.escape])
            .any(|x| self.try_at(shape, self.stack.inside(x, shape.extent())))
    }

    /// The skies to reckon a step for, from the one that gives the longest.
    fn skies(&self) -> impl Iterator<Item = Sky> + use<> {
        let skip = if self.stack.must_be_covered() { 2 } else { 0 };
        [Sky::Open, Sky::Overhung, Sky::Covered]
            .into_iter()
            .take(2 + usize::from(self.stack.may_be_covered()))
            .skip(skip)
    }

    pub fn longest_under_any_sky(&self, shape: &Shape) -> Length {
        self.skies().map(|sky| self.longest_step(shape, sky)).max().unwrap_or_default()
    }

    /// From one row's middle to the next's. The rear platform of each leads to the rear one of the next.
    fn longest_step(&self, shape: &Shape, sky: Sky) -> Length {
        let steps = self.stack.top().iter().flat_map(|from| {
            shape.platforms[..shape.count]
                .iter()
                .map(move |to| self.stack.reach.longest_step(from, to, sky))
        });
        steps.min().unwrap_or_default()
            - (self.stack.top_middles().half - shape.half).abs()
            - Length::CELL
    }

    pub fn try_at(&mut self, shape: &Shape, x: Length) -> bool {
        let moved = |it: &ExactPlatform| ExactPlatform { motion: it.motion.moved(x), ..*it };
        match &shape.platforms {
            [only, _] if shape.count == 1 => self.stack.try_push(&[moved(only)]),
            [first, second] => self.stack.try_push(&[moved(first), moved(second)]),
        }
    }

    /// Whether a row and the hop to it do, or the row alone if the hop starts in the lane.
    fn keeps_out_of(&self, lane: Strip, shape: &Shape, x: Length) -> bool {
        let world = self.stack.world;
        let start = Strip { half: Length::ZERO, ..self.stack.top_middles() };
        let row = Strip { middle: x, half: shape.extent() + world.player_half_width };
        !lane.meets(if lane.meets(start, world) { row } else { row.with(start, world) }, world)
    }

    /// Whether the exit is near enough for the rows that are left, with `spare` more to go by.
    pub fn is_on_course(&self, x: Length, spare: Length) -> bool {
        let heights = &self.stack.heights;
        let rows_left = 2 * (heights.least_height - heights.ahead[0].y).cells().0
            / (heights.rise.low + heights.rise.high).0;
        (x - self.exit_x).abs() <= self.gain * rows_left.max(1) + spare
    }
}
