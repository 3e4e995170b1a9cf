//! Finding which way is up.

use super::ticks::{Take, Tick};
use crate::measure::numbers::extent;

/// Long enough for a crouch before the take-off, and too short for the jump to be over.
const RISE_SECONDS: f64 = 0.2;

/// Makes `y` grow upward.
pub(super) fn face_up(take: &mut Take, rate: f64) {
    let reach = (rate / 15.0).ceil() as usize;
    let rise = rise_after_presses(take, reach, (RISE_SECONDS * rate).ceil() as usize);
    let upward = if rise == 0.0 { kicks(take, reach) } else { rise };
    if upward < 0.0 {
        take.ticks.iter_mut().for_each(|tick| tick.y = -tick.y);
    }
}

/// A standing player who presses the button goes up, whatever the shape of the jump.
fn rise_after_presses(take: &Take, before: usize, after: usize) -> f64 {
    let rise = |ticks: &[Tick]| {
        let (stand, start) = (&ticks[..=before], &ticks[before]);
        let (low, high) = extent(stand.iter().map(|tick| tick.y));
        let rise = ticks[before + after].y - start.y;
        (high - low < 0.01 * rise.abs()).then_some(rise)
    };
    let windows = take.stretches().flat_map(|ticks| ticks.windows(before + after + 1));
    windows.filter(|ticks| !ticks[before].held && ticks[before + 1].held).filter_map(rise).sum()
}

/// The ground changes the speed at a stroke, and always upward. Gravity only does so by degrees.
fn kicks(take: &Take, reach: usize) -> f64 {
    let kick = |ticks: &[Tick]| {
        let [a, b, c] = [0, reach, 2 * reach].map(|index| &ticks[index]);
        let change = (c.y - b.y) / (c.at - b.at) - (b.y - a.y) / (b.at - a.at);
        change * change * change
    };
    take.stretches().flat_map(|ticks| ticks.windows(2 * reach + 1)).map(kick).sum()
}
