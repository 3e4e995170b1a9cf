//! Sorting flights into the jump itself, running jumps and short presses.

use crate::measure::numbers::median;
use crate::measure::take::{Flight, Session};
use crate::tower::Jump;

/// Up to this share of the top speed, a take-off is a standing one.
const STANDING: f64 = 0.1;
/// More flights than this add time to a fit, and nothing else.
const MOST_FITTED: usize = 6;

pub(crate) struct Jumps<'a> {
    /// Fully held, from rest. This is "the jump", and there is at least one.
    pub standing: Vec<&'a Flight<'a>>,
    /// Fully held, from a run.
    pub running: Vec<&'a Flight<'a>>,
    /// Let go while rising, at any speed.
    pub short: Vec<&'a Flight<'a>>,
    /// How high the jump is.
    pub height: f64,
    /// How many ticks it rises for.
    pub rise_ticks: f64,
    /// The grid that heights are rounded to, or 0.
    pub resolution: f64,
}

impl<'a> Jumps<'a> {
    /// Gives nothing if there is no standing, fully held jump.
    pub fn in_session(session: &'a Session<'a>) -> Option<Self> {
        let (held, short): (Vec<_>, Vec<_>) =
            session.flights.iter().partition(|it| it.is_fully_held());
        let slowest = held.iter().map(|flight| flight.running).reduce(f64::min)?;
        if slowest > STANDING && session.jump == Jump::Button {
            return None;
        }
        let (standing, running): (Vec<&Flight>, _) =
            held.into_iter().partition(|it| it.running <= slowest + 0.01);
        Some(Self {
            height: median(standing.iter().map(|flight| flight.top().1)),
            rise_ticks: median(standing.iter().map(|flight| flight.top().0)),
            resolution: session.resolution,
            standing,
            running,
            short,
        })
    }

    pub fn shows_running(&self) -> bool {
        self.running.iter().any(|flight| flight.running > 0.5)
    }

    /// A press that ends just before the top shows nothing.
    pub fn shows_short_press(&self) -> bool {
        self.short.iter().any(|flight| flight.held_for < 0.8 * self.rise_ticks)
    }
}

/// A few flights that differ. One that repeats another has the same rounding, so it is no evidence.
pub(super) fn distinct<'a>(flights: &[&'a Flight<'a>]) -> Vec<&'a Flight<'a>> {
    let mut chosen = Vec::<&Flight>::new();
    for &flight in flights {
        let is_new = |old: &&Flight| old.points != flight.points;
        if chosen.len() < MOST_FITTED && chosen.iter().all(is_new) {
            chosen.push(flight);
        }
    }
    chosen
}
