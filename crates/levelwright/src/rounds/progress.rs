//! One track and its coins, for a game that stores them itself.

use super::attempt::Attempt;
use super::payment::Reward;
use super::puzzle_set::Play;
use super::round::Round;
use super::track::Track;
use crate::{Error, ErrorKind, LAST_LEVEL, Level, LevelRange, Result};

/// A player's current level, coins, best scores and stars.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Progress {
    pub(super) track: Track,
    pub(super) coins: u64,
}

impl Progress {
    /// A new player, at level 1 with no coins.
    pub fn new() -> Self {
        Self { track: Track::new(), coins: 0 }
    }

    /// Progress that your game already has. Every level before the current one counts as cleared,
    /// with or without a score. A level given twice keeps its higher score.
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
        let mut track = Track { current_level, ..Track::new() };
        if let Ok(cleared) = LevelRange::new(1, current_level - 1) {
            track.results.cleared.add(cleared);
        }
        for (level, score) in best_scores {
            if !track.is_cleared(level) {
                return refuse(format!(
                    "level {level} has a score but is not cleared: the current level is {current_level}"
                ));
            }
            track.results.add_score(level, score, None);
        }
        Ok(Self { track, coins })
    }

    /// The first level that is neither cleared nor skipped. Those after it are locked.
    pub fn current_level(&self) -> u64 {
        self.track.current_level()
    }

    /// The coins in hand.
    pub fn coins(&self) -> u64 {
        self.coins
    }

    /// Whether the level has been cleared.
    pub fn is_cleared(&self, level: u64) -> bool {
        self.track.is_cleared(level)
    }

    /// The best score with which the level was cleared.
    pub fn best_score(&self, level: u64) -> Option<u32> {
        self.track.best_score(level)
    }

    /// Every level that has a best score, in order, with that score.
    pub fn best_scores(&self) -> impl Iterator<Item = (u64, u32)> {
        self.track.results.best_scores()
    }

    /// All that is known about its levels, such as their stars.
    pub fn track(&self) -> &Track {
        &self.track
    }

    /// Starts an attempt as [`Attempt::new`] does, unless the level is locked.
    pub fn start<P: Play>(&self, level: Level<Round<P>>, player: P::Player) -> Result<Attempt<P>> {
        self.track.start(level, player)
    }

    /// Pays for an attempt that has ended, once. An error changes nothing.
    pub fn settle<P: Play>(&mut self, attempt: &mut Attempt<P>) -> Result<Reward> {
        let reward = self.track.settle(attempt)?.reward;
        self.coins = self.coins.saturating_add(reward.coins.into());
        Ok(reward)
    }

    /// Takes coins away, for your game's shop. With too few it is an error that changes nothing.
    pub fn spend(&mut self, coins: u64) -> Result<()> {
        self.refuse_overspend(coins)?;
        self.coins -= coins;
        Ok(())
    }

    pub(super) fn refuse_overspend(&self, coins: u64) -> Result<()> {
        if coins <= self.coins {
            return Ok(());
        }
        let message = format!("{coins} coins cannot be spent: there are {}", self.coins);
        Err(Error::new(ErrorKind::Argument, message))
    }
}

impl Default for Progress {
    fn default() -> Self {
        Self::new()
    }
}
