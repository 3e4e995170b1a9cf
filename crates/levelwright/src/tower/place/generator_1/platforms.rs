//! Places a level's platforms, row by row.
//!
//! Three things hold for every row, and together they make the level sound and make it end.
//!
//! 1. It is in reach: the farthest apart that a middle of this row and one of the row below can be
//!    is within [`Reach::sideways`] for the gap between them.
//! 2. It is clear of the [`Descent`] of every lower hop, so it catches nobody on their way elsewhere.
//! 3. It is on course for the exit, or else it steps straight towards it.

use std::ops::RangeInclusive;

use super::placer::Placer;
use super::reach::Reach;
use super::row::{BOTH_LAYERS, Row, Span, layer_bit};
use crate::tower::level::{ExactMotion, ExactPlatform, Layer, Method, PlatformKind};
use crate::tower::movement::{Edges, World};
use crate::tower::place::mix::Mix;
use crate::tower::place::patrol::patrol;
use crate::tower::place::tuning::{CellRange, MILLION};
use crate::tower::units::{Cells, Length};
use crate::{Draws, Place};

/// Random places tried for a platform before it is steered to the exit and, if need be, raised.
const TRIES: u64 = 6;
/// Three steps in four go the same way for this many rows, so that a route crosses the world.
const ROWS_PER_HEADING: u64 = 5;

// Each of the next four shares has a bound. Within it the value is a matter of taste, and generator
// 1's levels rest on it. "The reach" is the sideways reach at the highest gap, which every gap has at
// least. "The room" is what a hop's own reach leaves after the spread of the row below.

/// The most of the reach that a row's middles may spread to each side, give or take one cell. It must
/// be under 1, or no next row would be in reach of them all. This leaves a room of 3/10 of the reach.
const ROW_SPREAD: Share = Share(7, 10);
/// The most of the reach that one platform may sweep to each side. It must be under `ROW_SPREAD`.
/// The 3/20 that is left on each side lets a twin on the other layer be up to 3/10 of the reach away.
const PLATFORM_SWEEP: Share = Share(11, 20);
/// The most of the room that a sweep may take. More than 1 would be out of reach, and at 1 the
/// platform could only go straight above the row below. This keeps a quarter for the step sideways.
const SWEEP_OF_ROOM: Share = Share(3, 4);
/// The same once the level is tall enough and only has to get near its exit.
///
/// A row's distance from the exit is that of its far end. In a step straight towards the exit, the
/// middle moves by the room less the sweep, the far end lies one sweep behind the middle, and the spread
/// of the row below no longer counts. The gain is thus the hop's reach less twice the sweep. So the
/// share must be under 1/2 for the level to end, and this one gains at least a third of the reach.
const CLOSING_SWEEP_OF_ROOM: Share = Share(1, 3);

/// A numerator and a denominator.
#[derive(Clone, Copy)]
struct Share(i64, i64);

/// The air through which a hop comes down. A platform there would catch the player before the one
/// that they aim for.
struct Descent {
    span: Span,
    floor: Length,
    ceiling: Length,
    layers: u8,
}

/// A level's platforms so far, and the readings of the dials at that level.
struct Builder<'a> {
    world: &'a World,
    reach: &'a Reach,
    exit_x: Length,
    least_height: Length,
    headings: Draws,
    gap: CellRange,
    /// In millionths of the longest safe step.
    sideways: RangeInclusive<i64>,
    width: CellRange,
    travel: CellRange,
    speed: CellRange,
    platforms: Vec<ExactPlatform>,
    rows: Vec<Row>,
    /// By their ceilings, from the lowest up.
    descents: Vec<Descent>,
    /// How many of them lie wholly below the row that is being placed.
    descents_passed: usize,
}

