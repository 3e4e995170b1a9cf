//! `measure`: a game's physics, from recordings of its player.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use levelwright::Rules;
use levelwright::measure::{Measurement, Trace, measure};
use levelwright::tower::Tower;
use levelwright_io::{is_stream, read_text, write_atomically};

use crate::failure::{Failure, Outcome, say};
use crate::input::read_file;
use crate::output::print;

/// Work out a tower's physics from a recording of your own game's player
#[derive(clap::Args)]
#[command(after_help = "\
A trace is CSV with the columns seconds,x,y,steer,jump and a row for each tick. On flat, open ground:
  1. Stand still, and jump with the button held until you land.
  2. Run up to top speed, then let go until you are at rest.
  3. Jump from rest, and steer in the air.
A game that bounces leaves `jump` 0, and needs only the second. If you can, also turn at top speed,
tap the button, and jump from a run twice: once letting go of the steering, and once turning.

Examples:
  levelwright measure player.csv
  levelwright measure jumps.csv runs.csv --into my-game.toml")]
pub struct Measure {
    /// Recordings of one game, which add up
    #[arg(value_name = "TRACE", required = true)]
    traces: Vec<PathBuf>,
    /// Set the physics in this rules file, and leave the rest of it as it is
    #[arg(long, value_name = "RULES")]
    into: Option<PathBuf>,
}

impl Measure {
    pub fn run(self) -> Outcome {
        let measured = measure(&self.read_traces()?)?;
        let (name, text) = match &self.into {
            Some(path) => (path.display().to_string(), write_into(path, &measured)?),
            None => {
                let text = measured.to_toml();
                print(|out| out.write_all(text.as_bytes()))?;
                ("the rules".to_owned(), text)
            }
        };
        say(measured.summary());
        measured.warnings.iter().for_each(say);
        if let Err(error) = Rules::from_toml(&text).and_then(|rules| Tower::new(rules, 0)) {
            say(format_args!("The next thing to mend in {name}: {error}"));
        }
        Ok(())
    }

    fn read_traces(&self) -> Outcome<Vec<Trace>> {
        let (mut traces, mut rows) = (Vec::new(), 0);
        for path in &self.traces {
            let text = read_file(path, Trace::MAX_BYTES)?;
            let trace = Trace::from_csv(&path.display().to_string(), &text)?;
            rows += trace.row_count();
            traces.push(trace);
            // Measuring refuses this many rows, so the other files need not be read.
            if rows > Trace::MAX_ROWS {
                break;
            }
        }
        Ok(traces)
    }
}

/// Gives the file's new text.
fn write_into(path: &Path, measured: &Measurement) -> Outcome<String> {
    let in_file = |error| Failure::in_file(path, error);
    if is_stream(path).map_err(in_file)? {
        return Err(Failure::in_file(
            path,
            "this is not a file; leave out --into to print the rules",
        ));
    }
    let old = match read_text(path, Rules::MAX_BYTES) {
        Err(error) if error.kind() == ErrorKind::NotFound => String::new(),
        text => text.map_err(in_file)?,
    };
    let name = path.display().to_string();
    let edited = measured.apply_to(&old).map_err(|error| Failure::in_rules(&name, &old, &error))?;
    if edited.text == old {
        say(format_args!("{name} already has this physics."));
    } else {
        write_atomically(path, |out| out.write_all(edited.text.as_bytes())).map_err(in_file)?;
        say(format_args!("Wrote the physics into {name}."));
    }
    edited.notes.iter().for_each(say);
    Ok(edited.text)
}
