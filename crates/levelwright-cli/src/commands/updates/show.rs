//! `show`.

use levelwright::{LevelId, LevelRange, PRESETS, Rules, each_game};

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
    /// `tower`, `adventure`, `colours`, or the path of a rules file [default: the built-in rules of the id's game and generator]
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
            None => built_in_rules(&id)?,
        };
        let (levels, format) =
            (LevelRange::new(id.level, id.level)?, self.output.format(self.format)?);
        each_game!(&self.content.load(rules, id.seed)?, generator => {
            write_levels(&generator.for_id(&id)?, levels, format, &self.output)
        })
    }
}

fn built_in_rules(id: &LevelId) -> Outcome<&'static str> {
    let game = levelwright::built_in_game(&id.game)?;
    let fits = |text| {
        Rules::from_toml(text).is_ok_and(|it| (it.game(), it.generator()) == (game, id.generator))
    };
    Ok(PRESETS.iter().find(|(_, text)| fits(text)).map_or(game, |&(name, _)| name))
}
