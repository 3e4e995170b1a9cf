//! One try at an adventure level.

use std::sync::Mutex;

use levelwright::adventure::{self, Action, AttemptView, Outcome, Reward};
use levelwright::updates::{Save, SaveAttempt};
use levelwright::{Error, ErrorKind};

use crate::adventure::AdventureLevel;
use crate::error::Result;
use crate::lock;

/// The player's state in one try: sliders, tile order and the timer.
#[derive(uniffi::Object)]
pub struct Attempt(Mutex<Started>);

enum Started {
    ForPractice(adventure::Attempt),
    BySave(SaveAttempt),
}

#[uniffi::export]
impl Attempt {
    /// Applies an action, and gives the outcome once there is one. An error changes nothing.
    pub fn play(&self, action: Action) -> Result<Option<Outcome>> {
        Ok(self.with(|attempt| attempt.play(action))?)
    }

    /// All that a screen needs beside the level.
    pub fn view(&self) -> AttemptView {
        self.with(|attempt| attempt.view())
    }

    /// The time left in a Rush. It is cheaper than a whole view, for a timer drawn every frame.
    pub fn seconds_left(&self) -> Option<f64> {
        self.with(|attempt| attempt.seconds_left())
    }

    /// The level being played.
    pub fn level(&self) -> AdventureLevel {
        self.with(|attempt| attempt.level().clone().into())
    }

    /// A fresh attempt at the same content.
    pub fn retry(&self) -> Self {
        match &*lock(&self.0) {
            Started::ForPractice(attempt) => attempt.retry().into(),
            Started::BySave(attempt) => attempt.retry().into(),
        }
    }
}

impl Attempt {
    pub(crate) fn settle(&self, save: &mut Save) -> levelwright::Result<Reward> {
        let Started::BySave(attempt) = &mut *lock(&self.0) else {
            let message = "practice cannot be settled; start the attempt from the save";
            return Err(Error::new(ErrorKind::Argument, message));
        };
        save.settle(attempt)
    }

    fn with<T>(&self, act: impl FnOnce(&mut adventure::Attempt) -> T) -> T {
        match &mut *lock(&self.0) {
            Started::ForPractice(attempt) => act(attempt),
            Started::BySave(attempt) => act(attempt),
        }
    }
}

impl From<adventure::Attempt> for Attempt {
    fn from(attempt: adventure::Attempt) -> Self {
        Self(Started::ForPractice(attempt).into())
    }
}

impl From<SaveAttempt> for Attempt {
    fn from(attempt: SaveAttempt) -> Self {
        Self(Started::BySave(attempt).into())
    }
}
