//! A player who holds one direction in each hop, presses late, and never takes a hop back.

use crate::game::{Input, Run};

/// Tries every hop, and takes the one that stops nearest the middle of the lowest platform above.
pub fn best_hop<'a>(run: &Run<'a>) -> Option<Run<'a>> {
    let setup = &run.level.setup;
    let longest = (2.5 * setup.jump_speed / setup.gravity * setup.ticks_per_second) as u32;
    let swaps = [false, true].into_iter().take(setup.layers);
    let moves = swaps.flat_map(|swap| {
        [-1.0, 1.0]
            .into_iter()
            .flat_map(move |steer| (0..longest).map(move |hold| (steer, hold, swap)))
    });
    let landings = moves.filter_map(|(steer, hold, swap)| hop(run.clone(), steer, hold, swap));
    let rank = |it: &Run<'_>| (it.y, it.way_to(it.landed.0).abs());
    landings
        .filter(|it| it.y > run.y && it.vx.abs() < 1e-3)
        .min_by(|a, b| rank(a).partial_cmp(&rank(b)).unwrap())
}

/// Holds a direction for a while, a tenth of a second late, and gives the landing.
fn hop(mut run: Run<'_>, steer: f32, hold: u32, swap: bool) -> Option<Run<'_>> {
    let ticks = |seconds: f32| (seconds * run.level.setup.ticks_per_second - 1e-3).ceil() as u32;
    let (press, swap_at) = (ticks(0.1), ticks(0.3) + ticks(0.1));
    for tick in 0.. {
        let steer = if (press..press + hold).contains(&tick) { steer } else { 0.0 };
        run.step(Input { steer, jump: true, swap: swap && tick == swap_at })?;
        if run.landed.1 == run.tick {
            break;
        }
    }
    Some(run)
}
