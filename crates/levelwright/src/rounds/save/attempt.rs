//! An attempt that a save started.

use std::ops::{Deref, DerefMut};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use crate::Generator;
use crate::rounds::puzzle_set::Play;
use crate::rounds::{Attempt, Date, RoundsGame};

/// An [`Attempt`], to which it dereferences, with its track and the content that it started under.
#[derive(Debug)]
pub struct SaveAttempt<P: Play> {
    pub(super) attempt: Attempt<P>,
    pub(super) track: String,
    pub(super) date: Option<Date>,
    pub(super) content: Generator<RoundsGame<P>>,
    /// Set when the change that settled it was dropped.
    pub(super) refunded: Arc<AtomicBool>,
}

impl<P: Play> SaveAttempt<P> {
    /// A fresh attempt at the same content. It remembers the tries that failed before it.
    #[must_use]
    pub fn retry(&self) -> Self {
        Self {
            attempt: self.attempt.retry(),
            track: self.track.clone(),
            date: self.date,
            content: self.content.clone(),
            refunded: Arc::default(),
        }
    }

    /// The name of the track that it was started on, and is settled on.
    pub fn track(&self) -> &str {
        &self.track
    }

    /// On a daily track, the day that it counts for, whenever it ends.
    pub fn date(&self) -> Option<Date> {
        self.date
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
