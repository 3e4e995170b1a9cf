//! Which platform a bot steers for, in the jump that it is in.

use super::dodge::dodge;
use super::fall::Fall;
use super::glance::{Foothold, Glance};
use super::plan::Plan;
use super::rehearsal::Outcome;
use super::stomp::stomp;
use crate::tower::{PlatformKind, Sprite};

/// What a choice loses in its liking. Any higher platform gains 2, and the one that it has already chosen 1. So
/// it would rather wait than dodge, and rather try for a platform out of reach than be hit.
const FOR_A_DODGE: f64 = 1.5;
const FOR_A_NEEDLESS_DODGE: f64 = 4.0;
const FOR_BEING_GONE: f64 = 6.0;
const FOR_A_HIT: f64 = 8.0;
/// The share of its caution that is left once it has set out for something.
const CAUTION_ON_THE_WAY: f64 = 0.3;

/// `floor` is the height above the start of the platform that it last landed on. If it `can_wait`
/// there, it leaves a tight hop until it has lined it up.
pub(super) fn choose(glance: &Glance<'_>, fall: &Fall, floor: f64, can_wait: bool) -> Option<Plan> {
    let drift =
        (glance.feel.drifts || glance.plan.lined_up.is_some()).then(|| glance.on_reacting());
    let chooser = Chooser { glance, fall, floor, can_wait, drift };
    let mut best = None::<Choice<'_>>;
    // From the top down, since a good platform above saves weighing those below.
    for foothold in glance.footholds().rev() {
        best = chooser.weigh(foothold, best.map_or(f64::MIN, |it| it.liking)).or(best);
    }
    let stomps = glance.enemies().filter_map(|enemy| chooser.weigh_a_stomp(enemy));
    let stomps = stomps.filter(|it| best.is_none_or(|best| it.0 > best.liking));
    stomps
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|it| it.1)
        .or_else(|| best.map(|it| it.plan.off_by(glance.error_over(it.way))))
}

struct Chooser<'a> {
    glance: &'a Glance<'a>,
    fall: &'a Fall,
    floor: f64,
    can_wait: bool,
    /// Its place and speed once it has reacted, where a rough look at the time left is not enough.
    drift: Option<(f64, f64)>,
}

#[derive(Clone, Copy)]
struct Choice<'a> {
    liking: f64,
    platform: &'a Sprite,
    /// As it means to fly it, without the error of its steering.
    plan: Plan,
    way: f64,
}

impl Chooser<'_> {
    /// How much it likes a platform, and how it would get there, if that is more than `to_beat`.
    fn weigh<'a>(
        &self,
        Foothold { sprite, kind, layer }: Foothold<'a>,
        to_beat: f64,
    ) -> Option<Choice<'a>> {
        let glance = self.glance;
        let (setup, state) = (&glance.world.setup, &glance.state);

        let (gain, is_current) = (self.gain(sprite.to_y), glance.plan.target == Some(sprite.id));
        let climbs = gain > 1.0;
        if gain + f64::from(is_current) <= to_beat {
            return None;
        }
        let landing = glance.ticks_to_land(self.fall, sprite, 0, 0.0)?;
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
        let caution = glance.caution * if is_current { CAUTION_ON_THE_WAY } else { 1.0 };
        let liking = gain
            - if strain > 1.0 { 4.0 + strain.min(50.0) } else { strain }
            - 3.0 * f64::from(meets_enemy)
            - 0.2 * f64::from(kind != PlatformKind::Static)
            - 0.3 * f64::from(swaps)
            - FOR_BEING_GONE * f64::from(!glance.expects_a_landing(sprite, landing, caution))
            + f64::from(is_current);
        if liking <= to_beat {
            return None;
        }
        let plan = Plan {
            target: Some(sprite.id),
            lands_at: Some(state.tick + landing),
            lined_up: glance.plan.lined_up.filter(|_| is_current),
            ..Plan::stop_at(aim, layer)
        };
        let mut choice = Choice { liking, platform: sprite, plan, way };
        if glance.sees_a_timed_enemy() {
            choice = self.past_the_enemies(choice, caution);
        }
        Some(choice).filter(|it| it.liking > to_beat)
    }

    /// How much it likes getting to a height.
    fn gain(&self, y: f64) -> f64 {
        let rise =
            (self.glance.state.origin + y - self.floor) / self.glance.world.setup.jump_height;
        if rise > 1e-6 { 2.0 + 0.3 * rise } else { 0.3 * rise }
    }

    fn past_the_enemies<'a>(&self, choice: Choice<'a>, caution: f64) -> Choice<'a> {
        let Choice { plan, platform, liking, .. } = choice;
        let (plan, loss) = match self.glance.rehearse(&plan, platform, caution) {
            Outcome::Hit { enemy, ticks } => {
                let has_set_out = self.glance.plan.target == plan.target;
                let loss = match self.can_wait && !has_set_out && caution > 0.0 {
                    true => FOR_A_NEEDLESS_DODGE,
                    false => FOR_A_DODGE,
                };
                dodge(self.glance, plan, platform, (enemy, ticks), caution)
                    .map_or((plan, FOR_A_HIT), |plan| (plan, loss))
            }
            _ => (plan, 0.0),
        };
        Choice { plan, liking: liking - loss, ..choice }
    }

    fn weigh_a_stomp(&self, enemy: &Sprite) -> Option<(f64, Plan)> {
        let stomp = stomp(self.glance, self.fall, enemy)?;
        let is_current = self.glance.plan.target == Some(enemy.id);
        let liking = self.gain(stomp.leads_to) - stomp.strain + f64::from(is_current);
        Some((liking, stomp.plan))
    }
}
