//! `daily`.

use jiff::ZonedDateTime;
use levelwright::adventure::{Date, daily_colour_under};

use crate::adventure::swatch;
use crate::failure::Outcome;
use crate::input::SeedArg;
use crate::output::{Output, ReportFormat, print, write_json};
use crate::present::wants_colour;

/// Show the colour of the day
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  levelwright daily --generator 2
  levelwright daily --date 2027-01-01 --seed \"launch day\" --format json")]
pub struct Daily {
    /// [default: today, in this computer's time zone]
    #[arg(long, value_name = "YYYY-MM-DD")]
    date: Option<Date>,
    #[command(flatten)]
    seed: SeedArg,
    /// Under 2, a colour is clearly apart from those of the month before it
    #[arg(long, value_name = "N", default_value_t = 1)]
    generator: u32,
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: ReportFormat,
}

impl Daily {
    pub fn run(self) -> Outcome {
        let date = self.date.map_or_else(|| local_date(&ZonedDateTime::now()), Ok)?;
        let seed = self.seed.resolve()?;
        let colour = daily_colour_under(date, seed, self.generator)?;
        print(|out| match self.format {
            ReportFormat::Text => {
                writeln!(out, "{date}  {}", swatch(colour, wants_colour(&Output::default())))
            }
            ReportFormat::Json => write_json(
                out,
                &serde_json::json!({ "date": date.to_string(), "seed": seed, "colour": colour }),
            ),
        })
    }
}

/// The date on the wall calendar. Counting 24 hours to a day would go wrong when clocks change.
fn local_date(now: &ZonedDateTime) -> levelwright::Result<Date> {
    Date::new(now.year().into(), now.month() as u32, now.day() as u32)
}

#[cfg(test)]
mod tests {
    use jiff::tz::TimeZone;
    use jiff::{Timestamp, ToSpan};

    use super::*;

    #[test]
    fn the_days_on_which_clocks_change_last_23_and_25_hours() {
        let new_york = TimeZone::posix("EST5EDT,M3.2.0,M11.1.0").unwrap();
        for (day, hours) in [("2027-03-14", 23), ("2027-03-15", 24), ("2027-11-07", 25)] {
            let start: Timestamp = format!("{day}T00:30Z").parse().unwrap();
            let dates = start
                .series(1.hour())
                .take(48)
                .map(|now| local_date(&now.to_zoned_datetime(new_york.clone())));
            assert_eq!(dates.filter(|date| *date == day.parse()).count(), hours);
        }
    }
}
