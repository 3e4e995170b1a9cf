//! `lock` and `check`.

use std::path::PathBuf;

use levelwright::updates::{Broken, Lock, Skipped};
use levelwright::{AnyGenerator, LevelRange, Pack, Seed, each_game};

use super::files::write;
use super::words::{counted, listed};
use crate::failure::{Failure, Outcome, say};
use crate::folder_lock::hold_folder_of;
use crate::input::{RulesArg, SeedArg, read_file};
use crate::output::print;
use crate::sweep::{BATCH, Jobs, progress};

/// Pin the content of shipped levels, adding to what is pinned already
#[derive(clap::Args)]
#[command(after_help = "Example:\n  levelwright lock my-game.toml --seed 7 --levels 1-500")]
pub struct Pin {
    #[command(flatten)]
    rules: RulesArg,
    #[command(flatten)]
    seed: SeedArg,
    /// One level or a range, such as 42 or 1-500
    #[arg(long, value_name = "A-B")]
    levels: LevelRange,
    #[command(flatten)]
    file: LockFile,
    /// Pin these levels although the rules no longer give some that were pinned before
    #[arg(long)]
    force: bool,
}

/// Fail, and name the levels, if the rules no longer give those that are pinned
#[derive(clap::Args)]
#[command(after_help = "Example:\n  levelwright check my-game.toml")]
pub struct Check {
    #[command(flatten)]
    rules: RulesArg,
    #[command(flatten)]
    file: LockFile,
}

#[derive(clap::Args)]
struct LockFile {
    /// The lock file
    #[arg(long = "lock", value_name = "FILE", default_value = "levelwright.lock")]
    path: PathBuf,
    #[command(flatten)]
    jobs: Jobs,
}

impl Pin {
    pub fn run(self) -> Outcome {
        let (levels, file, seed) = (self.levels, &self.file, self.seed.resolve()?);
        if levels.count() > Lock::MAX_LEVELS {
            let most = Lock::MAX_LEVELS;
            return Err(Failure::bad_input(format_args!("a lock holds at most {most} levels")));
        }
        let any = self.rules.load(seed)?;
        let mut lock = file.pin(&any, &[(seed, levels)])?;
        let _held = hold_folder_of(&file.path)?;
        if file.path.exists() {
            let mut old = file.read(&any)?;
            // Pins outside this range count too, or no one set of rules would pass the lock.
            let broken = old.compare(&file.pin(&any, &old.ranges())?)?;
            report(&broken)?;
            if !broken.is_empty() && !self.force {
                let (advice, path) = (advice(&old), file.path.display());
                return Err(Failure::Check(format!("{path} is left as it was. {advice}")));
            }
            old.extend(lock)?;
            lock = old;
        }
        write(&file.path, &lock.to_string())?;
        say(format_args!("Pinned levels {levels} of seed {seed} in {}.", file.path.display()));
        Ok(())
    }
}

impl Check {
    pub fn run(self) -> Outcome {
        let ((any, skipped), path) =
            (self.rules.load_with_skipped(Seed::default())?, &self.file.path);
        if !path.exists() {
            return Err(Failure::in_file(
                path,
                "there is no lock; make one with `levelwright lock`",
            ));
        }
        let lock = self.file.read(&any)?;
        let ranges = lock.ranges();
        let broken = lock.compare(&self.file.pin(&any, &ranges)?)?;
        report(&broken)?;
        let dropped = self.report_dropped(&skipped, &ranges)?;
        if !broken.is_empty() {
            let changed = || broken.iter().flat_map(|it| &it.levels);
            let is_dropped =
                |it: &LevelRange| dropped.iter().any(|levels| levels.shared_with(*it) == Some(*it));
            if changed().all(is_dropped) {
                return Err(Failure::Check(
                    "The pinned levels that changed are under a pack that drops out. If you changed the rules for them, move \
                     that change into a revision for later levels. Otherwise publish the pack again, sync, and check again.".into(),
                ));
            }
            let covers = |pack: &&Pack| changed().any(|it| it.shared_with(pack.levels()).is_some());
            for pack in any.rules().packs().iter().filter(covers) {
                let (hash, levels) = (pack.hash(), pack.levels());
                say(format_args!(
                    "Pack {hash:.12} covers levels {levels}; check without --content to see if it is the cause."
                ));
            }
            return Err(Failure::Check(advice(&lock)));
        }
        let count = ranges.iter().map(|(_, levels)| levels.count()).sum();
        print(|out| writeln!(out, "{} as pinned", counted(count, "level")))
    }

