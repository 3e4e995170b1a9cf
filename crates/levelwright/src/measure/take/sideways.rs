//! Making `x` one unbroken line that grows when the player steers right.

use super::ticks::{Take, Tick};
use crate::Result;
use crate::measure::numbers::{extent, median, quantile};
use crate::measure::trace::{Row, refusal_at};
use crate::tower::FULL_TILT;

/// Undoes each trip round the edge of the screen. `steps` are the ticks before each row.
pub(super) fn unwrap(name: &str, rows: &mut [Row], steps: &[Option<f64>], grid: f64) -> Result<()> {
    let speed =
        |index: usize| Some((rows.get(index)?.x - rows[index.checked_sub(1)?].x) / steps[index]?);
    let speeds = (1..rows.len()).filter_map(speed).map(f64::abs);
    let fast = quantile(speeds.filter(|&it| it > 0.0), 0.9);
    let (left, right) = extent(rows.iter().map(|row| row.x));
    let is_wrap = |index: usize| {
        speed(index).is_some_and(|it| it.abs() > 4.0 * fast)
            && (rows[index].x - rows[index - 1].x).abs() > 0.6 * (right - left)
    };
    let mut leaps = Vec::new();
    for index in 1..rows.len() {
        let (Some(own), Some(step)) = (speed(index), steps[index]) else { continue };
        // A player who turns on the edge goes round twice in a row.
        let beside = [index - 1, index + 1].map(|other| speed(other).filter(|_| !is_wrap(other)));
        let fastest = beside.iter().flatten().fold(fast, |fastest, it| fastest.max(it.abs()));
        if own.abs() <= 4.0 * fastest {
            continue;
        }
        if !is_wrap(index) {
            let problem = format!(
                "`x` leaps from {} to {}, which is not a trip round the screen; record without dashes, respawns or a moving camera",
                rows[index - 1].x,
                rows[index].x
            );
            return Err(refusal_at(name, rows[index].line, problem));
        }
        // A neighbour under other steering says less about this tick.
        let steers_alike =
            |other: usize| rows.get(other).is_some_and(|it| it.steer == rows[index].steer);
        let likely = match (beside, steers_alike(index - 1), steers_alike(index + 1)) {
            ([Some(before), Some(_)], true, false) => before,
            ([Some(_), Some(after)], false, true) => after,
            ([Some(before), Some(after)], ..) => before.midpoint(after),
            ([before, after], ..) => before.or(after).unwrap_or(0.0),
        };
        leaps.push((index, (likely - own) * step));
    }
    // Most games wrap by one width, which many leaps give better than one. Some put the player on the edge.
    let width = median(leaps.iter().map(|leap| leap.1.abs()));
    let width = if grid > 0.0 { (width / grid).round() * grid } else { width };
    let (mut leaps, mut shift) = (leaps.into_iter().peekable(), 0.0);
    for (index, row) in rows.iter_mut().enumerate() {
        if let Some((_, leap)) = leaps.next_if(|leap| leap.0 == index) {
            let is_usual = (leap.abs() - width).abs() <= 1.5 * grid + 0.1 * fast;
            shift += if is_usual { width.copysign(leap) } else { leap };
        }
        row.x += shift;
    }
    Ok(())
}

pub(super) fn face_right(take: &mut Take) {
    let moves = take.stretches().flat_map(|ticks| ticks.windows(2));
    if moves.map(|pair| (pair[1].x - pair[0].x) * pair[1].tilt as f64).sum::<f64>() < 0.0 {
        take.ticks.iter_mut().for_each(|tick| tick.x = -tick.x);
    }
}

/// Refuses a take in which something stops a player who goes on steering.
pub(super) fn refuse_walls(take: &Take, rate: f64) -> Result<()> {
    let holds = take.stretches().flat_map(|ticks| ticks.chunk_by(|a, b| a.tilt == b.tilt));
    for hold in holds.filter(|hold| hold[0].tilt.abs() == FULL_TILT) {
        let is_blocked = |still: &&[Tick]| {
            let has_run = (still[0].x - hold[0].x) * hold[0].tilt as f64 > 0.0;
            has_run && still[still.len() - 1].at - still[0].at > 0.25 * rate
        };
        if let Some(still) = hold.chunk_by(|a, b| a.x == b.x).find(is_blocked) {
            let problem =
                "the player stops while `steer` is held, as at a wall; record on open ground";
            return Err(refusal_at(take.name, still[0].line, problem));
        }
    }
    Ok(())
}
