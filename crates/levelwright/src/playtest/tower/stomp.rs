//! When a bot goes for an enemy's head in place of a platform.

use super::fall::Fall;
use super::glance::Glance;
use super::plan::Plan;
use super::rehearsal::Outcome;
use crate::tower::{Sprite, SpriteKind};

/// It counts on this share of the height and of the sideways reach that the bounce should give it.
const TRUSTED_SHARE: f64 = 0.7;

/// A way to come down on an enemy.
pub(super) struct Stomp {
    pub plan: Plan,
    /// The top of the highest platform that the bounce leads to.
    pub leads_to: f64,
    /// The share of its time in the air that it needs to get there.
    pub strain: f64,
}

/// Gives nothing unless it expects to get over the enemy untouched, and sees clear air above it and a platform to
/// go on to.
pub(super) fn stomp(glance: &Glance<'_>, fall: &Fall, enemy: &Sprite) -> Option<Stomp> {
    let SpriteKind::Enemy { stomp_speed: Some(speed), .. } = enemy.what else { return None };
    let (setup, state, head) = (&glance.world.setup, &glance.state, enemy.y + enemy.height / 2.0);
    let ticks = fall.ticks_to(glance.length(head)).filter(|&it| it > glance.delay)?;
    let x = glance.expects(enemy, ticks);

    // Under a steady pull, a bounce's height goes with the square of its speed.
    let height = setup.jump_height * speed * speed / (setup.jump_speed * setup.jump_speed);
    let sideways = setup.run_speed * 2.0 * height / speed;
    let is_overhead = |other: &Sprite| {
        let apart = glance.shortest(other.from_x.midpoint(other.to_x) - x).abs();
        (head..head + height + setup.player_height).contains(&(other.y - other.height / 2.0))
            && apart
                < (other.to_x - other.from_x) / 2.0 + glance.contact(other) + glance.contact(enemy)
    };
    if glance.enemies().any(is_overhead) {
        return None;
    }
    let in_reach = glance.footholds().filter(|it| {
        it.layer == state.front
            && it.sprite.to_y < head + TRUSTED_SHARE * height
            && it.sprite.from_y > head + height - setup.camera_height
            && glance.shortest(it.sprite.x - x).abs() - it.sprite.width / 2.0
                < TRUSTED_SHARE * sideways
    });
    let leads_to = in_reach.map(|it| it.sprite.to_y).reduce(f64::max)?;

    let plan = Plan {
        target: Some(enemy.id),
        lands_at: Some(state.tick + ticks),
        ..Plan::stop_at(x, state.front)
    };
    let way = glance.shortest(x - state.x);
    let strain =
        way.abs() * setup.ticks_per_second / setup.run_speed / (ticks - glance.delay) as f64;
    matches!(glance.rehearse(&plan, enemy, 1.0), Outcome::Stomps).then(|| Stomp {
        plan: Plan { aim: x + glance.error_over(way), ..plan },
        leads_to,
        strain,
    })
}
