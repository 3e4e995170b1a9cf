//! The rows that have been placed, and whether another may go on top.
//!
//! A row is taken only if three things hold.
//!
//! 1. Each platform of the row below reaches one of its platforms, and each of those is reached.
//! 2. It keeps out of the air of every lower hop that it would spoil.
//! 3. It leaves an *escape*: a place for a plain platform that is in reach of it, in a column that no
//!    hop needs kept free. So there is always a next row, and only an unfinished segment is ever taken back.

use super::heights::Heights;
use super::hop::{Sky, Strip};
use super::reach::Reach;
use crate::tower::level::{ExactItem, ExactPlatform, Layer};
use crate::tower::movement::{Jump, World};
use crate::tower::units::Length;

pub(super) struct Stack<'a> {
    pub reach: &'a Reach,
    pub world: &'a World,
    pub heights: Heights,
    pub platforms: Vec<ExactPlatform>,
    /// For each platform, the index of one from which it is reached.
    pub sources: Vec<usize>,
    /// The index of the top row's first platform.
    top: usize,
    pub escape: Length,
    kept_free: Vec<KeptFree>,
    /// The air of each launch and boost, which no enemy may enter.
    pub flights: Vec<FlightAir>,
    /// Those that cross or walk, which come with their platforms.
    pub enemies: Vec<ExactItem>,
}

/// Where the player's middle can be during a flight, and from the lowest of their feet to the highest of their head.
#[derive(Clone, Copy)]
pub(super) struct FlightAir {
    pub strip: Strip,
    pub bottom: Length,
    pub top: Length,
}

/// What a platform has to be kept apart from.
#[derive(Clone, Copy)]
pub(super) struct Apart {
    /// How far above a platform a jump from it matters.
    pub reach_up: Length,
    /// Whether it may be over the row that it is reached from.
    pub may_overhang: bool,
}

/// A stack as it was, for taking back a segment of several rows whose last finds no place.
pub(super) struct Mark {
    heights: Heights,
    platforms: usize,
    top: usize,
    escape: Length,
    kept_free: Vec<KeptFree>,
}

/// The air of a hop that a platform would spoil.
#[derive(Clone, Copy)]
struct KeptFree {
    strip: Strip,
    ceiling: Length,
    /// The only layer that matters, if just one does.
    layer: Option<Layer>,
    /// Whether a static platform does no harm.
    spares_static: bool,
}

impl<'a> Stack<'a> {
    pub fn new(reach: &'a Reach, heights: Heights, entry: ExactPlatform) -> Self {
        let mut platforms = Vec::with_capacity(heights.likely_rows * 3 / 2);
        let mut sources = Vec::with_capacity(platforms.capacity());
        platforms.push(entry);
        sources.push(0);
        let escape = entry.motion.left;
        Self {
            reach,
            world: &reach.world,
            heights,
            platforms,
            sources,
            top: 0,
            escape,
            kept_free: Vec::new(),
            flights: Vec::new(),
            enemies: Vec::new(),
        }
    }

    pub fn mark(&self) -> Mark {
        let (heights, kept_free) = (self.heights.clone(), self.kept_free.clone());
        Mark {
            heights,
            platforms: self.platforms.len(),
            top: self.top,
            escape: self.escape,
            kept_free,
        }
    }

    pub fn go_back_to(&mut self, mark: &Mark) {
        self.platforms.truncate(mark.platforms);
        self.sources.truncate(mark.platforms);
        self.kept_free.clone_from(&mark.kept_free);
        (self.heights, self.top, self.escape) = (mark.heights.clone(), mark.top, mark.escape);
    }

    pub fn top(&self) -> &[ExactPlatform] {
        &self.platforms[self.top..]
    }

    /// The middle of the top row, and how far each of its platforms is from that.
    pub fn top_middles(&self) -> Strip {
        let top = self.top();
        let (first, last) = (top[0].motion.middle(), top[top.len() - 1].motion.middle());
        Strip { middle: first.midpoint(last).on_grid(), half: (last - first).abs() / 2 }
    }

    /// The nearest place to `x` for the middle of something that reaches this far to each side.
    #[inline]
    pub fn inside(&self, x: Length, extent: Length) -> Length {
        let margin = extent + self.reach.limits.edge;
        x.min((self.world.width - margin).on_grid())
            .max((margin + Length::CELL - Length::LEAST).on_grid())
    }

