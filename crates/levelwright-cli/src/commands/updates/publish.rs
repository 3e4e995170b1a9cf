//! `pack publish`.

use std::collections::BTreeSet;
use std::path::PathBuf;

use levelwright::updates::Diff;
use levelwright::{
    AnyGenerator, Game, Generator, LAST_LEVEL, LevelRange, PacingReport, Pack, Rules,
};

use super::site::{SiteArgs, Written};
use super::words::counted;
use crate::failure::{Failure, Outcome, say};
use crate::input::{RulesArg, SeedArg, read_file};
use crate::output::print;
use crate::pacing::write_pacing;
use crate::sweep::{BATCH, Jobs, progress};
use crate::tally::Tally;

/// This many of a pack's first levels are all looked at, and a sample of the rest.
const IN_FULL: u64 = 100_000;
const SAMPLE: u64 = 10_000;
const MAX_LISTED: usize = 50;

/// Verify a pack, show what it changes, and add it to a folder for any static host
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  levelwright pack publish adventure easy-mix.toml --key keys/levelwright.key --site site

Run it once for the rules of each version of your game that players have.")]
pub struct Publish {
    #[command(flatten)]
    rules: RulesArg,
    /// A file with `levels`, optionally `every`, `mode` and `tier`, and a part of the rules
    pack: PathBuf,
    #[command(flatten)]
    site: SiteArgs,
    /// Tells this game from your others [default: the site's, or at first the rules' game]
    #[arg(long)]
    title: Option<String>,
    #[command(flatten)]
    seed: SeedArg,
    #[command(flatten)]
    jobs: Jobs,
    /// Verify and show, but write nothing
    #[arg(long)]
    dry_run: bool,
}

struct Review {
    diff: Diff,
    tally: Tally,
}

impl Publish {
    pub fn run(self) -> Outcome {
        match &self.rules.load(self.seed.resolve()?)? {
            AnyGenerator::Tower(base) => self.publish(base, |_, _| None),
            AnyGenerator::Adventure(base) => {
                self.publish(base, |it, levels| Some(it.pacing(levels)))
            }
        }
    }

    fn publish<G: Game + Send + Sync>(
        &self,
        base: &Generator<G>,
        pacing: fn(&Generator<G>, LevelRange) -> Option<PacingReport>,
    ) -> Outcome {
        if !base.rules().packs().is_empty() {
            say("A pack is verified on top of the site's packs, in place of those of --content.");
        }
        // The same pack must have the same hash, whichever editor saved it.
        let text = read_file(&self.pack, Rules::MAX_BYTES)?;
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        let name = self.pack.display().to_string();
        let pack =
            Pack::from_toml(&text).map_err(|error| Failure::in_rules(&name, &text, &error))?;
        let mut opened = self.site.open(self.title.as_deref(), G::NAME)?;
        let title = &opened.site.manifest().title;
        if let Some(asked) = self.title.as_ref().filter(|&asked| asked != title) {
            return Err(Failure::bad_input(format_args!(
                "the site is for {title:?}, not {asked:?}"
            )));
        }

        let before = opened.site.apply(base)?;
        let added = opened.site.add(base, &pack).map_err(|error| match error.location() {
            Some(place) if place.pack.as_deref() == Some(pack.hash()) => {
                Failure::in_rules(&name, &text, &error)
            }
            _ => Failure::bad_input(format_args!(
                "{name} does not fit {}: {error}",
                self.rules.rules
            )),
        })?;
        let Some(after) = added else {
            say(format_args!("Pack {:.12} applies to these rules already.", pack.hash()));
            return match opened.needs_signing() && !self.dry_run {
                true => opened.write(None).map(drop),
                false => Ok(()),
            };
        };
        announce_new_names(&before, &after);
        let review = self.review(&before, &after, &pack)?;
        let around = around(pack.levels())?;
        if let Some((known, mut found)) = pacing(&before, around).zip(pacing(&after, around)) {
            found.breaks.retain(|it| !known.breaks.contains(it));
            found.breaks_not_listed =
                found.breaks_not_listed.saturating_sub(known.breaks_not_listed);
            print(|out| write_pacing(&found, out))?;
        }
        review.print(&pack, base.seed())?;
        let was_in_force = before.rules().packs().iter().any(|it| it.hash() == pack.hash());
        if review.tally.checked == 0 && was_in_force {
            say("The pack was in force already. It now outlasts a change to some of its levels.");
        } else if review.tally.checked == 0 {
            say(
                "The pack touches no level under this seed; check its `levels`, `mode` and `tier`.",
            );
        }
        match review.tally.failed {
            0 if self.dry_run => Ok(()),
            0 => match opened.write(Some(&pack))? {
                Written::Yes => Ok(()),
                Written::Overtaken => self.publish(base, pacing),
            },
            _ => {
                Err(Failure::Check("Some levels break a guarantee, so nothing is written.".into()))
            }
        }
    }

