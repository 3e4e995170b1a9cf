//! Cuts a playtest into jobs.

use std::fmt;
use std::sync::Arc;

use super::bot_settings::BotSettings;
use super::playable::{Playable, Trial};
use super::report::Report;
use super::sample::{Finding, Sample};
use super::skill::{BySkill, Skill};
use super::tally::Tally;
use crate::{Draws, Error, ErrorKind, LevelRange, Prepared, Result};

/// The work of one playtest, cut into jobs that do not depend on each other.
#[derive(Clone)]
pub struct Playtest {
    /// The report before any job is done.
    pub(super) blank: Report,
    jobs: u64,
    play: Arc<dyn Fn(u64) -> Result<Sample> + Send + Sync>,
}

impl Playtest {
    /// The most runs of one level by one skill.
    pub const MAX_RUNS: u32 = 10_000;

    /// A playtest of any game. Each skill plays each level `runs` times.
    pub fn of<G: Playable>(
        generator: &Prepared<G>,
        levels: LevelRange,
        bots: BySkill<G::Bot>,
        runs: u32,
    ) -> Result<Self> {
        if !(1..=Self::MAX_RUNS).contains(&runs) {
            let message = format!("runs is {runs}, but must be from 1 to {}", Self::MAX_RUNS);
            return Err(Error::new(ErrorKind::Argument, message));
        }
        Skill::ALL.into_iter().try_for_each(|skill| G::check_bot(&bots[skill]))?;
        let blank = Report {
            game: G::NAME.to_owned(),
            seed: generator.seed(),
            levels,
            runs,
            bots: BotSettings::of(G::NAME, &bots),
            bands: Vec::new(),
            mix_labels: G::MIX_LABELS,
            groups: Vec::new(),
            causes: Vec::new(),
            variety: G::variety(),
            forks: Vec::new(),
            endless_runs: Vec::new(),
            pacing: None,
            spikes: Vec::new(),
        };
        let endless_runs = if G::ENDLESS_RUN.is_some() { 3 * u64::from(runs) } else { 0 };
        let trial = Trial { generator: generator.clone(), levels, bots, runs };
        Ok(Self {
            blank,
            jobs: levels.count() + endless_runs,
            play: Arc::new(move |job| play(&trial, job)),
        })
    }

    /// How many jobs there are: one for each level, and then any endless runs.
    pub fn jobs(&self) -> u64 {
        self.jobs
    }

    /// Does one job. Its result depends on nothing but the playtest and the job's number.
    pub fn play(&self, job: u64) -> Result<Sample> {
        if job >= self.jobs {
            let message = format!("there is no job {job}: the playtest has {}", self.jobs);
            return Err(Error::new(ErrorKind::Argument, message));
        }
        (self.play)(job)
    }

    /// An empty tally for this playtest's samples.
    pub fn tally(&self) -> Tally {
        Tally::new(self.blank.clone())
    }

    /// Does every job on this thread, and adds them up.
    pub fn report(&self) -> Result<Report> {
        let mut tally = self.tally();
        (0..self.jobs).try_for_each(|job| self.play(job).map(|sample| tally.add(sample)))?;
        Ok(tally.report())
    }
}

impl fmt::Debug for Playtest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Playtest")
            .field("game", &self.blank.game)
            .field("jobs", &self.jobs)
            .finish()
    }
}

fn play<G: Playable>(trial: &Trial<G>, job: u64) -> Result<Sample> {
    let first = trial.levels.first();
    Ok(Sample(match job.checked_sub(trial.levels.count()).zip(G::ENDLESS_RUN) {
        Some((run, endless_run)) => {
            let draws = Draws::new(trial.generator.seed(), first).named("endless bot").at(run);
            Finding::Run(endless_run(trial, Skill::ALL[(run % 3) as usize], draws)?)
        }
        None => {
            let mut sample = G::sample(trial, first + job)?;
            trial
                .generator
                .difficulty(first + job)?
                .into_iter()
                .for_each(|it| sample.measure("difficulty", it));
            Finding::Level(Box::new(sample))
        }
    }))
}
