//! That every platform leads to the exit, and every pickup can be taken.

use std::ops::Range;

use super::failure::Failure;
use super::inspection::{Inspection, Problem};
use crate::tower::level::{ExactItem, Role};
use crate::tower::units::Length;

/// One generator's guarantee for a hop.
pub(super) trait Guarantee {
    /// How a player makes a hop.
    type Way: Copy;

    fn way(&self, from: usize, to: usize) -> Result<Self::Way, Failure>;

    /// The platforms that a hop from this one may end on.
    fn targets(&self, inspection: &Inspection<'_>, from: usize) -> Range<usize> {
        inspection.above(from, inspection.world.jump_height)
    }

    /// How far the target of a hop that is too high or too far would have to come.
    fn shortfall(&self, _from: usize, _to: usize, _failure: Failure) -> Option<Length> {
        None
    }

    /// The nearest thing to a landing for a boost that has none, and why it is not one.
    fn boost_failure(&self, _pickup: &ExactItem) -> Option<(usize, Failure)> {
        None
    }

    /// A hop that a person would try, and that is unfair, though the route does not need it.
    fn unfair_hop(&self, _from: usize) -> Option<(usize, Failure)> {
        None
    }

    /// Whether a player who gets to a platform can take a pickup.
    fn takes(&self, from: usize, pickup: &ExactItem) -> bool;

    /// Flies from the entry through the simulation, and gives the platform whose hop fails there.
    fn fly(&self, ways_up: &[(usize, Self::Way)]) -> Option<usize>;
}

/// Each platform's way up, with its target, and whether the entry leads to it.
pub(super) struct Routes<Way> {
    pub ways_up: Vec<Option<(usize, Way)>>,
    reached: Vec<bool>,
    problems: Vec<Problem>,
}

/// Hops only go up, so if every platform has one, every platform leads to the exit.
pub(super) fn check<G: Guarantee>(inspection: &Inspection<'_>, guarantee: &G) -> Vec<Problem> {
    let Routes { ways_up, reached, mut problems } = find(inspection, guarantee);
    let Some(ways_up) = ways_up.into_iter().collect::<Option<Vec<_>>>() else { return problems };
    for from in 0..ways_up.len() {
        problems.extend(guarantee.unfair_hop(from).map(|(to, failure)| {
            let (name, why) =
                (inspection.platform_name(to), failure.explain(inspection, Some(from), to));
            (
                inspection.platform_name(from),
                format!("has an unfair hop: the obvious way to {name} {why}"),
            )
        }));
    }
    for (index, item) in inspection.level.items.iter().enumerate() {
        if item.role == Role::Enemy {
            continue;
        }
        let near = inspection.platforms_between(
            item.bottom - inspection.world.headroom(),
            item.top() + inspection.longest_bob,
        );
        let launch = (0..near.start)
            .rev()
            .filter(|&from| inspection.platform(from).launch.is_some())
            .take(1);
        if !near.chain(launch).any(|from| reached[from] && guarantee.takes(from, item)) {
            let reason = "cannot be taken from any platform that can be reached";
            problems.push((inspection.item_name(index), reason.to_owned()));
        } else if let Some((to, failure)) = guarantee.boost_failure(item) {
            let (name, why) = (inspection.platform_name(to), failure.explain(inspection, None, to));
            problems.push((
                inspection.item_name(index),
                format!("boosts to no safe landing: the best, {name}, {why}"),
            ));
        }
    }
    // A pilot who takes a boost with no landing would only find the same fault again.
    if !problems.is_empty() {
        return problems;
    }
    problems.extend(guarantee.fly(&ways_up).map(|from| {
        let reason = format!(
            "the hop to {} fails in the simulation",
            inspection.platform_name(ways_up[from].0)
        );
        (inspection.platform_name(from), reason)
    }));
    problems
}

pub(super) fn find<G: Guarantee>(inspection: &Inspection<'_>, guarantee: &G) -> Routes<G::Way> {
    let count = inspection.level.platforms.len();
    let (mut problems, mut ways_up) = (Vec::new(), Vec::with_capacity(count));
    let mut reached = vec![false; count + 1];
    reached[0] = true;
    for from in 0..count {
        let (mut way_up, mut first_failure) = (None, None);
        let above = guarantee.targets(inspection, from);
        for to in above.clone() {
            if way_up.is_some() && (reached[to] || !reached[from]) {
                continue;
            }
            match guarantee.way(from, to) {
                Ok(way) => {
                    reached[to] |= reached[from];
                    way_up = way_up.or(Some((to, way)));
                }
                Err(failure) => first_failure = first_failure.or(Some((to, failure))),
            }
        }
        if way_up.is_none() {
            let (to, failure) = first_failure.unwrap_or_else(|| {
                let next = above.end.min(count);
                (next, guarantee.way(from, next).err().unwrap_or(Failure::TooHigh))
            });
            let by = guarantee.shortfall(from, to, failure);
            let by = by.map(|it| {
                format!(", by {}", inspection.world.in_units(it.on_grid() + Length::CELL))
            });
            let (name, why) =
                (inspection.platform_name(to), failure.explain(inspection, Some(from), to));
            problems.push((
                inspection.platform_name(from),
                format!("has no way up: the next, {name}, {why}{}", by.unwrap_or_default()),
            ));
        }
        ways_up.push(way_up);
    }
    Routes { ways_up, reached, problems }
}
