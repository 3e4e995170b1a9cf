//! A player's save: progress, and the content that each level was cleared under.

use std::ops::{Deref, DerefMut};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::history::History;
use crate::rounds::puzzle_set::Play;
use crate::rounds::{Attempt, Progress, Reward, Round, RoundsGame};
use crate::{Error, ErrorKind, Generator, Level, Result};

/// Progress that outlives updates: a cleared level stays the level that this player cleared.
///
/// The rules and packs that cleared levels need are kept inside it, so it is whole by itself.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Save {
    pub(super) progress: Progress,
    pub(super) history: History,
    /// Your game's own data, in any form, such as JSON.
    pub data: String,
    pub(super) receipts: Receipts,
}

/// During [`Save::changed`], the `refunded` flags of the attempts that were settled.
#[derive(Clone, Debug, Default)]
pub(super) struct Receipts(Option<Vec<Arc<AtomicBool>>>);

/// They are no part of what a save holds.
impl PartialEq for Receipts {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Receipts {}

/// An [`Attempt`], to which it dereferences, with the content that it started under.
#[derive(Debug)]
pub struct SaveAttempt<P: Play> {
    attempt: Attempt<P>,
    content: Generator<RoundsGame<P>>,
    /// Set when the change that settled it was dropped.
    refunded: Arc<AtomicBool>,
}

impl Save {
    /// A new player's save.
    pub fn new() -> Self {
        Self::default()
    }

    /// Starts from progress that your game already has. Its levels count as cleared under `current`.
    pub fn from_progress<P: Play>(progress: Progress, current: &Generator<RoundsGame<P>>) -> Self {
        let mut history = History::default();
        history.extend_to(progress.current_level() - 1, current);
        Self { progress, history, ..Self::default() }
    }

    /// The current level, the coins and the best scores.
    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// A level as this player cleared it or, if they have not, as `current` gives it.
    pub fn level<P: Play>(
        &self,
        current: &Generator<RoundsGame<P>>,
        level: u64,
    ) -> Result<Level<Round<P>>> {
        self.history.generator_for(level, current)?.level(level)
    }

    /// Starts an attempt at that [`level`](Self::level), unless it is locked.
    pub fn start<P: Play>(
        &self,
        current: &Generator<RoundsGame<P>>,
        level: u64,
        player: P::Player,
    ) -> Result<SaveAttempt<P>> {
        let content = self.history.generator_for(level, current)?;
        let attempt = self.progress.start(content.level(level)?, player)?;
        Ok(SaveAttempt { attempt, content, refunded: Arc::default() })
    }

    /// Pays for an attempt that has ended, once. An error changes nothing.
    ///
    /// A first clear is remembered under the content that the attempt started with, even if newer
    /// content has arrived since.
    pub fn settle<P: Play>(&mut self, attempt: &mut SaveAttempt<P>) -> Result<Reward> {
        let SaveAttempt { attempt, content, refunded } = attempt;
        let level = attempt.level().level;
        if content.id(level)? != attempt.level().id {
            let message = "the attempt inside was replaced; start each one from the save";
            return Err(Error::new(ErrorKind::Argument, message));
        }
        attempt.settled &= !refunded.swap(false, Ordering::Relaxed);
        let reward = self.progress.settle(attempt)?;
        self.receipts.0.iter_mut().for_each(|receipts| receipts.push(Arc::clone(refunded)));
        if reward.advanced {
            self.history.extend_to(level, content);
        }
        Ok(reward)
    }

    /// A copy with several changes made, or none. If `change` fails, an attempt that it settled can
    /// be settled again, so no clear is lost.
    pub fn changed<T>(&self, change: impl FnOnce(&mut Self) -> Result<T>) -> Result<(Self, T)> {
        let mut copy = Self { receipts: Receipts(Some(Vec::new())), ..self.clone() };
        let result = change(&mut copy);
        for refunded in copy.receipts.0.take().into_iter().flatten().filter(|_| result.is_err()) {
            refunded.store(true, Ordering::Relaxed);
        }
        result.map(|value| (copy, value))
    }

    /// Takes coins away, for your game's shop. With too few it is an error that changes nothing.
    pub fn spend(&mut self, coins: u64) -> Result<()> {
        self.progress.spend(coins)
    }
}

impl<P: Play> SaveAttempt<P> {
    /// A fresh attempt at the same content.
    #[must_use]
    pub fn retry(&self) -> Self {
        Self {
            attempt: self.attempt.retry(),
            content: self.content.clone(),
            refunded: Arc::default(),
        }
    }
}

impl<P: Play> Deref for SaveAttempt<P> {
    type Target = Attempt<P>;

    fn deref(&self) -> &Attempt<P> {
        &self.attempt
    }
}

impl<P: Play> DerefMut for SaveAttempt<P> {
    fn deref_mut(&mut self) -> &mut Attempt<P> {
        &mut self.attempt
    }
}
