//! Choosing the fewest keys that say the standing, fully held jump.

use std::collections::BTreeMap;

use super::kinds::{Jumps, distinct};
use super::replay::{standing_misses, worst_miss};
use super::table;
use crate::measure::fit::{Fit, Problem, refit, refit_thresholds, rounded};
use crate::measure::keys::{Key, Keys};
use crate::measure::numbers::ladder;
use crate::tower::Player;

/// Keys that miss by more than this share of the height give way to a table.
const NEAR_ENOUGH: f64 = 0.01;

/// This many heights fit on a line.
const SHORT_TABLE: usize = 10;

/// Something that bends a jump. A set of them is a bit mask, in this order.
#[derive(Clone, Copy, PartialEq)]
enum Bend {
    FallGravity,
    FallLimit,
    Drag,
    Apex,
    /// Thrust that just cancels gravity.
    Hold,
    /// Any other thrust, on top of `Hold`.
    Thrust,
}

const BENDS: [Bend; 6] =
    [Bend::FallGravity, Bend::FallLimit, Bend::Drag, Bend::Apex, Bend::Hold, Bend::Thrust];

impl Bend {
    fn keys(self) -> &'static [Key] {
        match self {
            Self::FallGravity => &[Key::FallGravity],
            Self::FallLimit => &[Key::MaxFallSpeed],
            Self::Drag => &[Key::VerticalDrag],
            Self::Apex => &[Key::ApexSpeed, Key::ApexGravity],
            Self::Hold => &[Key::ThrustSeconds, Key::Thrust],
            Self::Thrust => &[Key::Thrust],
        }
    }
}

/// Adds the jump to one of `runs`. Where running cannot tell the integrators apart, the one that
/// gives the game's own round numbers wins.
pub(crate) fn fit(jumps: &Jumps, runs: &[Keys]) -> Option<Keys> {
    let search = Search::new(jumps, runs.first()?.ticks_per_second);
    let miss = |fit: &Fit| fit.keys.player().map_or(f64::INFINITY, |it| worst_miss(&it, jumps).0);
    let simplest = |fits: Vec<Fit>| {
        // Three digits weigh about as much as a key, and any but the first integrator as one digit.
        let burden = |(index, fit): &(usize, Fit)| {
            fit.score
                + search.problem.key_cost / 3.0
                    * (fit.digits() as f64 + 1.5 * (*index).min(1) as f64)
        };
        fits.into_iter().enumerate().min_by(|a, b| burden(a).total_cmp(&burden(b))).map(|it| it.1)
    };
    let mut best = simplest(runs.iter().map(|run| search.by_formula(run)).collect())?;
    let heights = table::heights(jumps);
    let (rise, problem) = (table::rise(&heights), &search.problem);
    // A few heights that say the jump exactly read better than keys that only come near it.
    if rise.len() <= SHORT_TABLE && !problem.is_solved(&best) {
        let tabled = search.by_table(&runs[0], rise);
        if problem.is_solved(&tabled) && jumps.resolution < NEAR_ENOUGH / 10.0 * jumps.height {
            best = tabled;
        }
    }
    // A table of the rise alone is shorter, and leaves the game's own gravity to the fall.
    for heights in [rise, &heights] {
        if miss(&best) > NEAR_ENOUGH {
            let tabled = search.by_table(&runs[0], heights);
            // Jumps that differ from each other leave a miss that a table cannot mend.
            if miss(&tabled) < 0.75 * miss(&best) {
                best = tabled;
            }
        }
    }
    Some(best.keys)
}

struct Search<'a> {
    problem: Problem<'a>,
    rise_ticks: f64,
    /// The take-off speed and the gravity of a plain jump that is as high and as long.
    speed: f64,
    gravity: f64,
}

impl<'a> Search<'a> {
    fn new(jumps: &'a Jumps, rate: f64) -> Self {
        let seconds = jumps.rise_ticks.max(2.0) / rate;
        let (speed, gravity) =
            (2.0 * jumps.height / seconds, 2.0 * jumps.height / (seconds * seconds));
        let pull = (gravity / 5.0, 15.0 * gravity);
        let ranges = BTreeMap::from([
            (Key::JumpHeight, (jumps.height / 20.0, 20.0 * jumps.height)),
            (Key::JumpSeconds, (seconds / 20.0, 20.0 * seconds)),
            (Key::JumpSpeed, (speed / 50.0, 10.0 * speed)),
            (Key::Gravity, pull),
            (Key::FallGravity, pull),
            (Key::MaxFallSpeed, (speed / 20.0, 10.0 * speed)),
            (Key::Thrust, (0.0, 20.0 * gravity)),
            (Key::ThrustSeconds, (0.6 / rate, seconds.min(5.0))),
            (Key::ApexSpeed, (speed / 100.0, speed)),
            (Key::ApexGravity, (gravity / 20.0, 15.0 * gravity)),
            (Key::VerticalDrag, (1e-3, rate / 2.0)),
        ]);
        let flights = distinct(&jumps.standing);
        let misses = move |player: &Player| standing_misses(player, &flights, jumps);
        let problem = Problem { misses: Box::new(misses), ranges, key_cost: 0.08 };
        Self { problem, rise_ticks: jumps.rise_ticks, speed, gravity }
    }

