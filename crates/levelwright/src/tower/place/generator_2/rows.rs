//! The shapes that a row is tried in: how long its paths are, and how far apart its twins.

use super::hop::Strip;
use super::route::Route;
use super::shape::Shape;
use crate::Draws;
use crate::tower::level::{ExactMotion, ExactPlatform, PlatformKind};
use crate::tower::movement::Edges;
use crate::tower::place::patrol::patrol;
use crate::tower::place::tuning::MILLION;
use crate::tower::units::Length;

/// A path that does not fit is shortened by this many equal parts, one at a time.
const SHORTENINGS: i64 = 8;

impl Route<'_> {
    /// Adds a row like this platform, with a twin if one is asked for, unless it fits nowhere. Only a
    /// plain platform may go into a lane, since there must be a next row. Anything else can come later.
    pub fn try_row(&mut self, platform: ExactPlatform, has_twin: bool, draws: Draws) -> bool {
        let lane = self.lanes.iter().find(|lane| lane.rows.contains(&self.stack.heights.row));
        let is_plain = !has_twin && platform.kind == PlatformKind::Static;
        self.try_sizes(platform, has_twin, lane.map(|lane| lane.strip), draws)
            || (lane.is_some() && is_plain && self.try_sizes(platform, false, None, draws))
    }

    /// Tries a long path before a short one, and twins far apart before twins close together.
    fn try_sizes(
        &mut self,
        platform: ExactPlatform,
        has_twin: bool,
        lane: Option<Strip>,
        draws: Draws,
    ) -> bool {
        let world = self.stack.world;
        let room =
            world.width / 2 - self.stack.reach.limits.edge - platform.half_width - 2 * Length::CELL;
        // On one layer, neither twin catches a player who aims for the other.
        let apart = if has_twin {
            platform.contact(world).on_grid() + 2 * Length::CELL
        } else {
            Length::ZERO
        };
        let shares_its_layer = has_twin && world.layers == 1;
        // Nor may they do that from the two sides of a world that wraps.
        let room = if shares_its_layer && world.edges == Edges::Wrap {
            room - world.player_half_width
        } else {
            room
        };
        let (wanted, most) = match platform.kind {
            PlatformKind::Moving => (
                (self.travel.draw(draws.named("travel")) / 2).length(),
                if shares_its_layer { (room - apart) / 2 } else { room },
            ),
            _ => (Length::ZERO, Length::ZERO),
        };
        // A path much shorter than the platform would look like a tremble.
        let (longest, shortest) = (wanted.min(most), wanted.min(platform.half_width / 4));
        let sweeps = (1..=SHORTENINGS).rev().map(|parts| (longest * parts / SHORTENINGS).on_grid());
        let mut sweeps = sweeps
            .take(if wanted > Length::ZERO { SHORTENINGS as usize } else { 1 })
            .filter(|&sweep| sweep >= shortest);
        sweeps.any(|sweep| {
            let least = if shares_its_layer { apart + sweep } else { apart };
            let roomy =
                least + (apart.cells() * draws.named("apart").below(64) as i64 / 128).length();
            if has_twin
                && lane.is_none()
                && self.try_either_side(
                    self.shape(platform, true, sweep, Length::ZERO, draws),
                    [least, room - sweep],
                    draws,
                )
            {
                return true;
            }
            // On two layers, one twin can lie partly or wholly behind the other.
            let halves = [roomy, least, (least / 2).on_grid(), Length::ZERO];
            let halves = &halves[..if shares_its_layer {
                2
            } else if has_twin {
                4
            } else {
                1
            }];
            let mut fitting = halves.iter().filter(|&&half| !has_twin || half + sweep <= room);
            fitting.any(|&half| {
                self.try_shape(&self.shape(platform, has_twin, sweep, half, draws), lane, draws)
            })
        })
    }

    /// Where twins side by side would leave only a short step to the nearer, puts one a whole step to
    /// each side instead, from `least` to `most` from the row's middle.
    fn try_either_side(
        &mut self,
        together: Shape,
        [least, most]: [Length; 2],
        draws: Draws,
    ) -> bool {
        let top = self.stack.top_middles();
        let longest = self.longest_under_any_sky(&together) + top.half;
        let share = draws.named("either side").integer(self.sideways.clone());
        let half = (longest.cells() * share / MILLION).length().min(most).on_grid();
        if longest > 4 * least
            || half < least + least / 2
            || !self.is_on_course(top.middle, -2 * self.gain)
        {
            return false;
        }
        let mut shape = Shape { half, ..together };
        for (platform, side) in shape.platforms.iter_mut().zip([-1_i64, 1]) {
            platform.motion = platform.motion.moved(side * half);
        }
        self.try_at(&shape, self.stack.inside(top.middle, shape.extent()))
    }

    fn shape(
        &self,
        platform: ExactPlatform,
        has_twin: bool,
        sweep: Length,
        half: Length,
        draws: Draws,
    ) -> Shape {
        let world = self.stack.world;
        let side: i64 = if draws.named("order").bits() & 1 == 0 { 1 } else { -1 };
        let platforms = [0, 1].map(|index| {
            let (x, draws) = (if index == 0 { side * half } else { -side * half }, draws.at(index));
            let motion = match platform.kind {
                PlatformKind::Moving => patrol(
                    world,
                    x,
                    sweep,
                    self.speed.draw(draws.named("speed")),
                    draws.named("phase"),
                ),
                _ => ExactMotion::still(x),
            };
            let layer = if index == 1 && world.layers == 2 {
                platform.layer.other()
            } else {
                platform.layer
            };
            ExactPlatform { motion, layer, ..platform }
        });
        Shape { platforms, count: 1 + usize::from(has_twin), half }
    }
}
