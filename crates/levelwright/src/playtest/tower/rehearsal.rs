//! A bot plays a plan through in its head, to see whether an enemy will be in the way.

use super::feel::stepped;
use super::glance::{DOUBT, Glance};
use super::plan::Plan;
use crate::tower::{Body, Footing, Jump, Speed, Sprite, SpriteKind};

/// It thinks no further ahead than this.
const LONGEST_SECONDS: f64 = 6.0;
/// It expects to stand for this many reaction times after a landing, before it can jump on.
const REACTIONS_TO_JUMP_ON: f64 = 1.3;
/// To stay where it stands, it must be safe until it has looked again and reacted, and this long to jump clear.
const JUMPING_CLEAR_SECONDS: f64 = 0.15;
/// Beside an enemy, it allows for running this much too long.
const SLIP_SECONDS: f64 = 0.08;

/// How a bot expects a plan to end.
#[derive(Clone, Copy)]
pub(super) enum Outcome<'a> {
    /// It lands, and nothing touches it on the way or up to the top of the next jump.
    Lands,
    /// Nothing touches it, but it comes down beside its target.
    Misses,
    Stomps,
    Hit {
        enemy: &'a Sprite,
        ticks: u64,
    },
}

impl Outcome<'_> {
    pub fn is_a_hit(self) -> bool {
        matches!(self, Self::Hit { .. })
    }
}

impl<'a> Glance<'a> {
    /// Follows `plan` to `target`, which is a platform or an enemy to stomp. `caution` is from 0 to 1, and is how
    /// wide a berth it gives the enemies.
    pub fn rehearse(&self, plan: &Plan, target: &Sprite, caution: f64) -> Outcome<'a> {
        let (world, physics, now) = (self.world, &self.world.physics, self.state.tick);
        let bounces = world.jump == Jump::Bounce;
        let (mut body, mut footing) = (self.body, self.footing());
        let mut bounces_on = plan.run_up.filter(|_| bounces).and_then(|it| self.platform(it.from));
        let (mut leaves_at, mut stop) = (None, None);
        let next_chance =
            self.delay + self.ticks(self.bot.reaction_seconds + JUMPING_CLEAR_SECONDS);
        for ticks in 1..=self.ticks(LONGEST_SECONDS) {
            let (tick, before) = (now + ticks - 1, body.y);
            let doing = stop.as_ref().unwrap_or(if ticks <= self.delay { self.plan } else { plan });
            if footing == Footing::Ground {
                if leaves_at.or(doing.run_up.map(|it| it.jumps_at)).is_some_and(|at| tick >= at) {
                    physics.take_off(&mut body, footing);
                    footing = Footing::Air;
                } else if leaves_at.is_none() && plan.run_up.is_none() && ticks > next_chance {
                    return Outcome::Lands;
                }
            }
            let tilt = doing.tilt(world, self.feel, body, footing, tick);
            body = stepped(&physics.run, body, tilt, footing);
            body.x = world.confine(body.x);
            if footing == Footing::Air {
                physics.fly(&mut body, true);
            }
            let is_falling = body.y < before;
            if is_falling && leaves_at.is_some() {
                return Outcome::Lands;
            }
            let surface = bounces_on.unwrap_or(target);
            let top = self.length(self.expects_height(surface, ticks));
            if is_falling && body.y <= top {
                if bounces_on.take().is_none() {
                    let off = self.shortest(world.in_units(body.x) - self.expects(target, ticks));
                    match target.what {
                        SpriteKind::Platform { .. } if off.abs() >= self.contact(target) => {
                            return Outcome::Misses;
                        }
                        SpriteKind::Platform { launch_speed: Some(_), .. } => {
                            return Outcome::Lands;
                        }
                        SpriteKind::Platform { .. } => {}
                        _ => {
                            return self
                                .meeting(body, true, ticks, target, 0.0)
                                .unwrap_or(Outcome::Misses);
                        }
                    }
                    let pause = self.ticks(REACTIONS_TO_JUMP_ON * self.bot.reaction_seconds);
                    leaves_at = Some(tick + 1 + pause);
                    // A landing ends a plan, wherever that was heading.
                    let grip = self.feel.on(world.footing_after_landing());
                    let slide = grip.stopping(world.in_units(body.vx.over_one_tick()));
                    stop = Some(Plan::stop_at(world.in_units(body.x) + slide, plan.layer));
                }
                body = Body { y: top, vy: Speed::ZERO, launch: Speed::ZERO, ..body };
                match bounces {
                    true => physics.take_off(&mut body, Footing::Air),
                    false => footing = Footing::Ground,
                }
            }
            if let Some(outcome) = self.meeting(body, is_falling, ticks, target, caution) {
                return outcome;
            }
        }
        Outcome::Lands
    }

    /// What comes of being at `body` in so many ticks, if it expects an enemy there.
    fn meeting(
        &self,
        body: Body,
        is_falling: bool,
        ticks: u64,
        target: &Sprite,
        caution: f64,
    ) -> Option<Outcome<'a>> {
        let (x, feet) = (self.world.in_units(body.x), self.world.in_units(body.y));
        let head = feet + self.world.setup.player_height;
        // An enemy may fly flush with a platform's top, and rounding must not make that a hit.
        let is_level =
            |it: &&Sprite| feet < it.y + 0.499 * it.height && head > it.y - 0.499 * it.height;
        self.enemies().filter(is_level).find_map(|enemy| {
            let clearance =
                self.shortest(x - self.expects(enemy, ticks)).abs() - self.contact(enemy);
            let can_stomp = matches!(enemy.what, SpriteKind::Enemy { stomp_speed: Some(_), .. });
            // Falling from above its middle, as the feet were a tick ago.
            if can_stomp
                && is_falling
                && self.world.in_units(body.y - body.vy.over_one_tick()) >= enemy.y
            {
                // It does not count on a stomp that it is not steering for, unless that is well inside the head.
                let is_sure =
                    enemy.id == target.id || clearance < -caution * self.berth(enemy, ticks);
                let outcome = if is_sure { Outcome::Stomps } else { Outcome::Hit { enemy, ticks } };
                return (clearance < 0.0).then_some(outcome);
            }
            (clearance < caution * self.berth(enemy, ticks))
                .then_some(Outcome::Hit { enemy, ticks })
        })
    }

    /// The room that it likes to leave an enemy so many ticks ahead, for its guess at where that will be and
    /// for a slip of its own steering.
    pub fn berth(&self, enemy: &Sprite, ticks: u64) -> f64 {
        let way = enemy.vx.abs() * ticks as f64 / self.world.setup.ticks_per_second;
        DOUBT * way + SLIP_SECONDS * self.world.setup.run_speed
    }
}
