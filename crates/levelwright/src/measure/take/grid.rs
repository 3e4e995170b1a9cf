//! How finely a trace gives its positions, and whether it gives each one once.

use crate::measure::trace::Row;

/// Pixels, the parts of a pixel or a tile that games count in, and decimal places.
const GRIDS: [f64; 10] = [1.0, 0.5, 0.25, 0.125, 0.1, 0.0625, 0.03125, 0.01, 0.001, 0.0001];

/// The coarsest grid that every move lies on, or 0.
pub(super) fn resolution(rows: &[Row]) -> f64 {
    let moves = || rows.windows(2).flat_map(|pair| [pair[1].x - pair[0].x, pair[1].y - pair[0].y]);
    let is_on = |grid: &f64| moves().map(|it| it / grid).all(|it| (it - it.round()).abs() < 1e-3);
    let has_moves = moves().any(|it| it.abs() > GRIDS[GRIDS.len() - 1] / 2.0);
    GRIDS.into_iter().find(is_on).filter(|_| has_moves).unwrap_or(0.0)
}

/// Drops rows that were written twice, unless the times are too coarse to tell them from a rest.
pub(super) fn without_repeats(rows: &[Row]) -> Vec<Row> {
    let is_repeat = |a: &Row, b: &Row| (a.seconds, a.x, a.y) == (b.seconds, b.x, b.y);
    let moves_in_no_time =
        |pair: &[Row]| pair[0].seconds == pair[1].seconds && !is_repeat(&pair[0], &pair[1]);
    let mut kept = rows.to_vec();
    if !rows.windows(2).any(moves_in_no_time) {
        kept.dedup_by(|a, b| is_repeat(a, b));
    }
    kept
}

/// The first line at which a running player freezes for a row or a few, if that keeps happening.
/// It does when rows are written for each frame that is drawn, and the physics ticks less often.
pub(super) fn first_stutter(rows: &[Row], resolution: f64) -> Option<usize> {
    let places = Vec::from_iter(rows.chunk_by(|a, b| (a.x, a.y) == (b.x, b.y)));
    let is_running = |three: &&[&[Row]]| {
        let [before, after] = [three[1][0].x - three[0][0].x, three[2][0].x - three[1][0].x];
        // A slow player on a grid stays put for a row quite honestly.
        before * after > 0.0 && before.abs().min(after.abs()) > 1.5 * resolution
    };
    let running = || places.windows(3).filter(is_running).map(|three| three[1]);
    let stutters = || running().filter(|rows| (2..=8).contains(&rows.len()));
    let is_habit = stutters().count() > 5 + running().count() / 10;
    stutters().next().filter(|_| is_habit).map(|rows| rows[1].line)
}
