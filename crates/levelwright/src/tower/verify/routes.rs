//! That every platform leads to the exit and every pickup can be taken, and one flight to show it.

use super::hop::Hops;
use super::inspection::{Inspection, Problem};
use crate::tower::level::{ExactItem, ExactLevel, ExactPlatform, PlatformKind, Role};
use crate::tower::simulation::{HeldInput, Pilot, Simulation};
use crate::tower::units::Length;

/// Hops only go up, so if every platform has one, every platform leads to the exit.
pub(super) fn check(inspection: &Inspection<'_>) -> Vec<Problem> {
    let (hops, count) = (Hops::new(inspection), inspection.level.platforms.len());
    let (mut problems, mut ways_up) = (Vec::new(), Vec::with_capacity(count));
    let mut reached = vec![false; count + 1];
    reached[0] = true;
    for from in 0..count {
        let (mut way_up, mut first_failure) = (None, None);
        for to in hops.above(from) {
            if way_up.is_some() && (reached[to] || !reached[from]) {
                continue;
            }
            match hops.check(from, to) {
                Ok(wrap_offset) => {
                    reached[to] |= reached[from];
                    way_up = way_up.or(Some((to, wrap_offset)));
                }
                Err(failure) => first_failure = first_failure.or(Some((to, failure))),
            }
        }
        if way_up.is_none() {
            problems.push((inspection.platform_name(from), hops.explain(from, first_failure)));
        }
        ways_up.extend(way_up);
    }
    if !problems.is_empty() {
        return problems;
    }
    for (index, item) in inspection.level.items.iter().enumerate() {
        let mut sources =
            inspection.platforms_between(item.bottom - inspection.world.headroom(), item.top());
        if item.role != Role::Enemy
            && !sources.any(|from| reached[from] && takes(inspection, from, item))
        {
            let reason = "cannot be taken from the middle of any platform that can be reached";
            problems.push((inspection.item_name(index), reason.to_owned()));
        }
    }
    problems.extend(fly(inspection, &ways_up));
    problems
}

/// Whether a player who lands on a platform's middle touches a pickup, or can by jumping in place.
fn takes(inspection: &Inspection<'_>, from: usize, pickup: &ExactItem) -> bool {
    let (world, platform) = (inspection.world, &inspection.level.platforms[from]);
    let Role::Pickup { layer, .. } = pickup.role else { return false };
    let in_step = (platform.motion.period, platform.motion.phase)
        == (pickup.motion.period, pickup.motion.phase);
    let offset = (platform.motion.left - pickup.motion.left)
        .abs()
        .max((platform.motion.right - pickup.motion.right).abs());
    let rise = pickup.bottom - platform.y - world.player_height + Length::LEAST;
    layer == platform.layer
        && in_step
        && offset + inspection.flights.perfect_stop_error
            < pickup.half_width + world.player_half_width
        && pickup.top() > platform.y
        && (rise <= Length::ZERO
            || platform.kind == PlatformKind::Static
                && inspection.flights.weak.landing(rise).is_some())
}

fn fly(inspection: &Inspection<'_>, ways_up: &[(usize, Length)]) -> Option<Problem> {
    let Inspection { world, flights, level, .. } = inspection;
    let exit = level
        .exit((flights.stop_error + Length::LEAST - world.player_half_width).max(Length::ZERO));
    let mut simulation = Simulation::new((*world).clone(), 0, level);
    simulation.stack(
        1,
        &ExactLevel {
            platforms: vec![ExactPlatform { y: Length::ZERO, ..exit }],
            items: Vec::new(),
            ..*level
        },
    );
    let (mut pilot, mut inputs, mut from) =
        (Pilot::new(level.platforms[0].motion.left), Vec::new(), 0);
    while let Some(&(to, wrap_offset)) = ways_up.get(from) {
        let target = level.platforms.get(to).unwrap_or(&exit);
        pilot.hop(
            world,
            &flights.full,
            (target, wrap_offset),
            target.y - level.platforms[from].y,
            &mut inputs,
        );
        let ticks = inputs.iter().flat_map(HeldInput::each_tick);
        let landed = ticks.fold(None, |_, input| simulation.step(input).landed);
        inputs.clear();
        if landed != Some(simulation.platforms[to].id) {
            let reason =
                format!("the hop to {} fails in the simulation", inspection.platform_name(to));
            return Some((inspection.platform_name(from), reason));
        }
        from = to;
    }
    None
}
