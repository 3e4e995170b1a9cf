//! What letting go of the button does to a jump.

use super::kinds::{Jumps, distinct};
use super::replay;
use crate::measure::fit::{Fit, Problem, refit, rounded};
use crate::measure::keys::{Key, Keys};
use crate::measure::take::Flight;
use crate::tower::Player;

/// Short presses that are within this share of the jump without a key need none.
const UNCUT: f64 = 0.015;

/// Adds what the short presses call for. Also gives their worst miss, as a share of the jump.
pub(crate) fn with_release(keys: Keys, jumps: &Jumps) -> (Keys, f64) {
    let by_height = keys.get(Key::JumpHeight).zip(keys.get(Key::JumpSeconds));
    let gravity =
        keys.get(Key::Gravity).or(by_height.map(|(height, time)| 2.0 * height / (time * time)));
    let Some(gravity) = gravity.filter(|_| jumps.shows_short_press()) else { return (keys, 0.0) };
    let worst_miss = |keys: &Keys| {
        let misses = keys.player().map(|player| misses(&player, &jumps.short, jumps.height));
        let worst = misses.into_iter().flatten().fold(0.0, |worst, miss| miss.abs().max(worst));
        (worst - jumps.resolution / jumps.height).max(0.0)
    };
    let uncut = worst_miss(&keys);
    if uncut < UNCUT {
        return (keys, uncut);
    }
    // The earliest releases show the most.
    let mut earliest = jumps.short.clone();
    earliest.sort_by(|a, b| a.held_for.total_cmp(&b.held_for));
    let spread = Vec::from_iter(earliest.iter().copied().step_by(earliest.len().div_ceil(8)));
    let fitted = distinct(&spread);
    let problem = Problem {
        misses: Box::new(|player| misses(player, &fitted, jumps.height)),
        ranges: [
            (Key::ReleaseKeeps, (0.0, 1.0)),
            (Key::ReleaseGravity, (1.001 * gravity, 50.0 * gravity)),
        ]
        .into(),
        // Whatever the jump's own keys miss is still there, and must not be taken for a cut.
        key_cost: 0.2,
    };
    let (cut, heavy) =
        (keys.with(Key::ReleaseKeeps, 0.5), keys.with(Key::ReleaseGravity, 2.0 * gravity));
    let both = cut.with(Key::ReleaseGravity, 1.5 * gravity);
    let fits = [cut, heavy, both].map(|start| refit(&problem, start, &[]));
    let best = rounded(&problem, fits.into_iter().fold(problem.judge(keys), Fit::or_better)).keys;
    let miss = worst_miss(&best);
    (best, miss)
}

fn misses(player: &Player, flights: &[&Flight], height: f64) -> Vec<f64> {
    let misses = flights.iter().flat_map(|flight| replay::misses(player, flight.running, flight));
    misses.map(|miss| miss / height).collect()
}
