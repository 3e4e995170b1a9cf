//! Levels that open one after another.

use super::attempt::Attempt;
use super::payment::Payment;
use super::puzzle_set::Play;
use super::results::Results;
use super::round::Round;
use crate::{Error, ErrorKind, Level, LevelRange, Result};

/// How far a player has come in a campaign or an event.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Track {
    pub(super) current_level: u64,
    pub(super) results: Results,
}

impl Track {
    /// The first level that is neither cleared nor skipped. Those after it are locked.
    pub fn current_level(&self) -> u64 {
        self.current_level
    }

    /// Whether the level has been cleared.
    pub fn is_cleared(&self, level: u64) -> bool {
        self.results.is_cleared(level)
    }

    /// Whether the level was skipped, and has not been cleared since.
    pub fn is_skipped(&self, level: u64) -> bool {
        (1..self.current_level).contains(&level) && !self.is_cleared(level)
    }

    /// How many levels have been cleared.
    pub fn cleared_count(&self) -> u64 {
        self.results.cleared.iter().map(LevelRange::count).sum()
    }

    /// The best score with which the level was cleared.
    pub fn best_score(&self, level: u64) -> Option<u32> {
        self.results.best_score(level)
    }

    /// The most stars that the level has earned.
    pub fn stars(&self, level: u64) -> u32 {
        self.results.stars(level)
    }

    /// The stars of all its levels together.
    pub fn total_stars(&self) -> u64 {
        self.results.total_stars()
    }

    pub(super) const fn new() -> Self {
        Self { current_level: 1, results: Results::new() }
    }

    pub(super) fn start<P: Play>(
        &self,
        level: Level<Round<P>>,
        player: P::Player,
    ) -> Result<Attempt<P>> {
        self.refuse_locked(level.level)?;
        Attempt::after_failures(self.results.failures(level.level), level, player)
    }

    pub(super) fn settle<P: Play>(&mut self, attempt: &mut Attempt<P>) -> Result<Payment> {
        let level = attempt.level().level;
        self.refuse_locked(level)?;
        let mut payment = self.results.settle(attempt)?;
        // Clearing a level that was skipped opens nothing.
        payment.reward.advanced &= level == self.current_level;
        self.current_level += u64::from(payment.reward.advanced);
        Ok(payment)
    }

    /// The level is named, so that a double tap cannot skip two.
    pub(super) fn refuse_to_skip(&self, level: u64) -> Result<()> {
        crate::range::check_level(level)?;
        let current = self.current_level;
        if level == current {
            return Ok(());
        }
        let message = format!(
            "level {level} cannot be skipped: only the current one can, which is {current}"
        );
        Err(Error::new(ErrorKind::Level, message))
    }

    pub(super) fn merge(&mut self, other: &Self) {
        self.current_level = self.current_level.max(other.current_level);
        self.results.merge(&other.results);
    }

    fn refuse_locked(&self, level: u64) -> Result<()> {
        crate::range::check_level(level)?;
        if level <= self.current_level {
            return Ok(());
        }
        let message = format!("level {level} is locked; clear level {} first", self.current_level);
        Err(Error::new(ErrorKind::Level, message))
    }
}