/// Draws one spawn after another until the exit is a hop away. A spawn adds one row or several.
pub(super) fn build(
    placer: &Placer<'_>,
    place: Place,
    exit_x: Length,
) -> (Vec<ExactPlatform>, Vec<Row>) {
    let (tuning, level, draws) = (&placer.tuning, place.level, place.draws());
    let Mix { weights, swap_chance, fork_chance, falling } =
        Mix::draw(placer.world, tuning, place.level, place.draws());
    let run_length = tuning.run_length.at(level);

    let mut builder = Builder::new(placer, place, exit_x);
    let (spawns, mut layer, mut spawn) = (draws.named("spawn"), Layer::Front, 0);
    while !builder.is_finished() {
        spawn += 1;
        let draws = spawns.at(spawn.into());
        let method = Method::ALL[draws.named("method").weighted(weights).unwrap_or(0)];
        if placer.world.layers == 2 && draws.named("swap").chance(swap_chance) {
            layer = layer.other();
        }
        let (kind, rows, has_twin) = match method {
            Method::Single | Method::Piece => (PlatformKind::Static, 1, false),
            Method::Pair => (PlatformKind::Static, 1, true),
            Method::Run => {
                (PlatformKind::Static, draws.named("length").integer(run_length.clone()), false)
            }
            Method::Falling => (PlatformKind::Falling, 1, draws.named("fork").chance(fork_chance)),
            Method::Moving => (PlatformKind::Moving, 1, draws.named("fork").chance(fork_chance)),
        };
        let falling = (kind == PlatformKind::Falling).then_some(falling);
        for row in 0..rows as u64 {
            let unplaced =
                ExactPlatform { layer, kind, spawn, method, falling, ..builder.platforms[0] };
            builder.add_row(unplaced, has_twin, draws.at(row));
        }
    }
    builder.widen_top_corridor(Span { middle: exit_x, half: placer.reach.stop_error });
    (builder.platforms, builder.rows)
}

impl Share {
    #[inline(always)]
    fn of(self, length: Length) -> Length {
        length * self.0 / self.1
    }
}

impl<'a> Builder<'a> {
    /// Starts with the entry.
    fn new(placer: &'a Placer<'a>, place: Place, exit_x: Length) -> Self {
        let Placer { world, reach, tuning } = placer;
        let (level, draws) = (place.level, place.draws());
        let thickness = tuning.platform_height.draw(level, draws.named("thickness")).length();
        let lowest_gap = reach.lowest_gap.max(thickness).cells();
        let gap_at =
            |share: i64| lowest_gap + (reach.highest_gap.cells() - lowest_gap) * share / MILLION;
        let (low_share, high_share) = tuning.gap.at(level).into_inner();
        let least_height = tuning.level_height.draw(level, draws.named("height"));
        let likely_rows = (least_height.0 / gap_at(low_share.midpoint(high_share)).0) as usize + 6;
        let mut builder = Self {
            world,
            reach,
            exit_x,
            least_height: least_height.length(),
            headings: draws.named("heading"),
            gap: CellRange { low: gap_at(low_share), high: gap_at(high_share) },
            sideways: tuning.sideways.at(level),
            width: tuning.platform_width.at(level),
            travel: tuning.patrol.travel.at(level),
            speed: tuning.patrol.speed.at(level),
            platforms: Vec::with_capacity(likely_rows * 3 / 2),
            rows: Vec::with_capacity(likely_rows),
            descents: Vec::with_capacity(likely_rows * 3 / 2),
            descents_passed: 0,
        };
        let x = placer.join_x(place.seed, level);
        let half_width = builder.half_width(draws.named("entry")).min(x).min(world.width - x);
        let entry = ExactPlatform::plain(x, Length::ZERO, half_width, thickness);
        builder.platforms.push(entry);
        builder.rows.push(Row::of(&entry, world));
        builder
    }

    fn top(&self) -> &Row {
        &self.rows[self.rows.len() - 1]
    }

    fn is_finished(&self) -> bool {
        let top = self.top();
        self.rise_left(top.y) <= Length::ZERO && self.is_on_course(top.middles, top.y)
    }

    /// How much higher than `y` the top row has to be. The exit is one highest gap above that row.
    fn rise_left(&self, y: Length) -> Length {
        self.least_height - self.reach.highest_gap - y
    }

    /// Whether the exit is near enough for the height that is left: one hop away, at the top.
    #[inline]
    fn is_on_course(&self, middles: Span, y: Length) -> bool {
        let farthest = self.world.apart(middles.middle, self.exit_x) + middles.half;
        farthest <= self.reach.at_highest_gap + self.reach.gain_over(self.rise_left(y))
    }

    fn half_width(&self, draws: Draws) -> Length {
        self.width.draw(draws).length() / 2
    }

