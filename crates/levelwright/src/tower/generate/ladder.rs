//! Places a level's platforms, rung by rung.

use std::ops::RangeInclusive;

use super::rung::{BOTH, Rung, Span, bit};
use super::{Reach, join_x, on_grid, patrol};
use crate::tower::frame::{Frame, GRAIN};
use crate::tower::layout::{Ledge, Path};
use crate::tower::tuning::WHOLE;
use crate::tower::{Edges, Falling, Layer, Method, PlatformKind, TowerGame};
use crate::{Dial, Draws, Place};

/// Random places tried for a platform before it is raised or steered to the exit.
const TRIES: u64 = 6;
/// Three steps in four go the same way for this many rungs, so that a route crosses the world.
const HEADING_RUNGS: u64 = 5;

/// Where a hop comes down. A platform there would catch the player before the one they aim for.
struct Descent {
    span: Span,
    floor: i64,
    ceiling: i64,
    layers: u8,
}

struct Ladder<'a> {
    frame: &'a Frame,
    reach: &'a Reach,
    exit_x: i64,
    least_height: i64,
    headings: Draws,
    gap: RangeInclusive<i64>,
    sideways: RangeInclusive<i64>,
    width: RangeInclusive<i64>,
    thickness: i64,
    travel: RangeInclusive<i64>,
    speed: RangeInclusive<i64>,
    ledges: Vec<Ledge>,
    rungs: Vec<Rung>,
    /// By their ceilings, from the lowest up.
    descents: Vec<Descent>,
    /// How many of them lie wholly below the rung that is being placed.
    passed: usize,
}

pub(super) fn build(
    game: &TowerGame,
    place: Place,
    exit_x: i64,
    falling: Falling,
) -> (Vec<Ledge>, Vec<Rung>) {
    let (tuning, level, draws) = (&game.tuning, place.level, place.draws());
    let once = |dial: &Dial, draws| dial.draw(level, draws);
    let weight =
        |index: usize| once(&tuning.weights[index], draws.named("weight").at(index as u64));
    let weights: [u64; 5] = std::array::from_fn(|index| weight(index).cast_unsigned());
    let swap_chance = once(&tuning.swap_chance, draws.named("swap chance"));
    let fork_chance = once(&tuning.fork_chance, draws.named("fork chance"));
    let run_length = tuning.run_length.at(level);

    let mut ladder = Ladder::new(game, place, exit_x);
    let (spawns, mut layer, mut spawn) = (draws.named("spawn"), Layer::Front, 0);
    while !ladder.is_finished() {
        spawn += 1;
        let draws = spawns.at(spawn.into());
        let method = Method::ALL[draws.named("method").weighted(weights).unwrap_or(0)];
        if game.frame.layers == 2 && draws.named("swap").chance(swap_chance) {
            layer = layer.other();
        }
        let (kind, rungs, twin) = match method {
            Method::Single => (PlatformKind::Static, 1, false),
            Method::Pair => (PlatformKind::Static, 1, true),
            Method::Run => {
                (PlatformKind::Static, draws.named("length").integer(run_length.clone()), false)
            }
            Method::Falling => (PlatformKind::Falling, 1, draws.named("fork").chance(fork_chance)),
            Method::Moving => (PlatformKind::Moving, 1, draws.named("fork").chance(fork_chance)),
        };
        for rung in 0..rungs as u64 {
            let blank = Ledge {
                layer,
                kind,
                spawn,
                method,
                height: ladder.thickness,
                falling: (kind == PlatformKind::Falling).then_some(falling),
                ..ladder.ledges[0]
            };
            ladder.add_rung(blank, twin, draws.at(rung));
        }
    }
    let last = ladder.rungs.len() - 1;
    ladder.widen_corridor(last, Span { middle: exit_x, half: game.reach.tolerance });
    (ladder.ledges, ladder.rungs)
}

impl<'a> Ladder<'a> {
    fn new(game: &'a TowerGame, place: Place, exit_x: i64) -> Self {
        let TowerGame { frame, reach, tuning, .. } = game;
        let (level, draws) = (place.level, place.draws());
        let thickness = tuning.platform_height.draw(level, draws.named("thickness")) * GRAIN;
        let lowest_gap = reach.lowest_gap.max(thickness) / GRAIN;
        let gap_at = |share| lowest_gap + (reach.highest_gap / GRAIN - lowest_gap) * share / WHOLE;
        let (low_share, high_share) = tuning.gap.at(level).into_inner();
        let least_height = tuning.level_height.draw(level, draws.named("height")) * GRAIN;
        let expected = (least_height / GRAIN / gap_at(low_share.midpoint(high_share))) as usize + 6;
        let mut ladder = Self {
            frame,
            reach,
            exit_x,
            least_height,
            headings: draws.named("heading"),
            gap: gap_at(low_share)..=gap_at(high_share),
            sideways: tuning.sideways.at(level),
            width: tuning.platform_width.at(level),
            thickness,
            travel: tuning.patrol.travel.at(level),
            speed: tuning.patrol.speed.at(level),
            ledges: Vec::with_capacity(expected * 3 / 2),
            rungs: Vec::with_capacity(expected),
            descents: Vec::with_capacity(expected * 3 / 2),
            passed: 0,
        };
        let x = join_x(game, place.seed, level);
        let entry = Ledge {
            path: Path::still(x),
            y: 0,
            half_width: ladder.half_width(draws.named("entry")).min(x).min(frame.width - x),
            height: thickness,
            layer: Layer::Front,
            kind: PlatformKind::Static,
            spawn: 0,
            method: Method::Single,
            falling: None,
        };
        ladder.ledges.push(entry);
        ladder.rungs.push(Rung::of(&entry, frame));
        ladder
    }

