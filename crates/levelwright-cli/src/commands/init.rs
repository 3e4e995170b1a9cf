//! The commands that set a project up: `init`, `schema` and `completions`.

use clap::CommandFactory;
use clap::builder::PossibleValuesParser;

use crate::failure::{Outcome, say};
use crate::output::{Output, print, write_json};

/// Write a game's built-in rules, with comments, as a start for your own
#[derive(clap::Args)]
#[command(after_help = "Example:\n  levelwright init tower -o my-game.toml")]
pub struct Init {
    /// A game's name writes its newest rules: `mouse` for `tower`, and `colours` for `adventure`
    #[arg(value_parser = PossibleValuesParser::new(levelwright::PRESETS.iter().map(|it| it.0)), ignore_case = true)]
    game: String,
    #[command(flatten)]
    output: Output,
}

/// Write the JSON Schema of a game's rules, for completion and checks in an editor
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  levelwright schema tower -o tower.schema.json
Then start the rules file with the line:
  #:schema ./tower.schema.json")]
pub struct Schema {
    #[arg(value_parser = PossibleValuesParser::new(levelwright::GAMES), ignore_case = true)]
    game: String,
    #[command(flatten)]
    output: Output,
}

/// Write a shell's completions for this command
#[derive(clap::Args)]
#[command(after_help = "Example:\n  source <(levelwright completions bash)")]
pub struct Completions {
    shell: clap_complete::Shell,
}

impl Init {
    pub fn run(self) -> Outcome {
        self.output.refuse_to_replace()?;
        let text = levelwright::preset(match &*self.game.to_lowercase() {
            "tower" => "mouse",
            "adventure" => "colours",
            name => name,
        })?;
        self.output.write(|out| out.write_all(text.as_bytes()))?;
        if let Some(path) = self.output.file().map(|path| path.display()) {
            say(format_args!(
                "Wrote {path}. To look at it: levelwright generate {path} -o levels.png"
            ));
        }
        Ok(())
    }
}

impl Schema {
    pub fn run(self) -> Outcome {
        let schema = levelwright::rules_schema(&self.game)?;
        self.output.write(|out| write_json(out, &schema))
    }
}

impl Completions {
    pub fn run<Cli: CommandFactory>(self) -> Outcome {
        // clap_complete panics when a write fails, so it gets a buffer.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "levelwright", &mut script);
        print(|out| out.write_all(&script))
    }
}
