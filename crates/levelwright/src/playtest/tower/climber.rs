//! A bot in the middle of a run: it looks, takes time to react, and acts.

use super::bot::Bot;
use super::choice::choose;
use super::fall::Fall;
use super::feel::Feel;
use super::glance::Glance;
use super::line_up::{Course, LineUp};
use super::plan::{Plan, RunUp};
use super::sight::{keep_clear_of_walkers, keep_what_it_believes};
use crate::tower::{Climb, Events, Input, Jump, Length, PlatformKind, Scene, Speed, SpriteKind};
use crate::{Draws, Result};

/// A player who bounces looks for a plain hop during this many bounces before lining one up.
const PLAIN_BOUNCES: u32 = 2;
/// After waiting this long for an enemy or a blink, it goes whenever it thinks that it will just make it.
const CAUTIOUS_SECONDS: f64 = 10.0;

/// A [`Bot`] in the middle of a run.
#[derive(Clone, Debug)]
pub struct Climber {
    bot: Bot,
    climb: Climb,
    draws: Draws,
    feel: Feel,
    /// A whole jump.
    jump: Fall,
    /// The rest of this one.
    fall: Fall,
    /// The origin that `fall` is measured from.
    origin: f64,
    /// What it has decided, and will act on once its reaction time has passed.
    decided: Option<Plan>,
    acts_at: u64,
    plan: Plan,
    /// When the double tap that it has begun will end.
    tap_ends: Option<u64>,
    floor: Floor,
    course: Option<Course>,
    /// What it first set out for in this flight, or the decoy that broke under it.
    went_for: Option<u32>,
}

/// The platform that it last landed on.
#[derive(Clone, Copy, Debug)]
struct Floor {
    id: u32,
    /// Above the start.
    height: f64,
    /// The tick of the first of its landings in a row there.
    since: u64,
    /// How many have followed that one.
    bounces: u32,
}

impl Bot {
    /// Takes over a run. It plays the same way for the same draws.
    pub fn take(self, climb: Climb, draws: Draws) -> Result<Climber> {
        self.check()?;
        let (state, simulation) = (climb.state(), &climb.simulation);
        let (id, height) = (simulation.landing.1, state.origin + state.y);
        let jump = Fall::of_a_jump(&simulation.world);
        Ok(Climber {
            bot: self,
            draws,
            feel: Feel::new(&simulation.world, jump.ticks_to(Length::ZERO).unwrap_or(1)),
            jump,
            fall: Fall::default(),
            origin: state.origin,
            decided: None,
            acts_at: 0,
            plan: Plan::stop_at(state.x, state.front),
            tap_ends: None,
            floor: Floor { id, height, since: state.tick, bounces: 0 },
            course: None,
            went_for: None,
            climb,
        })
    }
}

impl Climber {
    /// Plays one tick.
    #[inline]
    pub fn step(&mut self) -> Events {
        let tick = self.climb.simulation.tick;
        if tick >= self.acts_at {
            if let Some(plan) = self.decided.take() {
                self.act(plan);
            }
            self.look();
        }
        let tapped = self.tap_ends.take_if(|&mut ends| ends <= tick).is_some();
        let swap = tapped && self.draws.named("miss").at(tick).unit() >= self.bot.missed_swaps;
        let simulation = &self.climb.simulation;
        let (body, stood) = (simulation.body, simulation.standing.is_some());
        let tilt = self.plan.tilt(&simulation.world, &self.feel, body, simulation.footing(), tick);
        // It holds the button for the whole rise, whatever it has come to think of its target.
        let jump = match stood {
            true => self.plan.run_up.is_some_and(|run_up| tick >= run_up.jumps_at),
            false => body.vy > Speed::ZERO,
        };
        let events = self.climb.step(Input { jump, swap, ..Input::tilted(tilt) });
        self.fall.pass_a_tick();
        if let Some(id) = events.landed {
            self.land(id, events.jumped);
        } else if stood {
            self.ride();
        }
        if events.boosted.or(events.stomped).is_some() {
            self.be_thrown();
        }
        self.went_for = events.broke.or(self.went_for);
        events
    }

    /// The run.
    pub fn climb(&self) -> &Climb {
        &self.climb
    }

    pub(super) fn went_for(&self) -> Option<u32> {
        self.went_for
    }

    fn ticks(&self, seconds: f64) -> u64 {
        (seconds * self.climb.simulation.world.setup.ticks_per_second).round() as u64
    }

    fn act(&mut self, plan: Plan) {
        self.plan = plan;
        self.went_for = self.went_for.or(plan.target.filter(|&id| id != self.floor.id));
        let simulation = &self.climb.simulation;
        // A swap before the take-off would take its own platform away.
        if plan.layer != simulation.front && plan.run_up.is_none() && self.tap_ends.is_none() {
            self.tap_ends = Some(simulation.tick + self.ticks(self.bot.swap_seconds));
        }
    }

    fn land(&mut self, id: u32, bounced: bool) {
        let state = self.climb.state();
        self.floor = match id == self.floor.id {
            true => Floor {
                height: state.origin + state.y,
                bounces: self.floor.bounces + 1,
                ..self.floor
            },
            false => Floor { id, height: state.origin + state.y, since: state.tick, bounces: 0 },
        };
        (self.course, self.went_for) = (None, None);
        if bounced && self.plan.run_up.is_some_and(|run_up| run_up.from == id) {
            return self.take_off();
        }
        self.stop_and_look();
    }

