//! A trace with an entry for every tick of the game, whether or not it was logged.

use std::fmt;

use super::clock::Clock;
use crate::measure::trace::Row;
use crate::tower::{FULL_TILT, Footing};

pub(crate) struct Take<'a> {
    pub name: &'a str,
    pub ticks: Vec<Tick>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Tick {
    pub line: usize,
    /// When it ends, in ticks from the start of the take.
    pub at: f64,
    /// How long it lasts, in ticks. That is 1 unless the game's step varies.
    pub length: f64,
    pub x: f64,
    pub y: f64,
    pub tilt: i64,
    pub held: bool,
    pub footing: Footing,
    /// False for a tick that has no row, so that its place and inputs are guesses.
    pub is_seen: bool,
    /// Whether anything may have happened since the tick before.
    pub follows_pause: bool,
}

/// A line of a trace, for a message.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Source<'a> {
    pub name: &'a str,
    pub line: usize,
}

impl<'a> Take<'a> {
    /// `rate` is the tick rate that all the takes share.
    pub(super) fn new(name: &'a str, rows: &[Row], clock: &Clock, rate: f64) -> Self {
        let mut ticks = Vec::<Tick>::with_capacity(rows.len());
        for (row, step) in rows.iter().zip(&clock.steps) {
            let seen = Tick {
                line: row.line,
                at: 0.0,
                length: 1.0,
                x: row.x,
                y: row.y,
                tilt: (row.steer * FULL_TILT as f64).round() as i64,
                held: row.jump,
                footing: Footing::Air,
                is_seen: true,
                follows_pause: step.is_none(),
            };
            let last = ticks.last().copied().unwrap_or(seen);
            let (count, length) = match *step {
                None => (1, 1.0),
                Some(step) if clock.varies => (1, step * rate / clock.rate),
                Some(step) => (step as usize, 1.0),
            };
            ticks.extend((1..=count).map(|index| {
                let left = (count - index) as f64 / count as f64;
                Tick {
                    at: last.at + index as f64 * length,
                    length,
                    x: row.x + (last.x - row.x) * left,
                    y: row.y + (last.y - row.y) * left,
                    is_seen: index == count,
                    ..seen
                }
            }));
        }
        Self { name, ticks }
    }

    /// The stretches between pauses.
    pub fn stretches(&self) -> impl Iterator<Item = &[Tick]> {
        self.ticks.chunk_by(|_, next| !next.follows_pause)
    }

    pub fn source(&self, tick: &Tick) -> Source<'a> {
        Source { name: self.name, line: tick.line }
    }
}

impl fmt::Display for Source<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {} of {}", self.line, self.name)
    }
}
