//! One try at a level: its timer, its outcome, and whatever the puzzle lets the player move.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use serde::Serialize;

use super::payment::StarReward;
use super::puzzle_set::Play;
use super::round::Round;
use crate::{Error, ErrorKind, Level, Result};

/// The player's state in one try. It cannot be cloned, so it cannot be paid twice.
#[derive(Debug)]
pub struct Attempt<P: Play> {
    level: Level<Round<P>>,
    player: P::Player,
    pub(crate) state: P::State,
    microseconds: u64,
    outcome: Option<Outcome>,
    /// How many tries at the level have failed. An attempt and all its retries share the count, so
    /// it does not matter which of them a game retries.
    failures: Arc<AtomicU32>,
    /// That count just before this attempt ended.
    pub(super) earlier_failures: u32,
    /// What settling it gave, once it is settled.
    pub(super) settled: Option<StarReward>,
}

/// How an attempt ended.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Outcome {
    /// Whether the level was cleared.
    pub passed: bool,
    /// From 0 to 100 in the built-in puzzles.
    pub score: u32,
    /// How long it took.
    pub seconds: f64,
    /// Whether the time limit ran out.
    pub timed_out: bool,
}

impl<P: Play> Attempt<P> {
    /// Starts a level. `player` is their vision in the adventure, and `()` with only your own modes.
    ///
    /// [`Progress::start`](super::Progress::start) does the same and refuses a locked level.
    pub fn new(level: Level<Round<P>>, player: P::Player) -> Result<Self> {
        Self::after_failures(0, level, player)
    }

    /// Starts a level that the player has failed so many times before.
    pub(super) fn after_failures(
        failures: u32,
        level: Level<Round<P>>,
        player: P::Player,
    ) -> Result<Self> {
        level.puzzle.check_shape().map_err(|(field, problem)| {
            Error::new(ErrorKind::Level, format!("in level {}, `{field}` {problem}", level.level))
        })?;
        Ok(Self::fresh(level, player, Arc::new(failures.into())))
    }

    /// A fresh attempt at the same content. It remembers the tries that failed before it.
    #[must_use]
    pub fn retry(&self) -> Self {
        Self::fresh(self.level.clone(), self.player, Arc::clone(&self.failures))
    }

    /// Applies an action, and gives the outcome once there is one. An error changes nothing.
    pub fn play(&mut self, action: P::Action) -> Result<Option<Outcome>> {
        if let Some(seconds) = P::seconds_waited(action) {
            self.wait(seconds)?;
        } else if self.outcome.is_some() {
            return refuse("this attempt is over; retry it".into());
        } else {
            let (ending, seconds) = (
                self.level.puzzle.apply(&mut self.state, action, &self.level.mode)?,
                self.seconds(),
            );
            if let Some((passed, score)) = ending {
                self.end(Outcome { passed, score, seconds, timed_out: false });
            }
        }
        Ok(self.outcome)
    }

    /// The level being played.
    pub fn level(&self) -> &Level<Round<P>> {
        &self.level
    }

    /// How it ended, or `None` while it runs.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The stars that settling it gave. They are all 0 until then.
    pub fn star_reward(&self) -> StarReward {
        self.settled.unwrap_or_default()
    }

    /// The time taken so far.
    pub fn seconds(&self) -> f64 {
        self.microseconds as f64 / 1e6
    }

    /// The time left, in a level that has a limit. It is cheap, for a timer drawn every frame.
    pub fn seconds_left(&self) -> Option<f64> {
        self.level.puzzle.time_limit().map(|limit| f64::from(limit) - self.seconds())
    }

    fn fresh(level: Level<Round<P>>, player: P::Player, failures: Arc<AtomicU32>) -> Self {
        let state = level.puzzle.start(player);
        Self {
            level,
            player,
            state,
            microseconds: 0,
            outcome: None,
            failures,
            earlier_failures: 0,
            settled: None,
        }
    }

    fn end(&mut self, outcome: Outcome) {
        self.outcome = Some(outcome);
        self.earlier_failures = self.failures.load(Ordering::Relaxed);
        if !outcome.passed {
            self.failures.store(self.earlier_failures.saturating_add(1), Ordering::Relaxed);
        }
    }

    fn wait(&mut self, seconds: f64) -> Result<()> {
        if !(seconds >= 0.0 && seconds.is_finite()) {
            return refuse(format!("{seconds} seconds cannot pass; give 0 or more"));
        }
        if self.outcome.is_none() {
            let limit = self.level.puzzle.time_limit().map(|limit| u64::from(limit) * 1_000_000);
            let now = self.microseconds.saturating_add((seconds * 1e6).round() as u64);
            self.microseconds = now.min(limit.unwrap_or(u64::MAX));
            if Some(self.microseconds) == limit {
                let (score, seconds) = (self.level.puzzle.score(&self.state), self.seconds());
                self.end(Outcome { passed: false, score, seconds, timed_out: true });
            }
        }
        Ok(())
    }
}

pub(crate) fn refuse<T>(message: String) -> Result<T> {
    Err(Error::new(ErrorKind::Answer, message))
}