    fn top(&self) -> &Rung {
        &self.rungs[self.rungs.len() - 1]
    }

    fn is_finished(&self) -> bool {
        let top = self.top();
        self.rise_left(top.y) <= 0 && self.is_on_course(top.middles, top.y)
    }

    /// How much more the top rung has to rise.
    fn rise_left(&self, y: i64) -> i64 {
        self.least_height - self.reach.highest_gap - y
    }

    /// Whether the exit is near enough for the height that is left: one hop away, at the top.
    #[inline]
    fn is_on_course(&self, middles: Span, y: i64) -> bool {
        let allowance = (self.rise_left(y).max(0) >> 16) * self.reach.drift;
        self.frame.apart(middles.middle, self.exit_x) + middles.half <= self.reach.least + allowance
    }

    fn half_width(&self, draws: Draws) -> i64 {
        draws.integer(self.width.clone()) * GRAIN / 2
    }

    fn add_rung(&mut self, mut ledge: Ledge, twin: bool, draws: Draws) {
        let from = *self.top();
        ledge.y = from.y + draws.named("gap").integer(self.gap.clone()) * GRAIN;
        self.passed +=
            self.descents[self.passed..].iter().filter(|descent| descent.ceiling < ledge.y).count();
        ledge.half_width = self.half_width(draws.named("width"));
        let middles = self.place(&from, &mut ledge, draws);
        self.push(ledge, middles, draws);
        let mut rung = Rung::of(&self.ledges[self.ledges.len() - 1], self.frame);

        if twin {
            let layer = if self.frame.layers == 2 { ledge.layer.other() } else { ledge.layer };
            let (other, draws) = (Ledge { layer, ..ledge }, draws.named("twin"));
            if let Some(beside) = self.place_twin(&from, &other, middles, draws) {
                self.push(other, beside, draws);
                rung.join(&Rung::of(&self.ledges[self.ledges.len() - 1], self.frame));
            } else if let Some(alone @ Ledge { method: Method::Pair, .. }) = self.ledges.last_mut()
            {
                alone.method = Method::Single;
            }
        }
        self.rungs.push(rung);
    }

    /// Finds where a rung's first platform goes. It may raise the platform, or trim it to fit.
    fn place(&self, from: &Rung, ledge: &mut Ledge, draws: Draws) -> Span {
        // A pair's second platform can then always go right behind the first.
        let layers = if ledge.method == Method::Pair { BOTH } else { bit(ledge.layer) };
        let travel = match ledge.kind {
            PlatformKind::Moving => draws.named("travel").integer(self.travel.clone()) / 2 * GRAIN,
            _ => 0,
        };
        let stretch = self.rungs.len() as u64 / HEADING_RUNGS;
        let heading = 2 * self.headings.at(stretch).below(2) as i64 - 1;
        loop {
            let is_closing = self.rise_left(ledge.y) <= 0;
            let room = self.reach.sideways(ledge.y - from.y) - from.middles.half;
            // Near the top a sweep leaves room to gain on the exit, or the level might never end.
            let most = if is_closing { room / 3 } else { room * 3 / 4 };
            let sweep = on_grid(travel.min(most).min(self.reach.least * 11 / 20));
            let leeway = room - sweep;

            let (start, extent) = (from.middles.middle, self.extent(ledge) + sweep);
            let inside = |x: i64| x.max(extent).min(self.frame.width - extent);
            for attempt in 0..TRIES {
                let draw = draws.named("x").at(attempt);
                let share = draw.integer(self.sideways.clone());
                let step = leeway.min(self.frame.width / 2) / GRAIN * share / WHOLE * GRAIN;
                let side = if draw.bits() & 3 == 0 { -heading } else { heading };
                let middles =
                    Span { middle: inside(self.frame.wrap(start + side * step)), half: sweep };
                let moved = self.frame.apart(middles.middle, start);
                if step <= 2 * moved && moved <= leeway && self.suits(ledge, middles, layers) {
                    return middles;
                }
            }

            let goal = if is_closing || 2 * extent > self.frame.width {
                self.exit_x
            } else {
                inside(self.exit_x)
            };
            let middle = goal.max(start - leeway).min(start + leeway);
            let to_edge = middle.min(self.frame.width - middle);
            let middles =
                Span { middle, half: sweep.min(on_grid(to_edge - self.extent(ledge))).max(0) };
            if self.is_clear(ledge, middles, layers) {
                ledge.half_width = ledge.half_width.min(to_edge);
                return middles;
            }
            // Nothing comes down from above this, so the next round cannot fail.
            ledge.y = on_grid(self.descents[self.descents.len() - 1].ceiling) + GRAIN;
        }
    }

