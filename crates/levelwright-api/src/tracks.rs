//! A save's named tracks, of levels or of days.

use levelwright::Result;

use crate::attempt::Attempt;
use crate::generator::Adventure;
use crate::save::Save;
use crate::wire::{AdventureLevel, LevelResult, Seed, Streak, TrackSummary, Vision};

impl Save {
    /// The names of its tracks: `campaign`, and then the others in order.
    #[cfg_attr(api, property)]
    pub fn track_names(&self) -> Vec<String> {
        self.read(|save| save.track_names().map(Into::into).collect())
    }

    /// How far the player has come on a track of levels. One that has not been played is at level 1.
    #[cfg_attr(api, default(track = "campaign"))]
    pub fn track(&self, track: &str) -> Result<TrackSummary> {
        self.read(|save| {
            save.track(track).map(|track| TrackSummary {
                current_level: track.current_level(),
                cleared_count: track.cleared_count(),
                total_stars: track.total_stars(),
            })
        })
    }

    /// What the player has done at a level of the campaign.
    pub fn result(&self, level: u64) -> Result<LevelResult> {
        self.result_on(levelwright::rounds::Save::CAMPAIGN, level)
    }

    /// What the player has done at a level of any track of levels.
    pub fn result_on(&self, track: &str, level: u64) -> Result<LevelResult> {
        self.read(|save| {
            save.track(track).map(|track| LevelResult {
                cleared: track.is_cleared(level),
                skipped: track.is_skipped(level),
                best_score: track.best_score(level),
                stars: track.stars(level),
            })
        })
    }

    /// A level of a track as this player cleared it or, if they have not, as `adventure` gives it.
    pub fn level_on(
        &self,
        track: &str,
        adventure: &Adventure,
        level: u64,
    ) -> Result<AdventureLevel> {
        self.read(|save| save.level_on(track, adventure.adventure()?, level))
    }

    /// Starts an attempt on a track of levels, such as an event's. A new name is a new track.
    #[cfg_attr(api, default(vision = Normal))]
    pub fn start_on(
        &self,
        track: &str,
        adventure: &Adventure,
        level: u64,
        vision: Vision,
    ) -> Result<Attempt> {
        self.read(|save| save.start_on(track, adventure.adventure()?, level, vision))
            .map(Attempt::by_save)
    }

    /// Skips the campaign's current level for a price. That opens the next level and pays nothing,
    /// and clearing it later pays in full. An error changes nothing.
    #[cfg_attr(api, default(price = 0))]
    pub fn skip(&self, level: u64, price: u64) -> Result<()> {
        self.update(|save| save.skip(level, price))
    }

    /// Skips the current level of any track of levels.
    #[cfg_attr(api, default(price = 0))]
    pub fn skip_on(&self, track: &str, level: u64, price: u64) -> Result<()> {
        self.update(|save| save.skip_on(track, level, price))
    }

    /// Lets a track of levels, such as `campaign`, be played under this seed too.
    pub fn add_seed(&self, track: &str, seed: Seed) -> Result<()> {
        self.update(|save| save.add_seed(track, seed))
    }

    /// Starts a day's round on a daily track, under any seed. Give the player's local date, written
    /// `2027-01-31`. The attempt counts for that day, even if it ends after midnight.
    #[cfg_attr(api, default(vision = Normal))]
    pub fn start_day(
        &self,
        track: &str,
        adventure: &Adventure,
        date: &str,
        vision: Vision,
    ) -> Result<Attempt> {
        self.read(|save| save.start_day(track, adventure.adventure()?, date.parse()?, vision))
            .map(Attempt::by_save)
    }

    /// A day's round as this player cleared it or, if they have not, as `adventure` gives it.
    pub fn day_on(&self, track: &str, adventure: &Adventure, date: &str) -> Result<AdventureLevel> {
        self.read(|save| save.day_on(track, adventure.adventure()?, date.parse()?))
    }

    /// What the player has done on a day of a daily track.
    pub fn day_result(&self, track: &str, date: &str) -> Result<LevelResult> {
        let date = date.parse()?;
        self.read(|save| {
            save.daily(track).map(|days| LevelResult {
                cleared: days.is_cleared(date),
                skipped: false,
                best_score: days.best_score(date),
                stars: days.stars(date),
            })
        })
    }

    /// The days of a daily track that are cleared, from the earliest.
    pub fn cleared_dates(&self, track: &str) -> Result<Vec<String>> {
        self.read(|save| {
            Ok(save.daily(track)?.cleared_dates().map(|date| date.to_string()).collect())
        })
    }

    /// The streak of a daily track, as of the player's local date.
    pub fn streak(&self, track: &str, today: &str) -> Result<Streak> {
        let today = today.parse()?;
        self.read(|save| {
            let days = save.daily(track)?;
            Ok(Streak { current: days.streak(today), longest: days.longest_streak() })
        })
    }
}
