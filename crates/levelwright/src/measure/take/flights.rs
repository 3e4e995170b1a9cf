//! Finding where the ground is, and each flight from it.

use super::ticks::{Source, Take, Tick};
use crate::Result;
use crate::measure::numbers::{extent, median, quantile};
use crate::measure::trace::refusal_at;
use crate::tower::Footing;

/// No jump hangs at one height for this long, and no bounce waits for it.
const STANDING_SECONDS: f64 = 0.4;
/// Fewer rows show no curve, and the rules allow no longer jump.
const FLIGHT_ROWS: std::ops::RangeInclusive<usize> = 3..=5_000;

/// One whole jump or bounce.
#[derive(Clone, Debug)]
pub(crate) struct Flight<'a> {
    pub source: Source<'a>,
    /// Which take it is in, and the last tick there before it leaves the ground.
    pub take_off: (usize, usize),
    /// The ticks since take-off and the height, for each row in the air.
    pub points: Vec<(f64, f64)>,
    /// Whether those rows are of ticks that vary in length.
    pub step_varies: bool,
    /// For how many ticks the button stays down.
    pub held_for: f64,
    /// For how many ticks the button is down before the player leaves the ground.
    pub crouch: usize,
    /// How far below the ground it starts, in a game that bounces from wherever a tick ended.
    pub sunk: f64,
    /// The running speed at take-off as a share of the top speed, once that is known.
    pub running: f64,
}

impl<'a> Flight<'a> {
    /// `ticks` go from the ground to the ground. A second jump in the air spoils a flight.
    fn new(take: &Take<'a>, take_off: (usize, usize), landing: usize) -> Option<Self> {
        let ticks = &take.ticks[take_off.1..=landing];
        let (start, air) = (&ticks[0], &ticks[1..ticks.len() - 1]);
        let seen = air.iter().filter(|tick| tick.is_seen);
        let released = ticks.windows(2).find(|pair| !pair[1].held);
        let before = take.ticks[..=take_off.1].iter().rev();
        let flight = Self {
            source: take.source(&ticks[1]),
            take_off,
            points: seen.map(|tick| (tick.at - start.at, tick.y - start.y)).collect(),
            step_varies: air.iter().any(|tick| tick.length != 1.0),
            held_for: released.map_or(f64::INFINITY, |pair| pair[0].at - start.at),
            crouch: before.take_while(|tick| tick.held && tick.footing == Footing::Ground).count(),
            sunk: 0.0,
            running: 0.0,
        };
        let is_whole = !ticks[1..].iter().any(|tick| tick.follows_pause);
        let is_single = valleys(ticks, 0.05 * flight.top().1).len() <= 2;
        (is_whole && is_single && FLIGHT_ROWS.contains(&flight.points.len())).then_some(flight)
    }

    /// The last of its highest points.
    pub fn top(&self) -> (f64, f64) {
        self.points.iter().copied().max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or_default()
    }

    /// Letting go can itself end the rise, so the button must still be down once the fall starts.
    pub fn is_fully_held(&self) -> bool {
        self.held_for > self.top().0
    }
}

/// About how high the player gets, leaving out any drop that the take starts with.
pub(super) fn rough_height(take: &Take) -> f64 {
    let (low, high) = extent(take.ticks.iter().map(|tick| tick.y));
    let landed = take.ticks.iter().map(|tick| tick.y).skip_while(|y| y - low > 0.05 * (high - low));
    (extent(landed).1 - low).max(0.0)
}

/// The flights of a game with a jump button. Also sets each tick's footing.
pub(super) fn jumps<'a>(
    take: &mut Take<'a>,
    number: usize,
    height: f64,
    rate: f64,
) -> Result<Vec<Flight<'a>>> {
    let is_level = |a: &Tick, b: &Tick| (a.y - b.y).abs() * rate <= 0.02 * height;
    let still =
        || take.ticks.windows(2).filter(|pair| is_level(&pair[0], &pair[1])).map(|pair| pair[1].y);
    let ground = match still().next() {
        Some(_) => median(still()),
        None => extent(take.ticks.iter().map(|tick| tick.y)).0,
    };
    // A physics engine leaves a standing body trembling a little.
    let tremble = 3.0 * quantile(still().map(|y| (y - ground).abs()), 0.6) + 1e-5 * height;
    let clear = (0.03 * height).max(tremble);
    let is_ledge = |ticks: &&[Tick]| {
        (ticks[0].y - ground).abs() > clear
            && duration(ticks) > STANDING_SECONDS * rate
            && ticks[0].at > 1.0
    };
    if let Some(ledge) = take.ticks.chunk_by(is_level).find(is_ledge) {
        let problem = "the player stands at another height than elsewhere; record on flat ground";
        return Err(refusal_at(take.name, ledge[0].line, problem));
    }
    take.ticks
        .iter_mut()
        .for_each(|tick| (tick.y, tick.footing) = (tick.y - ground, Footing::Ground));
    place_unseen_take_offs(&mut take.ticks, tremble);

    let (mut flights, mut landing, last) = (Vec::new(), 0, take.ticks.len() - 1);
    while let Some(aloft) = (landing..last).find(|&index| take.ticks[index].y > clear) {
        let y = |index: usize| take.ticks[index].y;
        let is_down = |index: usize, further: usize| {
            y(index) <= tremble || (y(index) <= clear && y(further) > y(index))
        };
        let start = (landing..aloft).rfind(|&index| is_down(index, index.saturating_sub(1)));
        let end = (aloft + 1..=last).find(|&index| is_down(index, last.min(index + 1)));
        landing = end.unwrap_or(last);
        let first = start.map_or(aloft, |start| start + 1).min(landing);
        take.ticks[first..=landing].iter_mut().for_each(|tick| tick.footing = Footing::Air);
        flights.extend(
            start.zip(end).and_then(|(start, end)| Flight::new(take, (number, start), end)),
        );
    }
    Ok(flights)
}