    fn place_twin(&self, from: &Rung, twin: &Ledge, first: Span, draws: Draws) -> Option<Span> {
        let (frame, reach) = (self.frame, self.reach);
        // The next rung has to be in reach of both.
        let farthest = 2 * (reach.least * 7 / 10 - first.half);
        let nearest = match frame.layers {
            2 => (2 * twin.half_width + frame.player_half).min(farthest),
            // They keep a gap, and neither catches a player who aims for the other.
            _ => {
                2 * first.half
                    + twin.half_width
                    + frame.player_half
                    + twin.half_width.max(reach.tolerance)
                    + GRAIN
            }
        };
        let room = reach.sideways(twin.y - from.y) - from.middles.half - first.half;
        let beside = (0..TRIES).filter(|_| nearest <= farthest).find_map(|attempt| {
            let draw = draws.named("x").at(attempt / 2);
            // An even number of grains keeps the rung's middle on the grid.
            let step = draw.integer(nearest / GRAIN / 2 + 1..=farthest / GRAIN / 2) * 2 * GRAIN;
            let middle = first.middle + if (draw.bits() ^ attempt) & 1 == 0 { step } else { -step };
            let middles = Span { middle, ..first };
            let fits = frame.apart(middle, from.middles.middle) <= room
                && (frame.layers == 2 || frame.apart(middle, first.middle) >= nearest);
            (fits && self.suits(twin, middles, bit(twin.layer))).then_some(middles)
        });
        beside.or((frame.layers == 2 && twin.method == Method::Pair).then_some(first))
    }

    /// How far from a side a platform's middle must stay, for it and for a player on it.
    #[inline]
    fn extent(&self, ledge: &Ledge) -> i64 {
        match self.frame.edges {
            Edges::Wrap => ledge.half_width,
            Edges::Walls => ledge.half_width.max(self.frame.player_half),
        }
    }

    #[inline]
    fn suits(&self, ledge: &Ledge, middles: Span, layers: u8) -> bool {
        middles.middle.min(self.frame.width - middles.middle) >= self.extent(ledge) + middles.half
            && self.is_on_course(middles, ledge.y)
            && self.is_clear(ledge, middles, layers)
    }

    #[inline]
    fn is_clear(&self, ledge: &Ledge, middles: Span, layers: u8) -> bool {
        let catches = middles.half + ledge.half_width + self.frame.player_half;
        // `&` in place of `&&` spares branches that go either way at random.
        self.descents[self.passed..].iter().fold(true, |clear, descent| {
            let is_near = self.frame.apart(middles.middle, descent.span.middle)
                <= catches + descent.span.half;
            let is_level = (descent.floor < ledge.y) & (ledge.y <= descent.ceiling);
            clear & !(is_near & is_level & (descent.layers & layers != 0))
        })
    }

    /// Adds a platform above the top rung, and keeps the way to it free.
    fn push(&mut self, mut ledge: Ledge, middles: Span, draws: Draws) {
        let (frame, reach, from) = (self.frame, self.reach, *self.top());
        ledge.path = match ledge.kind {
            PlatformKind::Moving => {
                let speed = draws.named("speed").integer(self.speed.clone());
                patrol(frame, middles.middle, middles.half, speed, draws.named("phase"))
            }
            _ => Path::still(middles.middle),
        };
        self.ledges.push(ledge);
        self.widen_corridor(
            self.rungs.len() - 1,
            Span { half: middles.half + reach.tolerance, ..middles },
        );

        let ceiling = from.y + frame.jump_height;
        if ceiling >= ledge.y + self.gap.start() * GRAIN {
            let start = from.middles.middle - frame.lap(middles.middle - from.middles.middle);
            let lag = from.middles.half - reach.by_apex;
            let left = (middles.middle - middles.half).min(start - lag) - reach.tolerance;
            let right = (middles.middle + middles.half).max(start + lag) + reach.tolerance;
            let layers = bit(ledge.layer) | if reach.swaps_late { from.layers } else { 0 };
            self.descents.push(Descent {
                span: Span::between(left, right),
                floor: ledge.y,
                ceiling,
                layers,
            });
        }
    }

    fn widen_corridor(&mut self, rung: usize, mut target: Span) {
        let rung = &mut self.rungs[rung];
        target.middle += self.frame.lap(target.middle - rung.middles.middle);
        rung.corridor = rung.corridor.union(target);
    }
}
