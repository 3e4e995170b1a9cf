//! `generate`.

use levelwright::{Generator, LevelRange, each_game};

use crate::failure::Outcome;
use crate::input::{RulesArg, SeedArg};
use crate::output::Output;
use crate::present::{Format, Present, write_levels};

/// Make levels, as text, data or a picture
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  levelwright generate tower --levels 1-3 -o tower.png
  levelwright generate adventure --levels 1-30 -o puzzles.svg
  levelwright generate my-game.toml --seed \"launch day\" --levels 42 --format json")]
pub struct Generate {
    #[command(flatten)]
    rules: RulesArg,
    #[command(flatten)]
    seed: SeedArg,
    /// One level or a range, such as 42 or 1-20 [default: the first few]
    #[arg(long, value_name = "A-B")]
    levels: Option<LevelRange>,
    /// [default: the extension of -o, or text]
    #[arg(long, ignore_case = true)]
    format: Option<Format>,
    #[command(flatten)]
    output: Output,
}

impl Generate {
    pub fn run(self) -> Outcome {
        each_game!(&self.rules.load(self.seed.resolve()?)?, generator => self.write(generator))
    }

    fn write<G: Present>(&self, generator: &Generator<G>) -> Outcome {
        let levels = self.levels.map_or_else(|| G::USUAL_LEVELS.parse(), Ok)?;
        write_levels(generator, levels, self.output.format(self.format)?, &self.output)
    }
}
