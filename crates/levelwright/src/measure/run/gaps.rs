//! Working out when the steering changed, where that was in ticks that have no rows.

use super::replay::Runner;
use crate::measure::take::{Session, Tick};
use crate::tower::Player;

/// The first tick of each gap in which the steering is taken to change.
pub(super) fn doubtful(ticks: &[Tick]) -> impl Iterator<Item = usize> {
    (1..ticks.len())
        .filter(|&index| !ticks[index].is_seen && ticks[index].tilt != ticks[index - 1].tilt)
}

/// Moves each such change to the tick that best explains what follows.
pub(super) fn settle(player: &Player, session: &mut Session) {
    let rate = session.rate;
    let stretches = session
        .takes
        .iter_mut()
        .flat_map(|take| take.ticks.chunk_by_mut(|_, next| !next.follows_pause));
    for ticks in stretches {
        let mut runner = Runner::entering(player, ticks, rate);
        for index in 1..ticks.len() {
            if ticks[index - 1].is_seen && !ticks[index].is_seen {
                let end = ticks.len().min(index + 10 + (rate / 4.0) as usize);
                settle_gap(runner, &mut ticks[index - 1..end]);
            }
            runner.step(&ticks[index]);
        }
    }
}

/// `ticks` start with the last row before the gap, which is where `runner` is.
fn settle_gap(runner: Runner, ticks: &mut [Tick]) {
    let missing = ticks[1..].iter().take_while(|tick| !tick.is_seen).count();
    let old = ticks[0].tilt;
    let Some(new) = ticks.get(missing + 1).map(|tick| tick.tilt).filter(|&new| new != old) else {
        return;
    };
    let misfit = |late: usize| {
        let (mut trial, mut sum) = (runner, 0.0);
        for (index, tick) in ticks.iter().enumerate().skip(1) {
            let guess = if index <= late { old } else { new };
            trial.step(&Tick { tilt: if index <= missing { guess } else { tick.tilt }, ..*tick });
            let miss = (trial.x - runner.x) - (tick.x - ticks[0].x);
            sum += if tick.is_seen { miss * miss } else { 0.0 };
        }
        sum
    };
    let late = (0..=missing).min_by(|&a, &b| misfit(a).total_cmp(&misfit(b))).unwrap_or(0);
    for (index, tick) in ticks[1..=missing].iter_mut().enumerate() {
        tick.tilt = if index < late { old } else { new };
    }
}
