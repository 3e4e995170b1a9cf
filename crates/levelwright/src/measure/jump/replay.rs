//! Playing a jump through the simulation, and comparing heights.

use std::sync::Arc;

use super::kinds::Jumps;
use crate::measure::take::{Flight, Source};
use crate::tower::{Body, Footing, Player};

/// The ground is rounded like any height, or cut off where the heights are, which shifts them all
/// alike. So it is no exact zero, and counts as this many rows.
const GROUND_WEIGHT: f64 = 1.0;

/// The simulated height at each of a flight's points. `running` is the share of the top speed.
pub(super) fn heights(player: &Player, running: f64, flight: &Flight) -> Vec<f64> {
    let (physics, mut body) = (&player.physics, Body::default());
    body.vx.0 = (running * physics.run.ground.speed.0 as f64) as i64;
    physics.take_off(&mut body, Footing::Ground);
    // A table has only whole ticks, so rows that fall between them are read off a straight line.
    let follows_rows = flight.step_varies && player.movement.jump_heights.is_empty();
    let (mut now, mut last_height, mut top) = (0.0, 0, 0);
    let height = |&(at, _): &(f64, f64)| {
        // Keys that are far off would go on falling until the integers overflow.
        while now < at && body.y.0 >= -top {
            let held = now < flight.held_for - 0.25;
            last_height = body.y.0;
            if follows_rows {
                body.jump_ticks = now.round() as u32;
                stretched_step(player, &mut body, held, at - now);
                now = at;
            } else {
                physics.lift.step(&mut body, held);
                now += 1.0;
            }
            top = top.max(body.y.0);
        }
        (body.y.0 as f64 - (body.y.0 - last_height) as f64 * (now - at).max(0.0)) / player.scale
    };
    flight.points.iter().map(height).collect()
}

/// A tick that lasts `length` usual ones, as in a game that multiplies by the time.
fn stretched_step(player: &Player, body: &mut Body, held: bool, length: f64) {
    let stretch = |value: &mut i64| *value = (*value as f64 * length) as i64;
    let mut lift = player.physics.lift.clone();
    [&mut lift.gravity.0, &mut lift.fall_gravity.0].into_iter().for_each(stretch);
    if let Some(shape) = lift.shape.as_mut().map(Arc::make_mut) {
        [&mut shape.net_thrust.0, &mut shape.apex_gravity.0, &mut shape.drag.0]
            .into_iter()
            .for_each(stretch);
        shape.release_gravity.iter_mut().for_each(|gravity| stretch(&mut gravity.0));
    }
    let start = std::mem::take(&mut body.y);
    lift.step(body, held);
    stretch(&mut body.y.0);
    body.y += start;
}

/// How far the simulated player is above each of a flight's points.
pub(super) fn misses(player: &Player, running: f64, flight: &Flight) -> Vec<f64> {
    let mut heights = heights(player, running, flight);
    heights.iter_mut().zip(&flight.points).for_each(|(height, point)| *height -= point.1);
    heights
}

/// The misses of standing jumps, as shares of the height. The last is the ground's.
pub(super) fn standing_misses(player: &Player, flights: &[&Flight], jumps: &Jumps) -> Vec<f64> {
    let mut misses = Vec::from_iter(flights.iter().flat_map(|flight| misses(player, 0.0, flight)));
    let shift = misses.iter().sum::<f64>() / (misses.len() as f64 + GROUND_WEIGHT);
    let shift = shift.clamp(-jumps.resolution / 2.0, jumps.resolution / 2.0);
    misses.iter_mut().for_each(|miss| *miss = (*miss - shift) / jumps.height);
    misses.push(shift * GROUND_WEIGHT.sqrt() / jumps.height);
    misses
}

/// The worst miss of any standing jump as a share of the height, and which jump that is. What the
/// rounding of a height can explain does not count.
pub(crate) fn worst_miss<'a>(player: &Player, jumps: &Jumps<'a>) -> (f64, Source<'a>) {
    let each = jumps.standing.iter().map(|&flight| {
        let misses = standing_misses(player, &[flight], jumps);
        let worst = misses.iter().rev().skip(1).fold(0.0, |worst, miss| miss.abs().max(worst));
        ((worst - jumps.resolution / 2.0 / jumps.height).max(0.0), flight.source)
    });
    each.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default()
}