    fn review<G: Game + Send + Sync>(
        &self,
        before: &Generator<G>,
        after: &Generator<G>,
        pack: &Pack,
    ) -> Outcome<Review> {
        let look_at = |level| {
            let diff = Diff::between(before, after, [level])?;
            let touched = diff.changed() > 0 || !diff.new_ids.is_empty();
            Ok((diff, if touched { Some(after.verdict(&after.level(level)?)) } else { None }))
        };
        let mut review = Review { diff: Diff::default(), tally: Tally::new(MAX_LISTED) };
        let bar = progress("Verifying", Some(covered(pack).min(IN_FULL + SAMPLE)));
        self.jobs.sweep(&bar, BATCH, sample(pack), look_at, |(diff, verdict)| {
            review.diff.append(diff);
            if let Some(verdict) = verdict {
                review.tally.add(verdict);
            }
        })?;
        Ok(review)
    }
}

impl Review {
    fn print(&self, pack: &Pack, seed: levelwright::Seed) -> Outcome {
        let Self { diff, tally } = self;
        print(|out| {
            diff.changes
                .iter()
                .take(MAX_LISTED)
                .try_for_each(|change| writeln!(out, "{change}"))?;
            if diff.changes.len() > MAX_LISTED {
                writeln!(out, "and {} more runs of levels", diff.changes.len() - MAX_LISTED)?;
            }
            tally.write_faults(out)?;
            write!(out, "pack {:.12}, levels {}, seed {seed}: ", pack.hash(), pack.levels())?;
            if diff.compared < covered(pack) {
                write!(
                    out,
                    "of the first {IN_FULL} and a sample of {SAMPLE} spread over the rest, "
                )?;
            }
            let changed = counted(diff.changed(), "level");
            writeln!(out, "{changed} changed, {}", tally.summary("verified"))
        })
    }
}

/// A shipped game may not know a new name, and it may be a typo.
fn announce_new_names<G: Game>(before: &Generator<G>, after: &Generator<G>) {
    let [known, names] = [before, after]
        .map(|it| BTreeSet::from_iter(it.vocabulary().into_iter().map(|(name, _)| name)));
    let mut new = names.difference(&known);
    for name in new.by_ref().take(MAX_LISTED) {
        say(format_args!("New: the {name}. Check its spelling, and that shipped games know it."));
    }
    if let more @ 1.. = new.count() {
        say(format_args!("New: {more} more names."));
    }
}

/// The pack's first levels, with room on both sides for the longest absence that the rules can allow.
fn around(levels: LevelRange) -> levelwright::Result<LevelRange> {
    const MARGIN: u64 = 501;
    let last = levels.last().min(levels.first() + IN_FULL) + MARGIN;
    LevelRange::new(levels.first().saturating_sub(MARGIN).max(1), last.min(LAST_LEVEL))
}

/// How many levels the pack names.
fn covered(pack: &Pack) -> u64 {
    pack.steps().map(count).sum()
}

fn count((levels, every): (LevelRange, u64)) -> u64 {
    levels.count().div_ceil(every)
}

/// The first levels that the pack names, then others at even steps up to the last.
fn sample(pack: &Pack) -> impl Iterator<Item = u64> {
    let in_full = covered(pack).min(IN_FULL);
    let rest = covered(pack) - in_full;
    let steps = rest.min(SAMPLE);
    let indices =
        (0..in_full).chain((1..=steps).map(move |step| in_full - 1 + rest * step / steps));
    let (mut ranges, mut passed) = (pack.steps().peekable(), 0);
    indices.map_while(move |index| {
        while let Some(range) = ranges.next_if(|&range| passed + count(range) <= index) {
            passed += count(range);
        }
        ranges.peek().map(|(levels, every)| levels.first() + (index - passed) * every)
    })
}

#[cfg(test)]
mod tests;
