//! `diff`.

use std::collections::BTreeSet;

use levelwright::adventure::Adventure;
use levelwright::updates::Diff;
use levelwright::{AnyGenerator, Game, Generator, LAST_LEVEL, LevelRange, each_game};

use super::words::counted;
use crate::failure::{Failure, Outcome};
use crate::input::{ContentArg, SeedArg};
use crate::output::{ReportFormat, print, write_json};
use crate::sweep::{BATCH, Jobs, progress, refuse_endless};

const FIRST_LEVELS: u64 = 1_000;
const AFTER_EACH_EDGE: u64 = 100;
const MAX_UNLOCKS: usize = 1_000;

/// List the levels that differ between two rules files, and fail if any do
#[derive(clap::Args)]
#[command(after_help = "Example:\n  levelwright diff shipped.toml my-game.toml --levels 1-500")]
pub struct Compare {
    /// `mouse`, `bouncer`, `climber`, `colours`, `tower`, `adventure`, or the path of a rules file
    old: String,
    /// The rules to compare it with
    new: String,
    #[command(flatten)]
    content: ContentArg,
    #[command(flatten)]
    seed: SeedArg,
    /// One level or a range [default: 1-1000, and 100 from each unlock and each end of a revision or curve]
    #[arg(long, value_name = "A-B")]
    levels: Option<LevelRange>,
    #[command(flatten)]
    jobs: Jobs,
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: ReportFormat,
}

impl Compare {
    pub fn run(self) -> Outcome {
        self.levels.map_or(Ok(()), refuse_endless)?;
        let seed = self.seed.resolve()?;
        let (old, new) = (self.content.load(&self.old, seed)?, self.content.load(&self.new, seed)?);
        let edges = [&old, &new].into_iter().flat_map(edges);
        let diff = each_game!(&old, old => self.compare(old, &new, edges))?;
        print(|out| match self.format {
            ReportFormat::Json => write_json(out, &diff),
            ReportFormat::Text => writeln!(out, "{diff}"),
        })?;
        match diff.changed() {
            0 => Ok(()),
            count => {
                Err(Failure::Check(format!("The rules differ in {}.", counted(count, "level"))))
            }
        }
    }

    fn compare<G: Game + Send + Sync>(
        &self,
        old: &Generator<G>,
        new: &AnyGenerator,
        edges: impl Iterator<Item = u64>,
    ) -> Outcome<Diff> {
        let new = Generator::<G>::new(new.rules().clone(), old.seed())
            .map_err(|error| Failure::bad_input(format_args!("{}: {error}", self.new)))?;
        let (count, levels): (u64, Box<dyn Iterator<Item = u64>>) = match self.levels {
            Some(levels) => (levels.count(), Box::new(levels.into_iter())),
            None => {
                let later =
                    edges.flat_map(|edge| edge..=LAST_LEVEL.min(edge + AFTER_EACH_EDGE - 1));
                let levels = BTreeSet::from_iter(later.chain(1..=FIRST_LEVELS));
                (levels.len() as u64, Box::new(levels.into_iter()))
            }
        };
        let (mut diff, bar) = (Diff::default(), progress("Comparing", Some(count)));
        let compare = |level| Ok(Diff::between(old, &new, [level])?);
        self.jobs.sweep(&bar, BATCH, levels, compare, |part| diff.append(part))?;
        Ok(diff)
    }
}

/// Where a late change would show.
fn edges(side: &AnyGenerator) -> impl Iterator<Item = u64> {
    let curves = side.rules().curves().into_iter().flat_map(|it| [it.first(), it.last()]);
    let unlocks = side.as_adventure().into_iter().flat_map(|adventure| {
        std::iter::successors(Some(1), |&level| next_unlock(adventure, level)).take(MAX_UNLOCKS)
    });
    side.rules().edges().into_iter().chain(curves).chain(unlocks)
}

fn next_unlock(adventure: &Adventure, level: u64) -> Option<u64> {
    let open = adventure.open_at(level);
    let (mut same, mut other) = (level, LAST_LEVEL);
    while other - same > 1 {
        let middle = same.midpoint(other);
        *(if adventure.open_at(middle) == open { &mut same } else { &mut other }) = middle;
    }
    (other < LAST_LEVEL).then_some(other)
}