    fn add_row(&mut self, mut platform: ExactPlatform, has_twin: bool, draws: Draws) {
        let from = *self.top();
        platform.y = from.y + self.gap.draw(draws.named("gap")).length();
        let unpassed = self.descents[self.descents_passed..].iter();
        self.descents_passed += unpassed.filter(|descent| descent.ceiling < platform.y).count();
        platform.half_width = self.half_width(draws.named("width"));
        let middles = self.find_place(&from, &mut platform, draws);
        let mut row = self.push(platform, middles, draws);
        if has_twin {
            let layer =
                if self.world.layers == 2 { platform.layer.other() } else { platform.layer };
            let (twin, draws) = (ExactPlatform { layer, ..platform }, draws.named("twin"));
            if let Some(beside) = self.find_twin_place(&from, &twin, middles, draws) {
                row.add_twin(&self.push(twin, beside, draws));
            } else if let Some(alone @ ExactPlatform { method: Method::Pair, .. }) =
                self.platforms.last_mut()
            {
                alone.method = Method::Single;
            }
        }
        self.rows.push(row);
    }

    /// Finds where a row's first platform goes. It may raise the platform, or trim it to fit.
    fn find_place(&self, from: &Row, platform: &mut ExactPlatform, draws: Draws) -> Span {
        // A pair's second platform can then always go right behind the first.
        let layers =
            if platform.method == Method::Pair { BOTH_LAYERS } else { layer_bit(platform.layer) };
        let wanted_sweep = match platform.kind {
            PlatformKind::Moving => (self.travel.draw(draws.named("travel")) / 2).length(),
            _ => Length::ZERO,
        };
        let leg = self.rows.len() as u64 / ROWS_PER_HEADING;
        let heading = 2 * self.headings.at(leg).below(2) as i64 - 1;
        loop {
            let is_closing = self.rise_left(platform.y) <= Length::ZERO;
            let room = self.reach.sideways(platform.y - from.y) - from.middles.half;
            let most =
                if is_closing { CLOSING_SWEEP_OF_ROOM.of(room) } else { SWEEP_OF_ROOM.of(room) };
            let sweep =
                wanted_sweep.min(most).min(PLATFORM_SWEEP.of(self.reach.at_highest_gap)).on_grid();
            let longest_step = room - sweep;
            let (start, margin) = (from.middles.middle, self.edge_margin(platform) + sweep);
            let inside = |x: Length| x.max(margin).min(self.world.width - margin);

            for attempt in 0..TRIES {
                let draw = draws.named("x").at(attempt);
                let share = draw.integer(self.sideways.clone());
                let step =
                    (longest_step.min(self.world.width / 2).cells() * share / MILLION).length();
                let side = if draw.bits() & 3 == 0 { -heading } else { heading };
                let middles =
                    Span { middle: inside(self.world.wrap(start + side * step)), half: sweep };
                // A step that the world's edge cuts to less than half is not the one that was drawn.
                let moved = self.world.apart(middles.middle, start);
                if step <= 2 * moved
                    && moved <= longest_step
                    && self.suits(platform, middles, layers)
                {
                    return middles;
                }
            }

            // No random place suits, so step as far towards the exit as is safe, and never round the edge.
            let goal = if is_closing || 2 * margin > self.world.width {
                self.exit_x
            } else {
                inside(self.exit_x)
            };
            let middle = goal.max(start - longest_step).min(start + longest_step);
            let to_edge = middle.min(self.world.width - middle);
            let half =
                sweep.min((to_edge - self.edge_margin(platform)).on_grid()).max(Length::ZERO);
            if self.is_clear(platform, Span { middle, half }, layers) {
                platform.half_width = platform.half_width.min(to_edge);
                return Span { middle, half };
            }
            // Nothing comes down from above this, so the next round cannot fail.
            platform.y = self.descents[self.descents.len() - 1].ceiling.on_grid() + Length::CELL;
        }
    }