    fn by_formula(&self, run: &Keys) -> Fit {
        let plain = run.with(Key::JumpSpeed, self.speed).with(Key::Gravity, self.gravity);
        let exact = self.best_bends(plain, BENDS.len());
        let by_speed = rounded(&self.problem, exact.clone());
        // Some games work their speed and gravity out from a round height and time.
        let (speed, gravity) =
            (exact.keys.numbers[&Key::JumpSpeed], exact.keys.numbers[&Key::Gravity]);
        let keys = exact.keys.without(&[Key::JumpSpeed, Key::Gravity]);
        let keys = keys
            .with(Key::JumpHeight, speed * speed / (2.0 * gravity))
            .with(Key::JumpSeconds, speed / gravity);
        let by_height = rounded(&self.problem, self.problem.judge(keys));
        let is_as_near = by_height.misfit < by_speed.misfit + self.problem.key_cost / 2.0;
        if is_as_near && by_height.digits() + 3 <= by_speed.digits() { by_height } else { by_speed }
    }

    fn by_table(&self, run: &Keys, heights: &[f64]) -> Fit {
        let mut keys = run.without(&[Key::JumpSpeed]).with(Key::Gravity, self.gravity);
        keys.jump_heights = heights.to_vec();
        // The rules allow no thrust with a table.
        rounded(&self.problem, self.best_bends(keys, Bend::Hold as usize))
    }

    /// Tries every set of the first `count` bends, the small sets first. Each starts from the fit
    /// of each set that lacks one of its bends.
    fn best_bends(&self, plain: Keys, count: usize) -> Fit {
        let mut best = refit(&self.problem, plain, &[]);
        let mut fits = BTreeMap::from([(0, best.clone())]);
        let has = |set: usize, bend: Bend| set >> bend as usize & 1 == 1;
        let mut sets = Vec::from_iter(
            (1..1 << count).filter(|&set| has(set, Bend::Hold) || !has(set, Bend::Thrust)),
        );
        sets.sort_by_key(|set| set.count_ones());
        for set in sets {
            // Even a perfect fit with this many keys would not win.
            if self.problem.key_cost * f64::from(set.count_ones() + 1) > best.score {
                break;
            }
            let grown = BENDS.into_iter().filter(|&bend| has(set, bend)).filter_map(|bend| {
                let smaller: &Fit = fits.get(&(set ^ 1 << bend as usize))?;
                Some(self.starts(&smaller.keys, bend))
            });
            let tried = grown.flatten().map(|keys| refit(&self.problem, keys, &[]));
            if let Some(fit) = tried.reduce(Fit::or_better) {
                let fit = refit_thresholds(&self.problem, fit);
                best = best.or_better(fit.clone());
                fits.insert(set, fit);
            }
        }
        // A larger set can find a good fit that its subset missed, and then has a bend too many.
        for bend in BENDS.into_iter().rev() {
            best =
                best.clone().or_better(refit(&self.problem, best.keys.without(bend.keys()), &[]));
        }
        best
    }

    /// Guesses at a bend that `keys` lack.
    fn starts(&self, keys: &Keys, bend: Bend) -> Vec<Keys> {
        let gravity = keys.get(Key::Gravity).unwrap_or(self.gravity);
        let durations = || {
            let ticks = (1..self.rise_ticks as usize)
                .step_by((self.rise_ticks / 8.0).ceil().max(1.0) as usize);
            ticks.map(|ticks| keys.with(Key::ThrustSeconds, ticks as f64 / keys.ticks_per_second))
        };
        let each = |key, values: &mut dyn Iterator<Item = f64>| {
            Vec::from_iter(values.map(|it| keys.with(key, it)))
        };
        match bend {
            Bend::FallGravity => vec![keys.with(Key::FallGravity, 1.1 * gravity)],
            Bend::FallLimit => {
                each(Key::MaxFallSpeed, &mut ladder(0.5 * self.speed, 0.9 * self.speed, 2))
            }
            Bend::Drag => vec![keys.with(Key::VerticalDrag, 0.1 * self.gravity / self.speed)],
            Bend::Apex => {
                let speeds =
                    each(Key::ApexSpeed, &mut ladder(0.08 * self.speed, 0.6 * self.speed, 7));
                speeds.iter().map(|it| it.with(Key::ApexGravity, 0.6 * gravity)).collect()
            }
            Bend::Hold => durations().collect(),
            Bend::Thrust => durations().map(|it| it.with(Key::Thrust, gravity)).collect(),
        }
    }
}
