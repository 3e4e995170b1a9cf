//! `verify`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use levelwright::{AnyGenerator, Fault, LevelRange, Verdict, each_game};
use serde::Serialize;

use crate::failure::{Failure, Outcome};
use crate::input::{RulesArg, SeedArg};
use crate::level_file;
use crate::output::{ReportFormat, print, write_json};
use crate::sweep::{Jobs, progress, refuse_endless};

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
    /// Levels of the user's own modes, which were checked only for values that the rules allow.
    unproven: u64,
    faults: Vec<Fault>,
    faults_not_listed: u64,
}

impl Verify {
    pub fn run(self) -> Outcome {
        let (any, mut report) = (self.rules.load_quietly(self.seed.resolve()?)?, Report::default());
        match &self.file {
            Some(path) => self.check_file(&any, path, &mut report)?,
            None => {
                refuse_endless(self.levels)?;
                let bar = progress("Verifying", Some(self.levels.count()));
                let check = |level| each_game!(&any, it => Ok(it.verdict(&it.level(level)?)));
                self.jobs.sweep(&bar, 8192, self.levels, check, |verdict| report.add(verdict))?;
            }
        }
        print(|out| match self.format {
            ReportFormat::Json => write_json(out, &report),
            ReportFormat::Text => {
                write_faults(out, &report.faults)?;
                if report.faults_not_listed > 0 {
                    writeln!(out, "and {} more faults", report.faults_not_listed)?;
                }
                let Report { checked, failed, unproven, .. } = report;
                writeln!(out, "{}", summary("checked", checked, unproven, failed))
            }
        })?;
        match report.failed {
            0 => Ok(()),
            _ => Err(Failure::Check("Some levels break a guarantee.".into())),
        }
    }

    fn check_file(&self, any: &AnyGenerator, path: &Path, report: &mut Report) -> Outcome {
        let wrong = |problem: String| Failure::in_file(path, problem);
        let check = |level: Result<(String, String), String>| {
            let (place, json) = level.map_err(wrong)?;
            let verdict = each_game!(any, generator => generator.verdict_on_json(&json));
            verdict.map_err(|error| {
                wrong(format!("{place} is not a level of the {}: {error}", any.rules().game()))
            })
        };
        let (bar, levels) = (progress("Verifying", None), level_file::levels(path).map_err(wrong)?);
        self.jobs.sweep(&bar, 16, levels, check, |verdict| report.add(verdict))?;
        match report.checked {
            0 => Err(wrong("has no levels; write some with `generate --format jsonl`".into())),
            _ => Ok(()),
        }
    }
}

impl Report {
    fn add(&mut self, Verdict { faults, is_provable, .. }: Verdict) {
        let room = MAX_LISTED - self.faults.len();
        self.checked += 1;
        self.unproven += u64::from(!is_provable);
        self.failed += u64::from(!faults.is_empty());
        self.faults_not_listed += faults.len().saturating_sub(room) as u64;
        self.faults.extend(faults.into_iter().take(room));
    }
}

/// A fault in the rules themselves comes up in every level, and is written once.
pub fn write_faults(out: &mut dyn Write, faults: &[Fault]) -> io::Result<()> {
    for alike in faults.chunk_by(|a, b| (&a.object, &a.reason) == (&b.object, &b.reason)) {
        writeln!(out, "{}", alike[0])?;
        if let [_, .., last] = alike {
            writeln!(out, "and the same in {} more, up to level {}", alike.len() - 1, last.level)?;
        }
    }
    Ok(())
}

/// The totals, which claim no proof for the `unproven` levels among the `count`.
pub fn summary(done: &str, count: u64, unproven: u64, failed: u64) -> String {
    if unproven == 0 {
        return format!("{count} {done}, {failed} failed");
    }
    let in_full = match count - unproven {
        0 => String::new(),
        proven => format!("{proven} {done} in full and "),
    };
    format!(
        "{in_full}{unproven} of your own modes checked only for parameters that the rules allow; faults in {failed}.\n\
         Not checked: whether a level of your own modes can be won. That is for your game to ensure."
    )
}