/// Where rows are missing at a take-off, the speed just after it says in which tick it was.
fn place_unseen_take_offs(ticks: &mut [Tick], tremble: f64) {
    let mut last_seen = 0;
    for index in 1..ticks.len().saturating_sub(1) {
        if !ticks[index].is_seen {
            continue;
        }
        let (y, speed) = (ticks[index].y, ticks[index + 1].y - ticks[index].y);
        if ticks[last_seen].y <= tremble && y > tremble && speed > 0.0 {
            for (back, tick) in ticks[last_seen + 1..index].iter_mut().rev().enumerate() {
                let y = y - (back + 1) as f64 * speed;
                tick.y = if y > speed / 2.0 { y } else { 0.0 };
            }
        }
        last_seen = index;
    }
}

/// The flights of a game in which every landing is a take-off.
pub(super) fn bounces<'a>(take: &Take<'a>, number: usize, rate: f64) -> Result<Vec<Flight<'a>>> {
    let (ticks, height) = (&take.ticks, rough_height(take));
    let lows = valleys(ticks, 0.3 * height);
    // Beside a missing row, or at either end, the lowest row may not be the one that touches.
    let is_touch = |low: usize| {
        let around = ticks.get(low.wrapping_sub(1)..low + 2);
        around.is_some_and(|it| {
            it.iter().all(|tick| tick.is_seen) && !it[1].follows_pause && !it[2].follows_pause
        })
    };
    let touches = || lows.iter().copied().filter(|&low| is_touch(low));
    let ground = extent(touches().map(|low| ticks[low].y)).1;
    let fastest =
        extent(ticks.windows(2).filter(|it| !it[1].follows_pause).map(|it| it[0].y - it[1].y)).1;
    if let Some(low) = touches().find(|&low| ground - ticks[low].y > 1.5 * fastest) {
        let problem = "the player bounces lower down than elsewhere; record on flat ground, with a `y` that does not scroll";
        return Err(refusal_at(take.name, ticks[low].line, problem));
    }
    let (mut flights, mut waits) = (Vec::new(), Vec::new());
    for pair in lows.windows(2) {
        let is_down = |tick: &&Tick| tick.y <= ticks[pair[1]].y + 1e-5 * height;
        let landing =
            pair[1] + 1 - ticks[pair[0] + 1..=pair[1]].iter().rev().take_while(is_down).count();
        waits.push(duration(&ticks[landing..=pair[1]]));
        if is_touch(pair[0]) || (ticks[pair[0]].y - ground).abs() <= 1e-5 * height {
            let sunk = (ground - ticks[pair[0]].y).max(0.0);
            let flight = Flight::new(take, (number, pair[0]), landing);
            flights.extend(flight.map(|it| Flight { held_for: f64::INFINITY, sunk, ..it }));
        }
    }
    match flights.first().filter(|_| median(waits) > STANDING_SECONDS * rate) {
        Some(flight) => {
            let problem = "the player stands and then jumps, but `jump` is never pressed; write 1 there while the button is down";
            Err(refusal_at(take.name, flight.source.line, problem))
        }
        None => Ok(flights),
    }
}

/// The last lowest tick of each dip that is deeper than `depth`.
fn valleys(ticks: &[Tick], depth: f64) -> Vec<usize> {
    let (mut lows, mut extreme, mut is_falling) = (Vec::new(), 0, true);
    for (index, tick) in ticks.iter().enumerate() {
        let back = (tick.y - ticks[extreme].y) * if is_falling { 1.0 } else { -1.0 };
        if back > depth {
            lows.extend(is_falling.then_some(extreme));
            (extreme, is_falling) = (index, !is_falling);
        } else if back <= 0.0 {
            extreme = index;
        }
    }
    lows.extend(is_falling.then_some(extreme));
    lows
}

fn duration(ticks: &[Tick]) -> f64 {
    ticks[ticks.len() - 1].at - ticks[0].at
}
