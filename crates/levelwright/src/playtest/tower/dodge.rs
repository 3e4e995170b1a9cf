//! How a bot gets round an enemy that is in the way of a flight.

use super::glance::Glance;
use super::plan::{Plan, Swerve};
use super::rehearsal::Outcome;
use crate::tower::Sprite;

/// How long after the expected hit it might turn back to its target.
const SWERVE_SECONDS: [f64; 2] = [0.1, 0.3];
/// How far towards the end of a platform it might land instead, as a share of the way from the middle.
const OFF_THE_MIDDLE: f64 = 0.6;

/// A change to `plan` that keeps clear of an enemy which it expects to meet in so many ticks, and still lands on
/// `target`. It passes the enemy on the nearer side if it can.
pub(super) fn dodge(
    glance: &Glance<'_>,
    plan: Plan,
    target: &Sprite,
    (enemy, ticks): (&Sprite, u64),
    caution: f64,
) -> Option<Plan> {
    if ticks <= glance.delay {
        return None;
    }
    let meets_at = glance.expects(enemy, ticks);
    let clear = glance.contact(enemy) + 2.0 * glance.berth(enemy, ticks);
    let nearer = glance.shortest(glance.state.x - meets_at).signum();
    let plans = [nearer, -nearer].into_iter().flat_map(|side| {
        let aside = Plan { aim: plan.aim + side * OFF_THE_MIDDLE * glance.contact(target), ..plan };
        let swerves = SWERVE_SECONDS.map(|seconds| {
            let until = glance.state.tick + ticks + glance.ticks(seconds);
            Plan {
                swerve: Some(Swerve { x: meets_at + side * clear, until }),
                lined_up: None,
                ..plan
            }
        });
        swerves.into_iter().chain([aside])
    });
    { plans }
        .find(|it| matches!(glance.rehearse(it, target, caution), Outcome::Lands | Outcome::Stomps))
}
