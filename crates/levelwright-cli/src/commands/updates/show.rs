//! `show`.

use levelwright::{AnyGenerator, LevelId, LevelRange, PRESETS, Rules, each_game};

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
    /// `mouse`, `bouncer`, `climber`, `colours`, `tower`, `adventure`, or the path of a rules file [default: the built-in rules that give this id]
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

/// Of the built-in rules with the id's game and generator, those that give that id, or else the first.
fn built_in_rules(id: &LevelId) -> Outcome<&'static str> {
    let game = levelwright::built_in_game(&id.game)?;
    let fitting = Vec::from_iter(PRESETS.iter().filter_map(|&(name, text)| {
        let rules = Rules::from_toml(text).ok()?;
        ((rules.game(), rules.generator()) == (game, id.generator)).then_some((name, rules))
    }));
    let gives_the_id = |rules: &Rules| {
        AnyGenerator::new(rules.clone(), id.seed)
            .is_ok_and(|any| each_game!(&any, generator => generator.for_id(id).is_ok()))
    };
    let found = fitting.iter().find(|(_, rules)| gives_the_id(rules)).or(fitting.first());
    Ok(found.map_or(game, |&(name, _)| name))
}
