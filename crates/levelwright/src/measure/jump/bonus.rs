//! How much higher or lower a jump from a run is.
//!
//! A proof assumes the lower of the standing and the top-speed jump for reach, and the higher for
//! clearance. So the bonus need not follow a game at each speed, but must span all that was seen.

use super::kinds::Jumps;
use super::replay::{heights, misses};
use crate::measure::keys::{Key, Keys};
use crate::measure::numbers::{extent, solve, to_digits};
use crate::measure::take::{Flight, Source};
use crate::tower::Player;

/// A running jump within this share of the standing one is the same jump.
const ALIKE: f64 = 0.005;
/// What the rules allow.
const BONUSES: (f64, f64) = (-0.3, 2.0);

pub(crate) fn with_run_bonus(keys: Keys, jumps: &Jumps) -> Keys {
    let Ok(player) = keys.player() else { return keys };
    let top =
        |player: &Player, running, flight: &Flight| extent(heights(player, running, flight)).1;
    let excess = |flight: &Flight| flight.top().1 - top(&player, 0.0, flight);
    // What the keys miss of the standing jumps is no bonus.
    let (low, high) = extent(jumps.standing.iter().map(|flight| excess(flight)));
    let alike = ALIKE * jumps.height + jumps.resolution + (high - low);
    let mut running = Vec::from_iter(jumps.running.iter().map(|&flight| (excess(flight), flight)));
    running.sort_by(|a, b| a.0.total_cmp(&b.0));
    let (extreme, direction) = match (running.first(), running.last()) {
        (_, Some(&(excess, flight))) if excess > high + alike => (flight, 1.0),
        (Some(&(excess, flight)), _) if excess < low - alike => (flight, -1.0),
        _ => return keys,
    };
    let height = |bonus: f64, running: f64, flight: &Flight| {
        let player = keys.with(Key::RunJumpBonus, bonus).player();
        player.map_or(f64::INFINITY, |player| top(&player, running, flight))
    };
    // If no jump was at the top speed, the trend goes on up to it.
    let fastest = jumps.running.iter().max_by(|a, b| a.running.total_cmp(&b.running));
    let trend = fastest.filter(|flight| flight.running > 0.5).map(|&it| (it, it.running));
    let needs = [(extreme, 1.0)].into_iter().chain(trend).map(|(flight, running)| {
        let seen = flight.top().1;
        direction * solve(BONUSES.0, BONUSES.1, seen, |bonus| height(bonus, running, flight))
    });
    let exact = direction * needs.fold(0.0, f64::max);
    let slack = 2e-4 * jumps.height + jumps.resolution / 4.0;
    let is_as_good =
        |&bonus: &f64| (height(bonus, 1.0, extreme) - height(exact, 1.0, extreme)).abs() <= slack;
    match (1..=7).map(|digits| to_digits(exact, digits)).find(is_as_good) {
        Some(bonus) => keys.with(Key::RunJumpBonus, bonus),
        None => keys,
    }
}

/// How far any running jump strays from between the standing and the top-speed jump, as a share
/// of the height, and which jump that is.
pub(crate) fn worst_running_miss<'a>(player: &Player, jumps: &Jumps<'a>) -> (f64, Source<'a>) {
    let each = jumps.running.iter().map(|flight| {
        let [standing, fastest] = [0.0, 1.0].map(|running| misses(player, running, flight));
        // A point is outside when both jumps pass it on the same side.
        let outside = standing
            .into_iter()
            .zip(fastest)
            .map(|(a, b)| a.min(b).max(-a.max(b)) - jumps.resolution);
        (outside.fold(0.0, f64::max) / jumps.height, flight.source)
    });
    each.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default()
}
