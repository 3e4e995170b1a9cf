//! A track whose levels are days.

use crate::LevelRange;
use crate::rounds::Date;
use crate::rounds::results::Results;

/// The days whose rounds a player has cleared. No day is locked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DailyTrack(pub(super) Results);

impl DailyTrack {
    /// Whether the day's round has been cleared.
    pub fn is_cleared(&self, date: Date) -> bool {
        self.0.is_cleared(date.level())
    }

    /// The best score with which the day's round was cleared.
    pub fn best_score(&self, date: Date) -> Option<u32> {
        self.0.best_score(date.level())
    }

    /// The most stars that the day's round has earned.
    pub fn stars(&self, date: Date) -> u32 {
        self.0.stars(date.level())
    }

    /// The days that are cleared, from the earliest.
    pub fn cleared_dates(&self) -> impl Iterator<Item = Date> {
        self.0.cleared.iter().flatten().filter_map(Date::of_level)
    }

    /// The cleared days in a row up to today or, while today is still to be played, up to yesterday.
    pub fn streak(&self, today: Date) -> u32 {
        let up_to = |level| Some(level - self.0.cleared.around(level)?.first() + 1);
        up_to(today.level()).or_else(|| up_to(today.level() - 1)).unwrap_or(0) as u32
    }

    /// The most cleared days in a row.
    pub fn longest_streak(&self) -> u32 {
        self.0.cleared.iter().map(LevelRange::count).max().unwrap_or(0) as u32
    }
}