    /// Drops its plans for a flight that a boost or a stomp has cut short.
    fn be_thrown(&mut self) {
        (self.course, self.went_for) = (None, None);
        self.stop_and_look();
    }

    fn stop_and_look(&mut self) {
        let (state, simulation) = (self.climb.state(), &self.climb.simulation);
        let speed = simulation.world.in_units(simulation.body.vx.over_one_tick());
        let slide = self.feel.on(simulation.footing()).stopping(speed);
        self.plan = Plan::stop_at(state.x + slide, state.front);
        self.fall.forget();
        self.look();
    }

    /// Follows a tick that began on a platform.
    fn ride(&mut self) {
        let simulation = &self.climb.simulation;
        let Some(index) = simulation.standing else { return self.take_off() };
        let (motion, tick) = (&simulation.platforms[index].platform.motion, simulation.tick);
        let way = simulation.world.in_units(motion.x_at(tick) - motion.x_at(tick - 1));
        self.plan.carry(way);
        self.decided.iter_mut().for_each(|plan| plan.carry(way));
    }

    /// Goes on with a hop that it has lined up, which takes no time to react to.
    fn take_off(&mut self) {
        self.act(Plan { run_up: None, ..self.plan });
        self.fall.forget();
        self.look();
    }

    /// Makes a plan from the screen, to act on after its reaction time.
    fn look(&mut self) {
        let simulation = &self.climb.simulation;
        let (world, tick) = (&*simulation.world, simulation.tick);
        let draws = self.draws.named("look").at(tick);
        let delay = self
            .ticks(self.bot.reaction_seconds * (0.7 + 0.6 * draws.named("delay").unit()))
            .max(1);
        (self.acts_at, self.decided) = (tick + delay, None);
        // It sees a run-up through, unless the bounce that should have ended it never came.
        if self.plan.run_up.is_some_and(|run_up| tick <= run_up.jumps_at) {
            return;
        }
        let mut scene = self.climb.scene();
        keep_what_it_believes(&mut scene, world, &self.bot, self.draws);
        let Scene { state, mut sprites } = scene;
        let first_item =
            sprites.partition_point(|it| matches!(it.what, SpriteKind::Platform { .. }));
        let (mut platforms, items) = sprites.split_at_mut(first_item);
        keep_clear_of_walkers(
            platforms,
            items,
            world,
            state.x,
            state.standing.then_some(self.floor.id),
        );
        if !state.standing && (!self.fall.is_known() || self.origin != state.origin) {
            self.fall.foresee(world, simulation.body, simulation.camera);
            self.origin = state.origin;
        }
        if simulation.is_thrown {
            // It keeps to its column until the top of the flight is nearly in view, and forgets what will be under
            // the view by then.
            let top = world.in_units(self.fall.apex());
            if top - world.setup.jump_height > state.camera + world.setup.view_height {
                return;
            }
            let lost =
                platforms.iter().take_while(|it| it.to_y < top - world.setup.camera_height).count();
            platforms = &mut platforms[lost..];
        }
        let waited_seconds = (tick - self.floor.since) as f64 / world.setup.ticks_per_second;
        let glance = Glance {
            bot: &self.bot,
            world,
            feel: &self.feel,
            state,
            body: simulation.body,
            plan: &self.plan,
            is_tapping: self.tap_ends.is_some(),
            platforms,
            items,
            delay,
            speed_factor: 1.0 + self.bot.tracking * draws.named("tracking").bell(),
            error: self.bot.steering_seconds
                * world.setup.run_speed
                * draws.named("steering").bell(),
            caution: (1.0 - waited_seconds / CAUTIOUS_SECONDS).max(0.0),
        };
        let source = glance.platform(self.floor.id);
        let mut line_up = |bounces_in| {
            let rate = world.setup.ticks_per_second;
            let late = self.bot.steering_seconds * rate * draws.named("timing").bell();
            let line_up = LineUp {
                glance: &glance,
                source: source?,
                jump: &self.jump,
                bounces_in,
                waited_seconds,
                late_ticks: late.round() as i64,
            };
            line_up.plan(&mut self.course)
        };
        if state.standing {
            // With no hop in sight, it jumps where it is, which may bring one into view.
            let run_up =
                RunUp { from: self.floor.id, spot: state.x, starts_at: 0, tilt: 0, jumps_at: 0 };
            self.decided = line_up(None).or(Some(Plan { run_up: Some(run_up), ..self.plan }));
            return;
        }
        let bounces = world.jump == Jump::Bounce && !simulation.is_thrown;
        let can_wait = bounces
            && source.is_some_and(|it| {
                matches!(it.what, SpriteKind::Platform { kind: PlatformKind::Static, .. })
                    && !glance.is_timed(it, &self.jump)
            });
        // A platform that goes up and down counts as being at its highest, so that it is never a step up from itself.
        let floor = source.map_or(self.floor.height, |it| state.origin + it.to_y);
        let plan = choose(&glance, &self.fall, floor, can_wait);
        let stays = plan.filter(|it| it.target == Some(self.floor.id) && it.layer == state.front);
        let lined_up = stays
            .filter(|_| bounces && self.floor.bounces >= PLAIN_BOUNCES && !glance.is_tapping)
            .and_then(|plan| line_up(Some(plan.lands_at? - tick)));
        self.decided = lined_up.or(plan);
    }
}
