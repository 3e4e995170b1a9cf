//! `show`.

use levelwright::{LevelId, LevelRange, each_game};

use crate::failure::Outcome;
use crate::input::ContentArg;
use crate::output::Output;
use crate::present::{Format, write_levels};

/// Give the level that an id names
#[derive(clap::Args)]
#[command(after_help = "Example:\n  levelwright show ID --rules my-game.toml -o level.png")]
pub struct Show {
    /// A level's id. Letter case and spaces do not matter
    #[arg(required = true)]
    id: Vec<String>,
    /// `tower`, `adventure`, or the path of a rules file [default: the id's game]
    #[arg(long)]
    rules: Option<String>,
    #[command(flatten)]
    content: ContentArg,
    /// [default: the extension of -o, or text]
    #[arg(long, ignore_case = true)]
    format: Option<Format>,
    #[command(flatten)]
    output: Output,
}

impl Show {
    pub fn run(self) -> Outcome {
        let id: LevelId = self.id.concat().parse()?;
        let rules = match &self.rules {
            Some(rules) => rules,
            // An id comes from a stranger, so its game is never taken as a path.
            None => levelwright::preset(&id.game).map(|_| &*id.game)?,
        };
        let (levels, format) =
            (LevelRange::new(id.level, id.level)?, self.output.format(self.format)?);
        each_game!(&self.content.load(rules, id.seed)?, generator => {
            write_levels(&generator.for_id(&id)?, levels, format, &self.output)
        })
    }
}
