//! Adds samples up, in memory that does not grow with the range.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::report::{Band, Cause, Cell, Group, Rate, Report, Variety};
use super::sample::{Count, Finding, GroupKey, LevelSample, Sample};
use super::spikes::Spikes;
use crate::order::gather;

const MOST_BANDS: u64 = 60;

/// The sum of a playtest's samples so far.
#[derive(Clone, Debug)]
pub struct Tally {
    /// Holds what needs no more work.
    report: Report,
    bands: BTreeMap<u64, BandSums>,
    groups: BTreeMap<GroupKey, Count>,
    causes: BTreeMap<String, [u64; 3]>,
    cells: BTreeMap<[i64; 2], u64>,
    spikes: Spikes,
}

#[derive(Clone, Debug, Default)]
struct BandSums {
    last: u64,
    failures: [Count; 3],
    mix: BTreeMap<String, u64>,
    tiers: BTreeMap<String, u64>,
    measures: BTreeMap<String, (f64, f64)>,
    choices: BTreeMap<String, BTreeMap<String, u64>>,
}

impl Tally {
    pub(super) fn new(report: Report) -> Self {
        Self {
            report,
            bands: BTreeMap::new(),
            groups: BTreeMap::new(),
            causes: BTreeMap::new(),
            cells: BTreeMap::new(),
            spikes: Spikes::default(),
        }
    }

    /// Adds the next job's sample. In job order, the figures are the same on any number of threads.
    pub fn add(&mut self, sample: Sample) {
        match sample.0 {
            Finding::Level(sample) => self.add_level(*sample),
            Finding::Run(run) => self.report.endless_runs.push(run),
        }
    }

    /// The figures so far.
    pub fn report(&self) -> Report {
        let group = |((table, row, skill), &count): (&GroupKey, &Count)| Group {
            table: (*table).to_owned(),
            row: row.clone(),
            skill: *skill,
            failure: count.into(),
            attempts: (count.attempts > 0).then(|| count.attempts as f64 / count.tries as f64),
        };
        let mut report = self.report.clone();
        let Variety { x_step, y_step, .. } = report.variety;
        let cell = |(&[x, y], &levels): (&[i64; 2], &u64)| Cell {
            x: x as f64 * x_step,
            y: y as f64 * y_step,
            levels,
        };
        report.variety.cells = self.cells.iter().map(cell).collect();
        report.bands = self.bands.iter().map(|(&first, sums)| sums.band(first)).collect();
        report.groups = self.groups.iter().map(group).collect();
        report.causes = self.causes();
        report.spikes = self.spikes.clone().finish();
        report
    }

    fn causes(&self) -> Vec<Cause> {
        let mut causes = Vec::from_iter(&self.causes);
        causes.sort_by_key(|(_, counts)| Reverse(counts.iter().sum::<u64>()));
        let tries = self.bands.values().map(|band| band.failures[0].tries).sum();
        let cause = |(name, counts): (&String, &[u64; 3])| Cause {
            name: name.clone(),
            failure: counts
                .map(|failures| Rate::from(Count { tries, failures, attempts: 0 }))
                .into(),
        };
        causes.into_iter().map(cause).collect()
    }

    fn add_level(&mut self, sample: LevelSample) {
        let (levels, level) = (self.report.levels, sample.id.level);
        let first =
            level - level.saturating_sub(levels.first()) % levels.count().div_ceil(MOST_BANDS);
        let (band, mut all_skills) = (self.bands.entry(first).or_default(), Count::default());
        band.last = level;
        for (sum, count) in band.failures.iter_mut().zip(sample.failures) {
            *sum += count;
            all_skills += count;
        }
        for (name, count) in sample.mix {
            *band.mix.entry(name).or_default() += count;
        }
        if let Some(tier) = sample.tier {
            *band.tiers.entry(tier).or_default() += 1;
        }
        self.report.pacing = sample.pacing.or(self.report.pacing.take());
        for (name, sum, divisor) in sample.measures {
            let sums = band.measures.entry(name).or_default();
            *sums = (sums.0 + sum, sums.1 + divisor);
        }
        for (name, choice) in sample.choices {
            *band.choices.entry(name).or_default().entry(choice).or_default() += 1;
        }
        for (key, count) in sample.groups {
            *self.groups.entry(key).or_default() += count;
        }
        for (name, counts) in sample.causes {
            let sums = self.causes.entry(name).or_default();
            sums.iter_mut().zip(counts).for_each(|(sum, count)| *sum += count);
        }
        if let Some([x, y]) = sample.variety {
            let Variety { x_step, y_step, .. } = self.report.variety;
            let cell = [x / x_step, y / y_step].map(|cell| cell.floor() as i64);
            *self.cells.entry(cell).or_default() += 1;
        }
        if let Some(forks) = sample.forks.map(|forks| forks as usize) {
            self.report.forks.resize(self.report.forks.len().max(forks + 1), 0);
            self.report.forks[forks] += 1;
        }
        if all_skills.tries > 0 {
            self.spikes.add(sample.id, all_skills);
        }
    }
}

impl BandSums {
    fn band(&self, first: u64) -> Band {
        Band {
            first,
            last: self.last,
            failure: (self.failures[0].tries > 0).then(|| self.failures.map(Rate::from).into()),
            mix: shares(&self.mix),
            tiers: shares(&self.tiers),
            choices: gather(
                self.choices.iter().map(|(name, counts)| (name.clone(), shares(counts))),
            ),
            measures: gather(
                self.measures.iter().map(|(name, (sum, divisor))| (name.clone(), sum / divisor)),
            ),
        }
    }
}

fn shares(counts: &BTreeMap<String, u64>) -> BTreeMap<String, f64> {
    let total = counts.values().sum::<u64>() as f64;
    gather(counts.iter().map(|(name, &count)| (name.clone(), count as f64 / total)))
}
