//! One colour for each calendar day.

use std::fmt;
use std::str::FromStr;

use super::deal::Tone;
use crate::colour::Colour;
use crate::{Draws, Error, ErrorKind, Result, Seed};

/// The colour of a day. Give the player's local date, so that it changes at their midnight.
///
/// ```
/// let colour = levelwright::adventure::daily_colour("2027-01-01".parse()?, 0);
/// println!("{colour}");
/// # Ok::<(), levelwright::Error>(())
/// ```
pub fn daily_colour(date: Date, seed: impl Into<Seed>) -> Colour {
    let draws = Draws::new(seed.into(), date.epoch_day().cast_unsigned()).named("daily");
    let tone = Tone {
        hue: draws.named("hue").integer(0..=359) as f64,
        chroma: draws.named("chroma").integer(110..=190) as f64 / 1000.0,
    };
    tone.at(tone.some_lightness(draws))
}

/// A day of the Gregorian calendar, written `2027-01-31`. It has no time and no zone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date {
    year: i32,
    month: u32,
    day: u32,
}

impl Date {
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