    /// Whether the row after the next is low enough to catch a hop to the next.
    pub fn may_be_covered(&self) -> bool {
        self.heights.ahead[1].y <= self.top()[0].y + self.world.highest_jump
    }

    /// Whether that row may be the exit. It can be as wide as the world, so nothing keeps it out of the way.
    pub fn must_be_covered(&self) -> bool {
        let lowest_exit =
            (self.heights.ahead[0].y + self.heights.exit_air).max(self.heights.least_height);
        self.may_be_covered() && lowest_exit <= self.top()[0].y + self.world.highest_jump
    }

    /// The exit's height, if the level is tall enough and the exit is in reach.
    pub fn exit_height(&self, exit_x: Length) -> Option<Length> {
        let (top, limits) = (self.top(), &self.reach.limits);
        let y = self.heights.ahead[0].y.max(top[0].y + self.heights.exit_air);
        let exit = ExactPlatform::plain(exit_x, y, limits.join_half_width, Length::ZERO);
        let is_reached = || top.iter().all(|from| self.reach.allows(from, &exit, Sky::Overhung));
        (y >= self.heights.least_height && is_reached()).then_some(y)
    }

    /// Adds a row at the next height, if it is sound there.
    pub fn try_push(&mut self, row: &[ExactPlatform]) -> bool {
        if row.iter().any(|platform| self.is_in_the_way(platform, Some(platform.layer))) {
            return false;
        }
        let (before, ceiling) = (self.kept_free.len(), self.top()[0].y + self.world.highest_jump);
        let (may_be_covered, must_be_covered) = (self.may_be_covered(), self.must_be_covered());
        let (mut sources, mut leads_up) = ([None; 2], [false; 2]);
        for from in self.top..self.platforms.len() {
            let source = &self.platforms[from];
            let open = self.open_sky(source, row);
            for (to, target) in row.iter().enumerate() {
                if leads_up[from - self.top] && sources[to].is_some() {
                    continue;
                }
                // A player who stands can slide off what caught them, and must find their target where it was.
                let stands = self.world.jump == Jump::Button;
                let may_slip = stands && target.motion.period > 0;
                let needs_open_sky =
                    target.is_timed || target.bobs() || (stands && target.launch.is_some());
                let is_covered = may_be_covered
                    && !needs_open_sky
                    && !(may_slip && must_be_covered)
                    && self.reach.allows(source, target, Sky::Covered);
                if !is_covered && (must_be_covered || !self.reach.allows(source, target, open)) {
                    continue;
                }
                if may_be_covered && (stands || !is_covered) {
                    let needs_both =
                        source.layer != target.layer && (self.reach.swaps_late || !stands);
                    self.kept_free.push(KeptFree {
                        strip: if is_covered {
                            Strip::over(target, self.world)
                        } else {
                            self.reach.air(source, target)
                        },
                        ceiling,
                        layer: (!needs_both).then_some(target.layer),
                        spares_static: is_covered && !may_slip,
                    });
                }
                (leads_up[from - self.top], sources[to]) = (true, Some(from));
            }
        }
        let is_linked = leads_up[..self.top().len()].iter().all(|&it| it)
            && sources[..row.len()].iter().all(Option::is_some);
        // What comes after a launch is its landing, which the same segment places.
        let escape =
            || if row[0].launch.is_some() { Some(self.escape) } else { self.escape_from(row) };
        let Some(escape) = is_linked.then(escape).flatten() else {
            self.kept_free.truncate(before);
            return false;
        };
        self.push(row, sources.map(Option::unwrap_or_default), escape);
        true
    }

    /// Adds the landing of the launch in the top row, if it leaves an escape. `air` is that of its flight.
    pub fn try_push_landing(&mut self, landing: ExactPlatform, air: FlightAir) -> bool {
        let ceiling = air.top - self.world.player_height;
        self.kept_free.push(KeptFree {
            strip: air.strip,
            ceiling,
            layer: None,
            spares_static: false,
        });
        let lower_hops = &self.kept_free[..self.kept_free.len() - 1];
        let is_free = !self.spoils(lower_hops, &landing, None);
        let Some(escape) = is_free.then(|| self.escape_from(&[landing])).flatten() else {
            self.kept_free.pop();
            return false;
        };
        self.push(&[landing], [self.top; 2], escape);
        self.heights.least_height = self.heights.least_height.max(air.top.on_grid() + Length::CELL);
        self.flights.push(air);
        true
    }

