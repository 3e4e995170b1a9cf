//! The adventure's progression, and one try at a level.

use std::sync::Mutex;

use levelwright::{Result, adventure, rounds};

use crate::generator::Adventure;
use crate::handle::{bad_argument, lock};
use crate::wire::{
    Action, AdventureLevel, AttemptView, Outcome, Reward, StarReward, Unlock, Vision,
};

/// One try at a level: its sliders, its tiles and its timer.
pub struct Attempt(Mutex<Started>);

enum Started {
    ForPractice(adventure::Attempt),
    BySave(adventure::SaveAttempt),
}

impl Adventure {
    /// The modes that the rules declare themselves. `verify` checks only their parameters.
    #[cfg_attr(api, property)]
    pub fn own_modes(&self) -> Result<Vec<String>> {
        Ok(self.adventure()?.own_modes())
    }

    /// The modes, variants and tiers that are open at a level.
    pub fn open_at(&self, level: u64) -> Result<Vec<Unlock>> {
        self.adventure()?.open_at(level)
    }

    /// What opens when this level is cleared, for a notice.
    pub fn unlocked_by(&self, level: u64) -> Result<Vec<Unlock>> {
        self.adventure()?.unlocked_by(level)
    }

    /// Starts any level, scored as someone with this vision sees it. It pays nothing; an attempt that
    /// a save starts does.
    #[cfg_attr(api, default(vision = Normal))]
    pub fn practise(&self, level: u64, vision: Vision) -> Result<Attempt> {
        Attempt::for_practice(self.adventure()?.level(level)?, vision)
    }

    /// The same for the level that an id names.
    #[cfg_attr(api, default(vision = Normal))]
    pub fn practise_id(&self, id: &str, vision: Vision) -> Result<Attempt> {
        Attempt::for_practice(self.adventure()?.show(&id.parse()?)?, vision)
    }
}

impl Attempt {
    /// Applies an action, and gives the outcome once there is one. An error changes nothing.
    pub fn play(&self, action: Action) -> Result<Option<Outcome>> {
        self.with(|attempt| attempt.play(action))
    }

    /// All that a screen needs beside the level.
    pub fn view(&self) -> AttemptView {
        self.with(|attempt| attempt.view())
    }

    /// The time left in a Rush. It is cheaper than a whole view, for a timer drawn every frame.
    #[cfg_attr(api, property)]
    pub fn seconds_left(&self) -> Option<f64> {
        self.with(|attempt| attempt.seconds_left())
    }

    /// The level being played.
    #[cfg_attr(api, property)]
    pub fn level(&self) -> AdventureLevel {
        self.with(|attempt| attempt.level().clone())
    }

    /// The stars that settling it gave. They are all 0 until then.
    #[cfg_attr(api, property)]
    pub fn star_reward(&self) -> StarReward {
        self.with(|attempt| attempt.star_reward())
    }

    /// The name of the track that a save started it on.
    #[cfg_attr(api, property)]
    pub fn track(&self) -> Option<String> {
        self.in_save(|attempt| Some(attempt.track().into()))
    }

    /// On a daily track, the day that it counts for, whenever it ends.
    #[cfg_attr(api, property)]
    pub fn date(&self) -> Option<String> {
        self.in_save(|attempt| attempt.date().map(|date| date.to_string()))
    }

    /// A fresh attempt at the same content. It remembers the tries that failed before it.
    pub fn retry(&self) -> Self {
        Self(Mutex::new(match &*lock(&self.0) {
            Started::ForPractice(attempt) => Started::ForPractice(attempt.retry()),
            Started::BySave(attempt) => Started::BySave(attempt.retry()),
        }))
    }

    pub(crate) fn by_save(attempt: adventure::SaveAttempt) -> Self {
        Self(Started::BySave(attempt).into())
    }

    pub(crate) fn settle(&self, save: &mut rounds::Save) -> Result<Reward> {
        match &mut *lock(&self.0) {
            Started::BySave(attempt) => save.settle(attempt),
            Started::ForPractice(_) => {
                Err(bad_argument("a practice attempt pays nothing; start it from the save"))
            }
        }
    }

    fn for_practice(level: AdventureLevel, vision: Vision) -> Result<Self> {
        Ok(Self(Started::ForPractice(adventure::Attempt::new(level, vision)?).into()))
    }

    fn in_save<T>(&self, read: impl FnOnce(&adventure::SaveAttempt) -> Option<T>) -> Option<T> {
        match &*lock(&self.0) {
            Started::ForPractice(_) => None,
            Started::BySave(attempt) => read(attempt),
        }
    }

    fn with<T>(&self, act: impl FnOnce(&mut adventure::Attempt) -> T) -> T {
        match &mut *lock(&self.0) {
            Started::ForPractice(attempt) => act(attempt),
            Started::BySave(attempt) => act(attempt),
        }
    }
}
