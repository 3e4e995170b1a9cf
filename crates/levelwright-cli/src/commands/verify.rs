//! `verify`.

use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

use levelwright::{Fault, Game, Generator, Level, LevelRange, each_game};
use serde::Serialize;

use crate::failure::{Failure, Outcome};
use crate::input::{RulesArg, SeedArg};
use crate::output::{ReportFormat, print, write_json};
use crate::sweep::{Jobs, progress};

/// The longest line of a jsonl file, and the largest json file, which is read whole.
const MAX_LEVEL_BYTES: usize = 16 << 20;
const MAX_LISTED: usize = 1_000;

/// Check that levels keep every guarantee
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  levelwright verify my-game.toml --levels 1-100000
  levelwright verify my-game.toml --file edited.jsonl")]
pub struct Verify {
    #[command(flatten)]
    rules: RulesArg,
    #[command(flatten)]
    seed: SeedArg,
    /// One level or a range, such as 42 or 1-20
    #[arg(long, value_name = "A-B", default_value = "1-1000")]
    levels: LevelRange,
    /// Check the levels in a jsonl or json file, each under its own seed and number
    #[arg(long, value_name = "LEVELS.jsonl", conflicts_with = "levels")]
    file: Option<PathBuf>,
    #[command(flatten)]
    jobs: Jobs,
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: ReportFormat,
}

#[derive(Default, Serialize)]
struct Report {
    checked: u64,
    /// Levels with at least one fault.
    failed: u64,
    faults: Vec<Fault>,
    faults_not_listed: u64,
}

impl Verify {
    pub fn run(self) -> Outcome {
        let (any, mut report) = (self.rules.load(self.seed.resolve()?)?, Report::default());
        match &self.file {
            Some(path) => {
                each_game!(&any, generator => self.check_file(generator, path, &mut report))?
            }
            None => {
                let bar = progress("Verifying", Some(self.levels.count()));
                let check = |level| Ok(any.verify(level)?);
                self.jobs.sweep(&bar, 8192, self.levels, check, |faults| report.add(faults))?;
            }
        }
        print(|out| match self.format {
            ReportFormat::Json => write_json(out, &report),
            ReportFormat::Text => {
                report.faults.iter().try_for_each(|fault| writeln!(out, "{fault}"))?;
                if report.faults_not_listed > 0 {
                    writeln!(out, "and {} more faults", report.faults_not_listed)?;
                }
                writeln!(out, "{} checked, {} failed", report.checked, report.failed)
            }
        })?;
        match report.failed {
            0 => Ok(()),
            _ => Err(Failure::Check("Some levels break a guarantee.".into())),
        }
    }

    fn check_file<G>(&self, generator: &Generator<G>, path: &Path, report: &mut Report) -> Outcome
    where
        G: Game<Content: Send> + Send + Sync,
    {
        let (bar, wrong) =
            (progress("Verifying", None), |problem: String| Failure::in_file(path, problem));
        let mut reader =
            BufReader::new(File::open(path).map_err(|error| wrong(error.to_string()))?);
        let check = |level: Level<G::Content>| Ok(generator.verify(&level));
        let mut lines = (1..)
            .map_while(|number| read_line(&mut reader, number).map_err(wrong).transpose())
            .filter(|line| !line.as_ref().is_ok_and(|(_, text)| text.is_empty()))
            .peekable();
        match lines.peek() {
            Some(Ok((_, first))) if first.starts_with('[') || first == "{" => {
                let whole = levelwright_io::read_text(path, MAX_LEVEL_BYTES)
                    .map_err(|error| wrong(error.to_string()))?;
                let whole = whole.trim_start_matches('\u{feff}');
                let levels = match first.starts_with('[') {
                    true => serde_json::from_str(whole),
                    false => serde_json::Deserializer::from_str(whole).into_iter().collect(),
                };
                let levels: Vec<_> = levels
                    .map_err(|error| wrong(format!("these are not {} levels: {error}", G::NAME)))?;
                self.jobs.sweep(&bar, 256, levels, check, |faults| report.add(faults))?;
            }
            _ => {
                let parse = |line: Outcome<(u64, String)>| {
                    let (number, text) = line?;
                    let problem =
                        |error| wrong(format!("line {number} is not a {} level: {error}", G::NAME));
                    serde_json::from_str(&text).map_err(problem).and_then(check)
                };
                // The first bad line ends the file, so an endless one is not read on.
                let lines = lines.scan(false, |failed, line| {
                    (!std::mem::replace(failed, line.is_err())).then_some(line)
                });
                self.jobs.sweep(&bar, 32, lines, parse, |faults| report.add(faults))?;
            }
        }
        match report.checked {
            0 => Err(wrong("has no levels; write some with `generate --format jsonl`".into())),
            _ => Ok(()),
        }
    }
}

impl Report {
    fn add(&mut self, faults: Vec<Fault>) {
        let room = MAX_LISTED - self.faults.len();
        self.checked += 1;
        self.failed += u64::from(!faults.is_empty());
        self.faults_not_listed += faults.len().saturating_sub(room) as u64;
        self.faults.extend(faults.into_iter().take(room));
    }
}

/// A line, trimmed, with its number.
fn read_line(reader: &mut impl BufRead, number: u64) -> Result<Option<(u64, String)>, String> {
    let mut line = String::new();
    match reader.take(MAX_LEVEL_BYTES as u64 + 1).read_line(&mut line) {
        Ok(0) => Ok(None),
        Ok(1..=MAX_LEVEL_BYTES) => {
            Ok(Some((number, line.trim_start_matches('\u{feff}').trim().to_owned())))
        }
        Ok(_) => Err(format!("line {number} is over the limit of {MAX_LEVEL_BYTES} bytes")),
        Err(error) => Err(format!("line {number}: {error}")),
    }
}