    /// Finds where a row's second platform goes, if anywhere. `first` is where the first one went.
    fn find_twin_place(
        &self,
        from: &Row,
        twin: &ExactPlatform,
        first: Span,
        draws: Draws,
    ) -> Option<Span> {
        let (world, reach) = (self.world, self.reach);
        let farthest = 2 * (ROW_SPREAD.of(reach.at_highest_gap) - first.half);
        let nearest = match world.layers {
            2 => (2 * twin.half_width + world.player_half_width).min(farthest),
            // They keep a gap, and neither catches a player who aims for the other.
            _ => {
                2 * first.half
                    + twin.half_width
                    + world.player_half_width
                    + twin.half_width.max(reach.stop_error)
                    + Length::CELL
            }
        };
        let longest_step = reach.sideways(twin.y - from.y) - from.middles.half - first.half;
        // The two are an even number of cells apart, which keeps the row's middle on the grid.
        // If no even number fits, the range is reversed, and gives its low end.
        let half_apart =
            CellRange { low: nearest.cells() / 2 + Cells(1), high: farthest.cells() / 2 };
        let beside = (0..TRIES).filter(|_| nearest <= farthest).find_map(|attempt| {
            // Each distance is tried on both sides.
            let draw = draws.named("x").at(attempt / 2);
            let apart = 2 * half_apart.draw(draw).length();
            let middle =
                first.middle + if (draw.bits() ^ attempt) & 1 == 0 { apart } else { -apart };
            let middles = Span { middle, ..first };
            let fits = world.apart(middle, from.middles.middle) <= longest_step
                && (world.layers == 2 || world.apart(middle, first.middle) >= nearest);
            (fits && self.suits(twin, middles, layer_bit(twin.layer))).then_some(middles)
        });
        beside.or((world.layers == 2 && twin.method == Method::Pair).then_some(first))
    }

    /// How far from the world's edge a platform's middle must stay, for it and for a player on it.
    #[inline]
    fn edge_margin(&self, platform: &ExactPlatform) -> Length {
        match self.world.edges {
            Edges::Wrap => platform.half_width,
            Edges::Walls => platform.half_width.max(self.world.player_half_width),
        }
    }

    #[inline]
    fn suits(&self, platform: &ExactPlatform, middles: Span, layers: u8) -> bool {
        middles.middle.min(self.world.width - middles.middle)
            >= self.edge_margin(platform) + middles.half
            && self.is_on_course(middles, platform.y)
            && self.is_clear(platform, middles, layers)
    }

    /// Whether a platform on these layers is out of every descent.
    #[inline]
    fn is_clear(&self, platform: &ExactPlatform, middles: Span, layers: u8) -> bool {
        let catches_within = middles.half + platform.half_width + self.world.player_half_width;
        // `&` in place of `&&` spares branches that go either way at random.
        self.descents[self.descents_passed..].iter().fold(true, |clear, descent| {
            let is_near = self.world.apart(middles.middle, descent.span.middle)
                <= catches_within + descent.span.half;
            let is_level = (descent.floor < platform.y) & (platform.y <= descent.ceiling);
            clear & !(is_near & is_level & (descent.layers & layers != 0))
        })
    }

    /// Adds a platform above the top row, keeps the way to it free, and gives a row of it alone.
    fn push(&mut self, mut platform: ExactPlatform, middles: Span, draws: Draws) -> Row {
        let (world, reach, from) = (self.world, self.reach, *self.top());
        platform.motion = match platform.kind {
            PlatformKind::Moving => {
                let speed = self.speed.draw(draws.named("speed"));
                patrol(world, middles.middle, middles.half, speed, draws.named("phase"))
            }
            _ => ExactMotion::still(middles.middle),
        };
        self.platforms.push(platform);
        self.widen_top_corridor(Span { half: middles.half + reach.stop_error, ..middles });

        // A descent matters only if the next row can be low enough to lie in it.
        let ceiling = from.y + world.jump_height;
        if ceiling >= platform.y + self.gap.low.length() {
            // It runs from where the slowest player is at the top of the jump to where any stops.
            let start =
                from.middles.middle - world.wrap_offset(middles.middle - from.middles.middle);
            let behind = from.middles.half - reach.covered_by_apex;
            let left = (middles.middle - middles.half).min(start - behind) - reach.stop_error;
            let right = (middles.middle + middles.half).max(start + behind) + reach.stop_error;
            let layers = layer_bit(platform.layer) | if reach.swaps_late { from.layers } else { 0 };
            let span = Span::between(left, right);
            self.descents.push(Descent { span, floor: platform.y, ceiling, layers });
        }
        Row::of(&platform, world)
    }

    /// Makes the top row's corridor take in the way to a target.
    fn widen_top_corridor(&mut self, mut target: Span) {
        let top = self.rows.len() - 1;
        let row = &mut self.rows[top];
        target.middle += self.world.wrap_offset(target.middle - row.middles.middle);
        row.corridor = row.corridor.union(target);
    }
}
