//! How far a player has come, and what an attempt pays.

use std::collections::BTreeMap;

use serde::Serialize;

use super::attempt::Attempt;
use super::puzzle_set::Play;
use super::round::Round;
use crate::{Error, ErrorKind, LAST_LEVEL, Level, Result};

/// A player's current level, coins and best scores.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Progress {
    current_level: u64,
    coins: u64,
    best_scores: BTreeMap<u64, u32>,
}

/// What settling an attempt did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Reward {
    /// The coins paid: all for the current level, half for a replay, none for a failure.
    pub coins: u32,
    /// Whether the next level opened.
    pub advanced: bool,
    /// Whether this is now the level's best score.
    pub new_best: bool,
}

impl Progress {
    /// A new player, at level 1 with no coins.
    pub fn new() -> Self {
        Self { current_level: 1, coins: 0, best_scores: BTreeMap::new() }
    }

    /// Progress that your game already has. Every level before the current one counts as cleared,
    /// with or without a score. A level given twice keeps its better score.
    pub fn from_parts(
        current_level: u64,
        coins: u64,
        best_scores: impl IntoIterator<Item = (u64, u32)>,
    ) -> Result<Self> {
        let refuse = |message: String| Err(Error::new(ErrorKind::Save, message));
        if !(1..=LAST_LEVEL + 1).contains(&current_level) {
            return refuse(format!(
                "the current level is {current_level}, but levels run from 1 to {LAST_LEVEL}"
            ));
        }
        let mut progress = Self { current_level, coins, best_scores: BTreeMap::new() };
        for (level, score) in best_scores {
            if !progress.is_cleared(level) {
                return refuse(format!(
                    "level {level} has a score but is not cleared: the current level is {current_level}"
                ));
            }
            progress.record(level, score);
        }
        Ok(progress)
    }

    /// The first level that is not cleared. Those after it are locked.
    pub fn current_level(&self) -> u64 {
        self.current_level
    }

    /// The coins in hand.
    pub fn coins(&self) -> u64 {
        self.coins
    }

    /// Whether the level has been cleared.
    pub fn is_cleared(&self, level: u64) -> bool {
        (1..self.current_level).contains(&level)
    }

    /// The best score with which the level was cleared.
    pub fn best_score(&self, level: u64) -> Option<u32> {
        self.best_scores.get(&level).copied()
    }

    /// Every level that has a best score, in order, with that score.
    pub fn best_scores(&self) -> impl Iterator<Item = (u64, u32)> {
        self.best_scores.iter().map(|(&level, &score)| (level, score))
    }

    /// Starts an attempt as [`Attempt::new`] does, unless the level is locked.
    pub fn start<P: Play>(&self, level: Level<Round<P>>, player: P::Player) -> Result<Attempt<P>> {
        self.refuse_locked(level.level)?;
        Attempt::new(level, player)
    }

    /// Pays for an attempt that has ended, once. An error changes nothing.
    pub fn settle<P: Play>(&mut self, attempt: &mut Attempt<P>) -> Result<Reward> {
        let (level, coins) = (attempt.level().level, attempt.level().coins);
        self.refuse_locked(level)?;
        let outcome = match attempt.outcome() {
            Some(_) if attempt.settled => Err("this attempt is settled already; retry it"),
            Some(outcome) => Ok(outcome),
            None => Err("this attempt has not ended, so it cannot be settled"),
        };
        let outcome = outcome.map_err(|message| Error::new(ErrorKind::Answer, message))?;
        attempt.settled = true;
        if !outcome.passed {
            return Ok(Reward::default());
        }
        let advanced = level == self.current_level;
        let coins = if advanced { coins } else { coins / 2 };
        self.current_level += u64::from(advanced);
        self.coins = self.coins.saturating_add(coins.into());
        Ok(Reward { coins, advanced, new_best: self.record(level, outcome.score) })
    }

    /// Takes coins away, for your game's shop. With too few it is an error that changes nothing.
    pub fn spend(&mut self, coins: u64) -> Result<()> {
        self.coins = self.coins.checked_sub(coins).ok_or_else(|| {
            let message = format!("{coins} coins cannot be spent: there are {}", self.coins);
            Error::new(ErrorKind::Argument, message)
        })?;
        Ok(())
    }

    fn record(&mut self, level: u64, score: u32) -> bool {
        let better = self.best_score(level).is_none_or(|best| score > best);
        if better {
            self.best_scores.insert(level, score);
        }
        better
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

impl Default for Progress {
    fn default() -> Self {
        Self::new()
    }
}
