//! `playtest`.

use std::path::PathBuf;

use clap::ValueEnum;
use levelwright::playtest::{Bots, Playtest};
use levelwright::{LevelRange, Rules, each_game};

use crate::failure::{Failure, Outcome};
use crate::input::{RulesArg, SeedArg, read_file};
use crate::output::{Output, write_json};
use crate::report;
use crate::sweep::{Jobs, progress, refuse_endless};

/// Let bots play levels, and report how hard they are
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  levelwright playtest tower -o report.html
  levelwright playtest my-game.toml --levels 1-2000 --bots clumsy.toml --format json

The bots are models, fit for comparing rules. They are not measured against people.")]
pub struct Command {
    #[command(flatten)]
    rules: RulesArg,
    #[command(flatten)]
    seed: SeedArg,
    /// One level or a range, such as 42 or 1-20
    #[arg(long, value_name = "A-B", default_value = "1-300")]
    levels: LevelRange,
    /// How many times each skill plays each level
    #[arg(long, value_name = "N", default_value_t = 24)]
    runs: u32,
    /// A TOML file of bot settings to change, such as `tower.novice.missed_swaps = 0.1`
    #[arg(long, value_name = "FILE")]
    bots: Option<PathBuf>,
    #[command(flatten)]
    jobs: Jobs,
    /// [default: the extension of -o, or html]
    #[arg(long, ignore_case = true)]
    format: Option<Format>,
    #[command(flatten)]
    output: Output,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
enum Format {
    /// One page that needs no other file
    #[default]
    #[value(alias = "htm")]
    Html,
    /// The same figures
    Json,
}

impl Command {
    pub fn run(self) -> Outcome {
        let format = self.output.format(self.format)?;
        if format == Format::Html && self.output.is_terminal() {
            return Err(Failure::bad_input("the report is a web page; give -o report.html"));
        }
        refuse_endless(self.levels)?;
        let any = self.rules.load(self.seed.resolve()?)?;
        let playtest = Playtest::new(any.clone(), self.levels, self.load_bots()?, self.runs)?;
        let (mut tally, bar) = (playtest.tally(), progress("Playing", Some(playtest.jobs())));
        let play = |job| Ok(playtest.play(job)?);
        self.jobs.sweep(&bar, 256, 0..playtest.jobs(), play, |sample| tally.add(sample))?;
        drop(bar);

        let figures = tally.report();
        if format == Format::Json {
            return self.output.write(|out| write_json(out, &figures));
        }
        let page =
            each_game!(&any, generator => report::page(generator, &self.rules.rules, &figures))?;
        self.output.write(|out| out.write_all(page.as_bytes()))
    }

    fn load_bots(&self) -> Outcome<Bots> {
        let Some(path) = &self.bots else { return Ok(Bots::default()) };
        let text = read_file(path, Rules::MAX_BYTES)?;
        Bots::from_toml(&text)
            .map_err(|error| Failure::in_rules(&path.to_string_lossy(), &text, &error))
    }
}
