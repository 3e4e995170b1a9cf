//! The shapes that a row is tried in: how long its paths are, and how far apart its twins.

use super::hop::Strip;
use super::order::{Order, Twin};
use super::route::Route;
use super::shape::Shape;
use crate::Draws;
use crate::tower::level::{ExactMotion, ExactPlatform};
use crate::tower::movement::Edges;
use crate::tower::place::patrol::patrol;
use crate::tower::place::tuning::MILLION;
use crate::tower::units::Length;

impl Route<'_> {
    /// Adds a row, unless it fits nowhere. Only a plain platform may go into a lane, since there must be a
    /// next row. Anything else can come later.
    pub fn try_row(&mut self, order: &Order, draws: Draws) -> bool {
        let (lane, platform) = (self.lane(), &order.platform);
        let is_plain = || {
            order.twin == Twin::None
                && order.path.is_none()
                && platform.falling.is_none()
                && platform.own.is_none()
        };
        self.try_sizes(order, lane, draws)
            || (lane.is_some() && is_plain() && self.try_sizes(order, None, draws))
    }

    /// The same for one of the user's own kinds, which is raised if it would reach into the row below.
    pub fn try_own_row(&mut self, mut order: Order, draws: Draws) -> bool {
        let (heights, least) =
            (self.stack.heights.clone(), self.stack.top()[0].y + order.platform.height);
        order.platform.y = order.platform.y.max(least);
        self.stack.heights.lay(&[order.platform.y]);
        let placed = self.try_row(&order, draws);
        if !placed {
            self.stack.heights = heights;
        }
        placed
    }

    /// A platform with the height and the width that were drawn for the next row.
    pub fn at_next_height(&self, platform: ExactPlatform) -> ExactPlatform {
        let (slot, motion) = (self.stack.heights.ahead[0], ExactMotion::still(Length::ZERO));
        ExactPlatform { motion, y: slot.y, half_width: slot.half_width, ..platform }
    }

    /// What the next row keeps out of, if anything.
    pub fn lane(&self) -> Option<Strip> {
        self.lanes
            .iter()
            .find(|lane| lane.rows.contains(&self.stack.heights.row))
            .map(|lane| lane.strip)
    }

    /// Tries a long path before a short one, and twins far apart before twins close together.
    fn try_sizes(&mut self, order: &Order, lane: Option<Strip>, draws: Draws) -> bool {
        let (platform, has_twin) = (&order.platform, order.twin != Twin::None);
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
        let most = if shares_its_layer { (room - apart) / 2 } else { room };
        order.sweeps(most, draws).any(|sweep| {
            let least = if shares_its_layer { apart + sweep } else { apart };
            let roomy =
                least + (apart.cells() * draws.named("apart").below(64) as i64 / 128).length();
            if has_twin
                && lane.is_none()
                && self.try_either_side(
                    self.shape(order, sweep, Length::ZERO, draws),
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
            fitting.any(|&half| self.try_shape(&self.shape(order, sweep, half, draws), lane, draws))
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

    pub fn shape(&self, order: &Order, sweep: Length, half: Length, draws: Draws) -> Shape {
        let (platform, has_twin) = (order.platform, order.twin != Twin::None);
        let world = self.stack.world;
        let side: i64 = if draws.named("order").bits() & 1 == 0 { 1 } else { -1 };
        let at = |index: u64| {
            let (x, draws) = (if index == 0 { side * half } else { -side * half }, draws.at(index));
            let motion = order.path.map_or(ExactMotion::still(x), |path| {
                patrol(world, x, sweep, path.speed.draw(draws.named("speed")), draws.named("phase"))
            });
            let layer = if index == 1 && world.layers == 2 {
                platform.layer.other()
            } else {
                platform.layer
            };
            let platform = ExactPlatform { motion, layer, ..platform };
            let falling = order.spawn_falling.filter(|_| order.twin == Twin::Alike);
            if index == 0 { platform } else { ExactPlatform { falling, own: None, ..platform } }
                .with_its_kind()
        };
        let first = at(0);
        Shape {
            platforms: [first, if has_twin { at(1) } else { first }],
            count: 1 + usize::from(has_twin),
            half,
        }
    }
}