    /// Names each pack that these rules lack at some pinned level, and gives the levels that lack one.
    fn report_dropped(
        &self,
        skipped: &[Skipped],
        pinned: &[(Seed, LevelRange)],
    ) -> Outcome<Vec<LevelRange>> {
        let (mut dropped, rules) = (Vec::new(), &self.rules.rules);
        for Skipped { hash, levels, .. } in skipped {
            let levels: Vec<LevelRange> =
                levels.iter().map(|it| it.parse()).collect::<Result<_, _>>()?;
            if levels
                .iter()
                .any(|it| pinned.iter().any(|(_, pinned)| pinned.shared_with(*it).is_some()))
            {
                print(|out| {
                    writeln!(
                        out,
                        "Pack {hash:.12} would drop out of pinned levels under {rules}. If players have it now, publish it again for these rules:\n  \
                     levelwright pack publish {rules} SITE/packs/{hash}.toml --key KEY --site SITE"
                    )
                })?;
                dropped.extend(levels);
            }
        }
        Ok(dropped)
    }
}

impl LockFile {
    /// A lock for another game is refused here.
    fn read(&self, any: &AnyGenerator) -> Outcome<Lock> {
        let (lock, empty) = (read_file(&self.path, Lock::MAX_BYTES)?.parse(), self.pin(any, &[])?);
        lock.and_then(|lock: Lock| lock.compare(&empty).map(|_| lock))
            .map_err(|error| Failure::in_file(&self.path, error))
    }

    fn pin(&self, any: &AnyGenerator, ranges: &[(Seed, LevelRange)]) -> Outcome<Lock> {
        let bar = progress("Hashing", Some(ranges.iter().map(|(_, levels)| levels.count()).sum()));
        let places =
            ranges.iter().flat_map(|&(seed, levels)| levels.into_iter().map(move |l| (seed, l)));
        each_game!(any, generator => {
            let mut lock = Lock::of(generator, []);
            let pin = |(seed, level)| Ok(Lock::of(&generator.with_seed(seed), [level])?);
            self.jobs.sweep(&bar, BATCH, places, pin, |part| {
                if let Ok(Err(error)) = lock.as_mut().map(|lock| lock.extend(part)) {
                    lock = Err(error);
                }
            })?;
            Ok(lock?)
        })
    }
}

fn report(broken: &[Broken]) -> Outcome {
    print(|out| {
        broken.iter().try_for_each(|Broken { seed, levels, .. }| {
            let count = counted(levels.iter().map(|levels| levels.count()).sum(), "pinned level");
            writeln!(out, "seed {seed}: {count} changed: {}", listed(levels))
        })
    })
}

fn advice(lock: &Lock) -> String {
    let next = lock.ranges().iter().map(|(_, levels)| levels.last()).max().unwrap_or(0) + 1;
    format!(
        "The rules no longer give the pinned levels.\n\
         To keep them, put the old values back and make the change in a revision:\n\n  \
         [[revisions]]\n  levels = \"{next}-\"\n  # the keys that change\n\n\
         `levelwright diff` shows what changed. If you mean to change shipped levels, run \
         `levelwright lock RULES --levels A-B --force` for them, with their `--seed`.\n\
         If you publish packs, lock and check with --content, so that the levels are those that players have."
    )
}
