//! All the traces of one game, and what they have in common.

use super::clock::Clock;
use super::flights::{self, Flight};
use super::ticks::Take;
use super::{grid, sideways, up};
use crate::Result;
use crate::measure::numbers::to_digits;
use crate::measure::trace::{Row, Trace, refusal, refusal_at};
use crate::tower::{FULL_TILT, Jump, Steering};

/// Fewer rows than this cannot hold any move.
const FEWEST_ROWS: usize = 8;

pub(crate) struct Session<'a> {
    /// Ticks in a second.
    pub rate: f64,
    /// Whether the physics follows the length of each frame.
    pub step_varies: bool,
    pub jump: Jump,
    pub steering: Steering,
    /// The grid that positions are rounded to, or 0.
    pub resolution: f64,
    pub takes: Vec<Take<'a>>,
    pub flights: Vec<Flight<'a>>,
}

impl<'a> Session<'a> {
    pub fn new(traces: &'a [Trace]) -> Result<Self> {
        if traces.iter().map(Trace::row_count).sum::<usize>() > Trace::MAX_ROWS {
            return Err(refusal(format!(
                "the traces together are over the limit of {} rows; half a minute is enough",
                Trace::MAX_ROWS
            )));
        }
        let timed = traces.iter().map(Timed::new).collect::<Result<Vec<_>>>()?;
        let rate = shared_rate(&timed)?;
        let mut takes = Vec::new();
        for Timed { name, rows, clock, .. } in &timed {
            let mut take = Take::new(name, rows, clock, rate);
            sideways::face_right(&mut take);
            sideways::refuse_walls(&take, rate)?;
            up::face_up(&mut take, rate);
            takes.push(take);
        }
        let ticks = || takes.iter().flat_map(|take| &take.ticks);
        let is_analogue = ticks().any(|tick| tick.tilt % FULL_TILT != 0);
        let height = takes.iter().map(flights::rough_height).fold(0.0, f64::max);
        // A player who never leaves the ground is not bouncing.
        let jump =
            if ticks().any(|it| it.held) || height == 0.0 { Jump::Button } else { Jump::Bounce };
        let mut all_flights = Vec::new();
        for (number, take) in takes.iter_mut().enumerate() {
            all_flights.extend(match jump {
                Jump::Button => flights::jumps(take, number, height, rate)?,
                Jump::Bounce => flights::bounces(take, number, rate)?,
            });
        }
        Ok(Self {
            rate,
            step_varies: timed.iter().any(|it| it.clock.varies),
            jump,
            steering: if is_analogue { Steering::Analogue } else { Steering::Keys },
            resolution: resolution(&timed),
            takes,
            flights: all_flights,
        })
    }
}

/// A trace whose clock is known.
struct Timed<'a> {
    name: &'a str,
    rows: Vec<Row>,
    clock: Clock,
    resolution: f64,
}

impl<'a> Timed<'a> {
    fn new(trace: &'a Trace) -> Result<Self> {
        let (name, mut rows) = (&*trace.name, grid::without_repeats(&trace.rows));
        if rows.len() < FEWEST_ROWS {
            return Err(refusal(format!(
                "{name} has {} rows of data; record some seconds of play, with a row for each tick",
                rows.len()
            )));
        }
        let resolution = grid::resolution(&rows);
        if let Some(line) = grid::first_stutter(&rows, resolution) {
            let problem = "the position repeats in the middle of a run, as if there were a row for each frame that is drawn; write one for each tick of the physics";
            return Err(refusal_at(name, line, problem));
        }
        let Some(clock) = Clock::of(&rows) else {
            return Err(refusal(format!(
                "{name}: `seconds` never changes; give each row its time"
            )));
        };
        if !(5.0..=1000.0).contains(&clock.rate) {
            return Err(refusal(format!(
                "{name}: `seconds` gives {} ticks a second, but that must be from 5 to 1000; write the time in seconds, not in milliseconds or frames",
                to_digits(clock.rate, 3)
            )));
        }
        sideways::unwrap(name, &mut rows, &clock.steps, resolution)?;
        Ok(Self { name, rows, clock, resolution })
    }
}

/// The longest trace with a fixed step knows the rate best.
fn shared_rate(traces: &[Timed]) -> Result<f64> {
    let Some(best) = traces.iter().max_by_key(|it| (!it.clock.varies, it.rows.len())) else {
        return Err(refusal("there is no trace to measure"));
    };
    let differs =
        |it: &&Timed| !it.clock.varies && (it.clock.rate / best.clock.rate - 1.0).abs() > 0.02;
    match traces.iter().find(differs) {
        Some(other) => Err(refusal(format!(
            "{} has {} ticks a second, but {} has {}; measure the traces of one game together",
            best.name, best.clock.rate, other.name, other.clock.rate
        ))),
        None => Ok(best.clock.rate),
    }
}

/// One move at a steady speed can lie on a grid by chance, so the finest trace speaks for all.
fn resolution(traces: &[Timed]) -> f64 {
    traces.iter().map(|it| it.resolution).fold(f64::INFINITY, f64::min)
}