    /// Whether a player only meets a platform, or what walks on it, by choosing to: it is out of the air of
    /// every lower hop.
    pub fn is_apart(&self, platform: &ExactPlatform, apart: Apart) -> bool {
        let (world, strip) = (self.world, Strip::over(platform, self.world));
        let first =
            self.platforms.partition_point(|it| it.y + apart.reach_up < platform.lowest_y());
        let lower = &self.platforms[first..];
        let is_over_flights = self.flights.last().is_none_or(|air| air.top < platform.lowest_y());
        is_over_flights
            && lower.iter().all(|from| {
                let next_y = lower.iter().map(|it| it.y).find(|&y| y > from.y);
                let air_ends_at = next_y.or(Some(from.y).filter(|_| !apart.may_overhang));
                lower
                    .iter()
                    .filter(|to| Some(to.y) == air_ends_at)
                    .all(|to| !self.reach.air(from, to).meets(strip, world))
            })
    }

    /// Adds a plain platform in the escape's column, which is always sound.
    pub fn push_escape(&mut self, platform: ExactPlatform) {
        let x = self.inside(self.escape, platform.half_width);
        self.push(
            &[ExactPlatform {
                motion: platform.motion.moved(x - platform.motion.left),
                ..platform
            }],
            [self.top; 2],
            self.escape,
        );
    }

    fn push(&mut self, row: &[ExactPlatform], sources: [usize; 2], escape: Length) {
        self.top = self.platforms.len();
        self.platforms.extend(row);
        self.sources.extend(&sources[..row.len()]);
        self.escape = escape;
        self.heights.advance();
        let next = self.heights.ahead[0].y;
        self.kept_free.retain(|air| air.ceiling >= next);
    }

    /// The sky over a hop to a row with nothing above it.
    #[inline]
    fn open_sky(&self, source: &ExactPlatform, row: &[ExactPlatform]) -> Sky {
        let below = Strip::over(source, self.world);
        let below = Strip { half: below.half + self.reach.drift, ..below };
        let overhangs = |it: &ExactPlatform| {
            it.layer == source.layer && Strip::over(it, self.world).meets(below, self.world)
        };
        if row.iter().any(overhangs) { Sky::Overhung } else { Sky::Open }
    }

    /// A platform whose layer is not known yet is in the way on both.
    #[inline]
    fn is_in_the_way(&self, platform: &ExactPlatform, layer: Option<Layer>) -> bool {
        self.spoils(&self.kept_free, platform, layer)
    }

    #[inline]
    fn spoils(&self, hops: &[KeptFree], platform: &ExactPlatform, layer: Option<Layer>) -> bool {
        let strip = Strip::over(platform, self.world);
        hops.iter().any(|air| {
            platform.y <= air.ceiling
                && !(air.spares_static && platform.is_firm())
                && air.layer.zip(layer).is_none_or(|(kept, own)| kept == own)
                && air.strip.meets(strip, self.world)
        })
    }

    fn escape_from(&self, row: &[ExactPlatform]) -> Option<Length> {
        let [_, next, after] = self.heights.ahead;
        let sky = if after.y <= row[0].y + self.world.highest_jump {
            Sky::Covered
        } else {
            Sky::Overhung
        };
        let (narrowest, widest) = self.heights.half_widths();
        let at = |x, half_width| {
            ExactPlatform::plain(self.inside(x, half_width), next.y, half_width, Length::ZERO)
        };
        let clearance = widest + self.world.player_half_width + 2 * Length::CELL;
        let beside = self
            .kept_free
            .iter()
            .filter(|air| air.ceiling >= next.y && !air.spares_static)
            .flat_map(|air| {
                [-1, 1].map(|side: i64| {
                    self.world.wrap(air.strip.middle + side * (air.strip.half + clearance))
                })
            });
        let middle = row[0].motion.middle().midpoint(row[row.len() - 1].motion.middle());
        let mut places =
            [middle].into_iter().chain(beside).map(|x| self.inside(x.on_grid(), narrowest));
        places.find(|&x| {
            !self.is_in_the_way(&at(x, widest), None)
                && row.iter().all(|from| self.reach.allows(from, &at(x, next.half_width), sky))
        })
    }
}
