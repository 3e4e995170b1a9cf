//! Moving a given set of keys to their best values.

use rmpfit::{MPConfig, MPFitter, MPPar, MPResult};

use super::problem::{Fit, Problem};
use crate::measure::keys::{Key, Keys};

/// The share by which a value is nudged to find its slope. The rules round to seven digits and
/// drags to a millionth, so a smaller nudge would get lost.
const NUDGE: f64 = 3e-4;
/// Stands for every miss of keys that the rules refuse, so that the search backs away from them.
const REFUSED: f64 = 1e3;

/// The best fit near `keys`, by Levenberg-Marquardt. Thresholds and `fixed` keys stay as they are.
pub(crate) fn refit(problem: &Problem, keys: Keys, fixed: &[Key]) -> Fit {
    descend(problem, keys, fixed, NUDGE)
}

/// The misfit has small teeth, one for each tick on which a rate can change. Wide nudges feel the
/// slope under them, where a narrow one would stop at the first.
pub(crate) fn refit_from_afar(problem: &Problem, keys: Keys) -> Fit {
    let start = descend(problem, keys, &[], 0.1);
    [0.02, NUDGE].into_iter().fold(start, |fit, nudge| descend(problem, fit.keys, &[], nudge))
}

fn descend(problem: &Problem, mut keys: Keys, fixed: &[Key], nudge: f64) -> Fit {
    let mut free = problem.own_keys(&keys);
    free.retain(|key| !key.is_threshold() && !fixed.contains(key));
    keys.numbers.iter_mut().for_each(|(&key, value)| *value = problem.clamp(key, *value));
    let Ok(misses) = keys.player().map(|player| (problem.misses)(&player)) else {
        return problem.judge_by(keys, None);
    };
    // `rmpfit` panics when it has nothing to move.
    if free.is_empty() {
        return problem.judge_by(keys, Some(&misses));
    }
    let mut values = Vec::from_iter(free.iter().map(|key| keys.numbers[key]));
    let steps = free.iter().zip(&values).map(|(key, value)| MPPar {
        step: nudge * value.max(1e-4 * problem.ranges[key].1),
        ..MPPar::new()
    });
    let mut search = Search {
        problem,
        steps: steps.collect(),
        free,
        count: misses.len(),
        config: MPConfig { ftol: 1e-3, xtol: 1e-7, max_iter: 25, ..MPConfig::new() },
        best: problem.judge_by(keys, Some(&misses)),
    };
    // The search keeps the best keys that it meets, so however it ends there is an answer.
    _ = search.mpfit(&mut values);
    search.best
}

/// Walks each threshold up and down for as long as that helps, with the other keys following.
pub(crate) fn refit_thresholds(problem: &Problem, mut best: Fit) -> Fit {
    let tick = 1.0 / best.keys.ticks_per_second;
    let thresholds = problem.own_keys(&best.keys).into_iter().filter(|key| key.is_threshold());
    for key in thresholds {
        for (ticks, factor) in [(3.0, 1.3), (1.0, 1.1), (1.0, 1.03)] {
            for _ in 0..8 {
                let (value, score) = (best.keys.numbers[&key], best.score);
                let nearby = match key {
                    Key::ThrustSeconds => [value - ticks * tick, value + ticks * tick],
                    _ => [value / factor, value * factor],
                };
                let fits = nearby.map(|value| refit(problem, best.keys.with(key, value), &[]));
                best = fits.into_iter().fold(best, Fit::or_better);
                if best.score > score - 1e-3 {
                    break;
                }
            }
        }
    }
    best
}

struct Search<'a> {
    problem: &'a Problem<'a>,
    free: Vec<Key>,
    steps: Vec<MPPar>,
    count: usize,
    config: MPConfig,
    best: Fit,
}

impl MPFitter for Search<'_> {
    fn eval(&mut self, values: &[f64], deviates: &mut [f64]) -> MPResult<()> {
        let mut keys = self.best.keys.clone();
        // The library's own limits shorten a whole step for the sake of one key, and it then stalls.
        let values = self.free.iter().zip(values);
        keys.numbers.extend(values.map(|(&key, &value)| (key, self.problem.clamp(key, value))));
        let Ok(player) = keys.player() else {
            deviates.fill(REFUSED);
            return Ok(());
        };
        deviates.copy_from_slice(&(self.problem.misses)(&player));
        let fit = self.problem.judge_by(keys, Some(deviates));
        if fit.score < self.best.score {
            self.best = fit;
        }
        // A miss this far under a negligible one is not worth chasing, and an error ends the search.
        if self.best.misfit < 1e-6 { Err(rmpfit::MPError::Eval) } else { Ok(()) }
    }

    fn number_of_points(&self) -> usize {
        self.count
    }

    fn config(&self) -> &MPConfig {
        &self.config
    }

    fn parameters(&self) -> &[MPPar] {
        &self.steps
    }
}
