//! `verify`.

use std::path::{Path, PathBuf};

use levelwright::tower::Advice;
use levelwright::{AnyGenerator, BreakCause, LevelRange, PacingReport, each_game};
use serde::Serialize;

use crate::failure::{Failure, Outcome};
use crate::input::{RulesArg, SeedArg};
use crate::level_file;
use crate::output::{ReportFormat, print, write_json};
use crate::pacing::write_pacing;
use crate::sweep::{Jobs, progress, refuse_endless};
use crate::tally::Tally;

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

/// What `--format json` writes.
#[derive(Serialize)]
struct Json<'a> {
    #[serde(flatten)]
    tally: &'a Tally,
    advice: &'a [Advice],
    pacing: Option<&'a PacingReport>,
}

impl Verify {
    pub fn run(self) -> Outcome {
        let (any, mut report) =
            (self.rules.load_quietly(self.seed.resolve()?)?, Tally::new(MAX_LISTED));
        match &self.file {
            Some(path) => self.check_file(&any, path, &mut report)?,
            None => {
                refuse_endless(self.levels)?;
                let bar = progress("Verifying", Some(self.levels.count()));
                let check = |level| each_game!(&any, it => Ok(it.verdict(&it.level(level)?)));
                self.jobs.sweep(&bar, 8192, self.levels, check, |verdict| report.add(verdict))?;
            }
        }
        // Advice is on what the rules generate, and a file's levels may have been edited.
        let tower = any.as_tower().filter(|_| self.file.is_none());
        let advice = tower.map(|tower| tower.advice(self.levels)).unwrap_or_default();
        let adventure =
            any.as_adventure().filter(|it| self.file.is_none() && it.rules().generator() > 1);
        let pacing = adventure.map(|adventure| adventure.pacing(self.levels));
        print(|out| match self.format {
            ReportFormat::Json => {
                write_json(out, &Json { tally: &report, advice: &advice, pacing: pacing.as_ref() })
            }
            ReportFormat::Text => {
                report.write_faults(out)?;
                if report.faults_not_listed > 0 {
                    writeln!(out, "and {} more faults", report.faults_not_listed)?;
                }
                for Advice { message, .. } in &advice {
                    writeln!(out, "advice: {message}")?;
                }
                pacing.iter().try_for_each(|pacing| write_pacing(pacing, out))?;
                writeln!(out, "{}", report.summary("checked"))
            }
        })?;
        let mut breaks = pacing.iter().flat_map(|pacing| &pacing.breaks);
        match report.failed > 0 || breaks.any(|it| it.cause == BreakCause::Fault) {
            true => Err(Failure::Check("Some levels break a guarantee.".into())),
            false => Ok(()),
        }
    }

    fn check_file(&self, any: &AnyGenerator, path: &Path, report: &mut Tally) -> Outcome {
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
