//! Which platform a bot steers for, in the jump that it is in.

use super::fall::Fall;
use super::glance::{Foothold, Glance};
use super::plan::Plan;
use crate::tower::PlatformKind;

/// `floor` is the height above the start of the platform that it last landed on. If it `can_wait`
/// there, it leaves a tight hop until it has lined it up.
pub(super) fn choose(glance: &Glance<'_>, fall: &Fall, floor: f64, can_wait: bool) -> Option<Plan> {
    let drift =
        (glance.feel.drifts || glance.plan.lined_up.is_some()).then(|| glance.on_reacting());
    let chooser = Chooser { glance, fall, floor, can_wait, drift };
    let (mut most, mut best) = (f64::MIN, None);
    // From the top down, since a good platform above saves weighing those below.
    for foothold in glance.footholds().rev() {
        if let Some((liking, plan)) = chooser.weigh(foothold, most) {
            (most, best) = (liking, Some(plan));
        }
    }
    best
}

struct Chooser<'a> {
    glance: &'a Glance<'a>,
    fall: &'a Fall,
    floor: f64,
    can_wait: bool,
    /// Its place and speed once it has reacted, where a rough look at the time left is not enough.
    drift: Option<(f64, f64)>,
}

impl Chooser<'_> {
    /// How much it likes a platform, and how it would get there, if that is more than `to_beat`.
    fn weigh(
        &self,
        Foothold { sprite, kind, layer }: Foothold<'_>,
        to_beat: f64,
    ) -> Option<(f64, Plan)> {
        let glance = self.glance;
        let (setup, state) = (&glance.world.setup, &glance.state);

        let rise = (state.origin + sprite.y - self.floor) / setup.jump_height;
        let climbs = rise > 1e-6;
        let is_current = glance.plan.target == Some(sprite.id);
        let gain = if climbs { 2.0 + 0.3 * rise } else { 0.3 * rise };
        if gain + f64::from(is_current) <= to_beat {
            return None;
        }
        let landing = self.fall.ticks_to(glance.length(sprite.y))?;
        let x = glance.expects(sprite, landing);
        let way_from = |from: f64| {
            let way = glance.shortest(x - from);
            match is_current && glance.plan.lined_up.is_some() {
                true => {
                    way + glance
                        .world
                        .in_units(glance.plan.detour(glance.world, glance.length(way)))
                }
                false => way,
            }
        };
        let way = way_from(state.x);
        let swaps = (layer != state.front) != glance.is_tapping;

        let seconds = |ticks: u64| ticks as f64 / setup.ticks_per_second;
        let waited = if is_current && !swaps { 0.0 } else { seconds(glance.delay) };
        let time = (seconds(landing) - waited).max(1e-3);
        let air_speed = glance.world.movement.as_ref().map_or(setup.run_speed, |it| it.air.speed);
        // Above 1, it does not expect to make it.
        let (strain, aim) = match self.drift {
            None => ((way.abs() - sprite.width / 2.0).max(0.0) / air_speed / time, x),
            Some((from, speed)) => {
                let (ticks, way) = (landing.checked_sub(glance.delay)?, way_from(from));
                let flight = glance.feel.flight(speed, ticks as f64, way);
                let mut room = glance.contact(sprite);
                if self.can_wait && climbs && !is_current {
                    room -= glance.comfort().min(room / 2.0);
                }
                (flight.miss / room, x + flight.aim - way)
            }
        };
        let strain = strain.max(if swaps { glance.bot.swap_seconds / time } else { 0.0 });

        let head = glance.world.in_units(self.fall.apex()) + setup.player_height;
        let meets_enemy = glance.meets_enemy(state.x, way, state.y.min(sprite.y)..head);
        let liking = gain
            - if strain > 1.0 { 4.0 + strain.min(50.0) } else { strain }
            - 3.0 * f64::from(meets_enemy)
            - 0.2 * f64::from(kind != PlatformKind::Static)
            - 0.3 * f64::from(swaps)
            + f64::from(is_current);
        let plan = Plan {
            target: Some(sprite.id),
            lands_at: Some(state.tick + landing),
            lined_up: glance.plan.lined_up.filter(|_| is_current),
            ..Plan::stop_at(aim + glance.error_over(way), layer)
        };
        (liking > to_beat).then_some((liking, plan))
    }
}
