//! `solve` and `replay`.

use std::path::PathBuf;

use levelwright::tower::{Ending, Recording, Tower};
use levelwright::{LevelRange, Seed};

use crate::failure::{Failure, Outcome, say};
use crate::input::{RulesArg, SeedArg, read_file};
use crate::irreplaceable::Kind;
use crate::output::{Output, ReportFormat, print, write_json};

/// Write the inputs that climb a range of tower levels in one run
#[derive(clap::Args)]
#[command(after_help = "Example:\n  levelwright solve tower --levels 1-1000 -o climb.json")]
pub struct Solve {
    #[command(flatten)]
    rules: RulesArg,
    #[command(flatten)]
    seed: SeedArg,
    /// One level or a range, such as 42 or 1-20
    #[arg(long, value_name = "A-B", default_value = "1-1000")]
    levels: LevelRange,
    #[command(flatten)]
    output: Output,
}

/// Play a recording through the simulation, and fail unless it clears its levels
#[derive(clap::Args)]
#[command(after_help = "Example:\n  levelwright replay tower climb.json")]
pub struct Replay {
    #[command(flatten)]
    rules: RulesArg,
    /// A file that `solve` wrote
    recording: PathBuf,
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: ReportFormat,
}

impl Solve {
    pub fn run(self) -> Outcome {
        let tower = load_tower(&self.rules, self.seed.resolve()?)?;
        let recording = tower.solve(self.levels)?;
        let replay = tower.replay(&recording)?;
        if !replay.cleared {
            return Err(Failure::Check(format!(
                "The proof fails in level {}.",
                replay.state.level
            )));
        }
        self.output
            .write_over(Some(Kind::Recording), |out| writeln!(out, "{}", recording.to_json()))?;
        say(format_args!("Solved levels {} in {} ticks.", self.levels, recording.ticks()));
        Ok(())
    }
}

impl Replay {
    pub fn run(self) -> Outcome {
        let (tower, path) = (load_tower(&self.rules, Seed::default())?, &self.recording);
        let text = read_file(path, Recording::MAX_BYTES)?;
        let recording =
            Recording::from_json(&text).map_err(|error| Failure::in_file(path, error))?;
        let replay = tower.replay(&recording).map_err(|error| Failure::in_file(path, error))?;
        let (state, levels) = (replay.state, recording.levels());
        let verdict = match state.ended {
            _ if replay.cleared => format!("Cleared levels {levels}"),
            Some(Ending::Fell) => format!("Fell in level {}", state.level),
            Some(Ending::Enemy) => format!("Touched an enemy in level {}", state.level),
            Some(_) => format!("The run ended in level {}", state.level),
            None => format!("Ran out of inputs in level {}", state.level),
        };
        print(|out| match self.format {
            ReportFormat::Json => write_json(out, &replay),
            ReportFormat::Text => writeln!(
                out,
                "{verdict}: {} ticks, height {:.1}, {} pickups, score {}",
                state.tick, state.height, state.pickups, state.score
            ),
        })?;
        match replay.cleared {
            true => Ok(()),
            false => Err(Failure::Check(format!("The recording does not clear levels {levels}."))),
        }
    }
}

fn load_tower(rules: &RulesArg, seed: Seed) -> Outcome<Tower> {
    let any = rules.load(seed)?;
    any.as_tower().cloned().ok_or_else(|| {
        let game = any.rules().game();
        Failure::bad_input(format_args!(
            "only a tower has recordings, and these rules are for `{game}`; use `verify`"
        ))
    })
}
