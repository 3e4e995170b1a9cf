//! Calendar days, and the level that each stands for.

use std::fmt;
use std::str::FromStr;

use crate::{Error, ErrorKind, Result};

/// A day of the Gregorian calendar, written `2027-01-31`. It has no time and no zone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date {
    year: i32,
    month: u32,
    day: u32,
}

impl Date {
    const FIRST: Self = Self { year: 1, month: 1, day: 1 };
    pub(crate) const LAST: Self = Self { year: 9999, month: 12, day: 31 };

    /// A date in the years 1 to 9999. Months and days count from 1.
    pub fn new(year: i32, month: u32, day: u32) -> Result<Self> {
        let leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
        let days = match month {
            2 => 28 + u32::from(leap),
            4 | 6 | 9 | 11 => 30,
            1..=12 => 31,
            _ => 0,
        };
        let date = Self { year, month, day };
        if !(1..=9999).contains(&year) || !(1..=days).contains(&day) {
            return Err(Error::new(ErrorKind::Argument, format!("the calendar has no day {date}")));
        }
        Ok(date)
    }

    /// The days since 1970-01-01.
    pub fn epoch_day(self) -> i64 {
        // Years that start in March have their leap day last.
        let year = i64::from(self.year) - i64::from(self.month <= 2);
        let month = i64::from((self.month + 9) % 12);
        let leap_days = year / 4 - year / 100 + year / 400;
        year * 365 + leap_days + (153 * month + 2) / 5 + i64::from(self.day) - 719_469
    }

    /// The level that is this day's round. 0001-01-01, a Monday, is level 1, so a revision with
    /// `levels = "6-"` and `every = 7` is for Saturdays.
    pub fn level(self) -> u64 {
        (self.epoch_day() - Self::FIRST.epoch_day() + 1).cast_unsigned()
    }

    /// The day whose round this level is, if there is one.
    pub fn of_level(level: u64) -> Option<Self> {
        if !(1..=Self::LAST.level()).contains(&level) {
            return None;
        }
        // Four centuries have 146,097 days, which gives the year to within one.
        let near = (level * 400 / 146_097) as i32 + 1;
        let months = (near - 1..=near + 1)
            .flat_map(|year| (1..=12).filter_map(move |month| Self::new(year, month, 1).ok()));
        let month = months.take_while(|month| month.level() <= level).last()?;
        Some(Self { day: (level - month.level()) as u32 + 1, ..month })
    }
}

impl FromStr for Date {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let parts = || {
            let (year, rest) = text.trim().split_once('-').filter(|(year, _)| year.len() == 4)?;
            let (month, day) = rest.split_once('-')?;
            Some((year.parse().ok()?, month.parse().ok()?, day.parse().ok()?))
        };
        let (year, month, day) = parts().ok_or_else(|| {
            let message = format!("`{text:.40}` is not a date; write one like 2027-01-31");
            Error::new(ErrorKind::Argument, message)
        })?;
        Self::new(year, month, day)
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }
}
