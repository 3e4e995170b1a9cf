//! Choosing the fewest keys that say how the player runs.

use std::collections::BTreeMap;

use super::replay::{leads, spans};
use super::{excerpts, gaps};
use crate::measure::fit::{Fit, Problem, refit, refit_from_afar, refit_thresholds, rounded};
use crate::measure::keys::{Key, Keys, RATES};
use crate::measure::numbers::{extent, ladder, quantile};
use crate::measure::take::Session;
use crate::tower::{Integrator, Jump, Player};

const TURNS: [Key; 4] =
    [Key::TurnAcceleration, Key::TurnDrag, Key::AirTurnAcceleration, Key::AirTurnDrag];
const INTEGRATORS: [Integrator; 3] =
    [Integrator::VelocityFirst, Integrator::PositionFirst, Integrator::Trapezoid];
/// The short span shows how speed changes, and the long one sees through whole pixels.
const SPAN_SECONDS: [f64; 2] = [0.15, 0.5];
/// Each step adds, drops or swaps one of 15 keys, and few games need more than six.
const MOST_STEPS: usize = 24;

/// The running keys for each integrator that fits as well as any, the most usual first. They hold
/// a jump only so that they load. There are none if the player never moves.
pub(crate) fn fit(session: &mut Session) -> Vec<Keys> {
    // A wrong guess at when the steering changed would be fitted with keys of its own, so the
    // guesses are settled by a fit that leaves them out.
    if session.takes.iter().any(|take| gaps::doubtful(&take.ticks).next().is_some()) {
        let first = Search::new(session, false).map(|search| search.fit_integrators());
        if let Some(player) = first.and_then(|all| all.first()?.player().ok()) {
            gaps::settle(&player, session);
        }
    }
    Search::new(session, true).map(|search| search.fit_integrators()).unwrap_or_default()
}

struct Search<'a> {
    problem: Problem<'a>,
    /// A player who gets to the top speed at once.
    start: Keys,
    /// About the top speed, in units/s.
    top: f64,
}

impl<'a> Search<'a> {
    fn new(session: &'a Session, trusts_gaps: bool) -> Option<Self> {
        let (rate, excerpts) = (session.rate, excerpts::choose(session));
        let speeds = excerpts.iter().flat_map(|ticks| {
            let steered = spans(ticks, 0.15 * rate)
                .map(|(a, b)| (&ticks[a], &ticks[b]))
                .filter(|it| it.1.tilt != 0);
            steered.map(|(a, b)| (b.x - a.x).abs() / (b.at - a.at) * rate)
        });
        let top = Some(quantile(speeds, 0.97)).filter(|&top| top > 0.0)?;
        // Spans that start closer together than this say the same thing.
        let stride = (rate / 30.0).ceil() as usize;
        let compared = Vec::from_iter(excerpts.into_iter().map(|ticks| {
            let all = SPAN_SECONDS.iter().flat_map(|it| spans(ticks, it * rate).step_by(stride));
            let doubtful = Vec::from_iter(gaps::doubtful(ticks).filter(|_| !trusts_gaps));
            let is_sure = |&(start, end): &(usize, usize)| {
                doubtful.iter().all(|&gap| end < gap || start as f64 > gap as f64 + 0.3 * rate)
            };
            (ticks, Vec::from_iter(all.filter(is_sure)))
        }));
        let misses = move |player: &Player| {
            let mut misses = Vec::new();
            for (ticks, spans) in &compared {
                let leads = leads(player, ticks, rate);
                misses.extend(spans.iter().map(|&(a, b)| (leads[b] - leads[a]) / (top / 2.0)));
            }
            misses
        };

        let mut ranges = BTreeMap::from([
            (Key::RunSpeed, (top / 2.0, 5.0 * top)),
            (Key::RestSpeed, (top / 500.0, top / 3.0)),
        ]);
        let has_ground = session.jump == Jump::Button;
        ranges.extend(has_ground.then_some((Key::AirSpeed, (top / 10.0, 2.0 * top))));
        for (steady, drag) in RATES.into_iter().take(if has_ground { 6 } else { 3 }) {
            let least = if steady == Key::AirCoastDeceleration { 0.0 } else { 1e-3 };
            // Twice the top speed in one tick is instant, even in a turn. The rest is room to round.
            ranges.extend([(steady, (least * top, 5.0 * top * rate)), (drag, (1e-3, rate))]);
        }
        // Rounded positions leave a miss that no key can take away, so a real key takes a smaller share.
        let key_cost = if session.resolution > top / 4000.0 { 0.025 } else { 0.08 };
        let start = Keys {
            ticks_per_second: rate,
            integrator: Integrator::default(),
            jump: session.jump,
            steering: session.steering,
            numbers: [(Key::RunSpeed, top), (Key::JumpSpeed, top), (Key::Gravity, 2.0 * top)]
                .into(),
            jump_heights: Vec::new(),
        };
        Some(Self { problem: Problem { misses: Box::new(misses), ranges, key_cost }, start, top })
    }

    fn fit_integrators(&self) -> Vec<Keys> {
        let problem = &self.problem;
        let grown = self.improved(refit(problem, self.start.clone(), &[]));
        let each = INTEGRATORS.map(|integrator| Keys { integrator, ..grown.keys.clone() });
        // Keys that only made up for the wrong integrator are spare under the right one.
        let mut fits = (each.clone().map(|keys| refit(problem, keys, &[])))
            .map(|fit| if problem.is_solved(&fit) { self.improved(fit) } else { fit });
        // Rates default to each other, so some keys help only in pairs, and adding one at a time
        // misses them. Dropping one at a time from all the keys does not.
        if !fits.iter().any(|fit| problem.is_solved(fit)) {
            let full = each.map(|keys| self.spelt_out(&keys));
            let nearest = extent(full.iter().map(|fit| fit.misfit)).0;
            for (fit, full) in fits.iter_mut().zip(full) {
                if full.misfit < nearest + 3.0 * problem.key_cost {
                    *fit = self.improved(full).or_better(fit.clone());
                }
            }
        }
        let best = extent(fits.iter().map(|fit| fit.score)).0;
        let as_good = fits.into_iter().filter(|fit| fit.score < best + problem.key_cost / 2.0);
        as_good.map(|fit| rounded(problem, fit).keys).collect()
    }

    /// The best fit with each rate given by keys of its own: all steady, all by drag, or all both.
    fn spelt_out(&self, keys: &Keys) -> Fit {
        let problem = &self.problem;
        let mut best = problem.judge(keys.clone());
        for steady_share in [1.0, 0.0, 0.5] {
            let Ok(Player { movement, .. }) = best.keys.player() else { break };
            let rates = [movement.ground, movement.air].map(|it| [it.speed_up, it.coast, it.turn]);
            let mut keys = best.keys.clone();
            for (index, rate) in rates.into_iter().flatten().enumerate() {
                let (steady, drag) = RATES[index];
                let Some(rate) = rate.filter(|_| problem.ranges.contains_key(&steady)) else {
                    continue;
                };
                // Drag acts on the difference from the wanted speed, which is about this on average.
                let difference = self.top * if index % 3 == 2 { 1.5 } else { 0.5 };
                let whole = (rate.acceleration + rate.drag * difference).max(0.01 * self.top);
                let parts = [
                    (steady, whole * steady_share),
                    (drag, whole * (1.0 - steady_share) / difference),
                ];
                keys = keys.without(&[steady, drag]);
                keys.numbers.extend(parts.into_iter().filter(|part| part.1 > 0.0));
            }
            let fit = refit_from_afar(problem, keys);
            if fit.misfit < best.misfit - problem.key_cost {
                best = fit;
            }
        }
        best
    }

    /// Takes a single change for as long as one helps. Dropping keys comes before all else.
    fn improved(&self, mut best: Fit) -> Fit {
        let problem = &self.problem;
        for _ in 0..MOST_STEPS {
            let is_better = |fit: &Fit| fit.score < best.score - 1e-3;
            let mut given = problem.own_keys(&best.keys);
            given.retain(|&key| key != Key::RunSpeed);
            let pairs = RATES
                .map(<[Key; 2]>::from)
                .into_iter()
                .filter(|it| it.iter().all(|key| given.contains(key)));
            let fewer = pairs.map(|pair| best.keys.without(&pair));
            let fewer = fewer.chain(given.iter().map(|&key| best.keys.without(&[key])));
            // The key that is missed the least is the likeliest to go.
            let mut fewer = Vec::from_iter(fewer.map(|keys| problem.judge(keys)));
            fewer.sort_by(|a, b| a.score.total_cmp(&b.score));
            let dropped =
                fewer.into_iter().map(|fit| refit(problem, fit.keys, &[])).find(is_better);
            let added = || {
                let absent = problem.ranges.keys().filter(|&&key| best.keys.get(key).is_none());
                let added = absent.map(|&key| self.adding(&best.keys, key));
                let swapped = given
                    .iter()
                    .filter_map(|&key| Some(self.adding(&best.keys.without(&[key]), twin(key)?)));
                let afresh = self.across_teeth(refit_from_afar(problem, best.keys.clone()));
                added.chain(swapped).chain([afresh]).reduce(Fit::or_better).filter(is_better)
            };
            match dropped.or_else(|| (!problem.is_solved(&best)).then(added)?) {
                Some(next) => best = refit_thresholds(problem, next),
                None => break,
            }
        }
        best
    }

    /// Starts the new key from the best of a wide range of values.
    fn adding(&self, keys: &Keys, key: Key) -> Fit {
        let (problem, rate) = (&self.problem, keys.ticks_per_second);
        let values = Vec::from_iter(match key {
            Key::AirSpeed => ladder(0.6 * self.top, 1.2 * self.top, 3),
            Key::RestSpeed => ladder(0.01 * self.top, 0.25 * self.top, 12),
            _ if RATES.iter().any(|it| it.1 == key) => ladder(0.2, 0.8 * rate, 7),
            _ => ladder(0.1 * self.top, 1.5 * self.top * rate, 9),
        });
        let starts = values.into_iter().map(|value| problem.judge(keys.with(key, value)));
        let start = starts.reduce(Fit::or_better).map_or_else(|| keys.clone(), |fit| fit.keys);
        let fit = refit(problem, start, &[]);
        if TURNS.contains(&key) { self.across_teeth(fit) } else { fit }
    }

    /// A turn hands over to speeding up on a whole tick, so its rate has a false best value for
    /// each tick near the true one. Only trying values finds the way from one to the next.
    fn across_teeth(&self, mut best: Fit) -> Fit {
        for key in TURNS {
            let Some(value) = best.keys.get(key) else { continue };
            let nearby = ladder(0.85 * value, 1.18 * value, 16).map(|it| best.keys.with(key, it));
            if let Some(start) = nearby.map(|keys| self.problem.judge(keys)).reduce(Fit::or_better)
            {
                best = best.or_better(refit(&self.problem, start.keys, &[]));
            }
        }
        best
    }
}

/// The other way to give the same rate.
fn twin(key: Key) -> Option<Key> {
    let (steady, drag) = RATES.into_iter().find(|&(steady, drag)| key == steady || key == drag)?;
    Some(if key == steady { drag } else { steady })
}
