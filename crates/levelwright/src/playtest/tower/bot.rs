//! Models of players, for comparing rules. They are not measured against people.

use serde::{Deserialize, Serialize};

use crate::playtest::bot_settings::check_bot_settings;
use crate::tower::{
    Body, Climb, Edges, Events, Footing, Input, Jump, Layer, Length, PlatformKind, Scene, Setup,
    Sprite, SpriteKind, State, Steer,
};
use crate::{Draws, Result};

/// How quick and how exact a modelled climber is.
///
/// It plays a real [`Climb`] from what is on screen, and never reads the proof.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "TowerBot"))]
#[serde(deny_unknown_fields)]
pub struct Bot {
    /// The mean time from seeing something to acting on it.
    pub reaction_seconds: f64,
    /// The standard deviation of the moment at which it lets go of a direction.
    pub steering_seconds: f64,
    /// The standard deviation of its error in a moving platform's speed, as a share of that speed.
    pub tracking: f64,
    /// The time that its double tap takes.
    pub swap_seconds: f64,
    /// The chance that a double tap does nothing.
    pub missed_swaps: f64,
}

/// A [`Bot`] in the middle of a run.
#[derive(Clone, Debug)]
pub struct Climber {
    bot: Bot,
    climb: Climb,
    setup: Setup,
    draws: Draws,
    /// What it has decided, and will act on once its reaction time has passed.
    decided: Option<Plan>,
    acts_at: u64,
    plan: Plan,
    /// When the double tap that it has begun will end.
    tap_ends: Option<u64>,
    /// The height above the start of the platform that it last landed on.
    floor: f64,
    /// For each coming tick, the highest that its feet will be from then on.
    fall: Vec<Length>,
}

/// What one look takes in, errors and all.
struct Glance<'a> {
    state: State,
    /// Pickups and enemies.
    items: &'a [Sprite],
    delay_seconds: f64,
    speed_factor: f64,
    error: f64,
}

#[derive(Clone, Copy, Debug)]
struct Plan {
    target: Option<u32>,
    aim: f64,
    layer: Layer,
    climbs: bool,
}

impl Bot {
    /// Slow to react, rough in steering, and often misses a swap.
    pub const NOVICE: Self = Self {
        reaction_seconds: 0.25,
        steering_seconds: 0.06,
        tracking: 0.6,
        swap_seconds: 0.27,
        missed_swaps: 0.03,
    };
    /// Between the other two.
    pub const AVERAGE: Self = Self {
        reaction_seconds: 0.22,
        steering_seconds: 0.052,
        tracking: 0.45,
        swap_seconds: 0.23,
        missed_swaps: 0.02,
    };
    /// Quick and exact.
    pub const EXPERT: Self = Self {
        reaction_seconds: 0.2,
        steering_seconds: 0.045,
        tracking: 0.35,
        swap_seconds: 0.19,
        missed_swaps: 0.01,
    };

    /// Refuses settings that are out of range.
    pub fn check(&self) -> Result<()> {
        check_bot_settings(&[
            ("reaction_seconds", self.reaction_seconds, 5.0),
            ("steering_seconds", self.steering_seconds, 5.0),
            ("tracking", self.tracking, 5.0),
            ("swap_seconds", self.swap_seconds, 5.0),
            ("missed_swaps", self.missed_swaps, 1.0),
        ])
    }

    /// Takes over a run. It plays the same way for the same draws.
    pub fn take(self, climb: Climb, draws: Draws) -> Result<Climber> {
        self.check()?;
        let (state, setup) = (climb.state(), climb.setup());
        let plan = Plan { target: None, aim: state.x, layer: state.front, climbs: false };
        let floor = state.origin + state.y;
        Ok(Climber {
            bot: self,
            climb,
            setup,
            draws,
            decided: None,
            acts_at: 0,
            plan,
            tap_ends: None,
            fall: Vec::new(),
            floor,
        })
    }
}

impl Climber {
    /// Plays one tick.
    #[inline]
    pub fn step(&mut self) -> Events {
        let tick = self.climb.simulation.tick;
        if tick >= self.acts_at {
            self.act(tick);
            self.look(tick);
        }
        let tapped = self.tap_ends.take_if(|&mut ends| ends <= tick).is_some();
        let swap = tapped && self.draws.named("miss").at(tick).unit() >= self.bot.missed_swaps;
        let events =
            self.climb.step(Input { steer: self.steer(), jump: self.plan.climbs, swap, tilt: 0 });
        if events.landed.is_some() {
            let state = self.climb.state();
            self.floor = state.origin + state.y;
            self.plan = Plan { target: None, aim: state.x, layer: state.front, climbs: false };
            self.look(tick + 1);
        }
        events
    }

    /// The run.
    pub fn climb(&self) -> &Climb {
        &self.climb
    }

    fn ticks(&self, seconds: f64) -> u64 {
        (seconds * self.setup.ticks_per_second).round() as u64
    }

    fn act(&mut self, tick: u64) {
        let Some(plan) = self.decided.take() else { return };
        self.plan = plan;
        if plan.layer != self.climb.simulation.front && self.tap_ends.is_none() {
            self.tap_ends = Some(tick + self.ticks(self.bot.swap_seconds));
        }
    }

    /// Runs at its aim, and lets go when it would stop there.
    #[inline]
    fn steer(&self) -> Steer {
        let simulation = &self.climb.simulation;
        let (world, Body { x, vx, .. }) = (&simulation.world, simulation.body);
        let braking =
            world.physics.run.air.coast.map_or(0.0, |rate| {
                vx.0 as f64 * vx.0.abs() as f64 / (2 * rate.acceleration.0) as f64
            });
        let distance = Length((self.plan.aim * world.scale as f64) as i64) - x;
        let left = distance + world.wrap_offset(distance) - Length(braking as i64);
        match 2 * left.abs() > world.physics.run.air.speed.over_one_tick() {
            true if left < Length::ZERO => Steer::Left,
            true => Steer::Right,
            false => Steer::None,
        }
    }

    /// Chooses a platform from the screen, to act on after its reaction time.
    fn look(&mut self, tick: u64) {
        let draws = self.draws.named("look").at(tick);
        let delay = self
            .ticks(self.bot.reaction_seconds * (0.7 + 0.6 * draws.named("delay").unit()))
            .max(1);
        self.acts_at = tick + delay;
        self.foresee_fall(delay);
        let Scene { state, mut sprites } = self.climb.scene();
        sprites.retain(|it| (0.0..self.setup.view_height).contains(&(it.y - state.camera)));
        let platforms =
            sprites.partition_point(|it| matches!(it.what, SpriteKind::Platform { .. }));
        let glance = Glance {
            state,
            items: &sprites[platforms..],
            delay_seconds: delay as f64 / self.setup.ticks_per_second,
            speed_factor: 1.0 + self.bot.tracking * draws.named("tracking").bell(),
            error: self.bot.steering_seconds
                * self.setup.run_speed
                * draws.named("steering").bell(),
        };
        let choices =
            sprites[..platforms].iter().filter_map(|platform| self.weigh(&glance, platform));
        self.decided = choices.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, plan)| plan);
    }

    /// It knows the feel of its own jump.
    fn foresee_fall(&mut self, delay: u64) {
        let simulation = &self.climb.simulation;
        let (physics, mut body, fall) =
            (&simulation.world.physics, simulation.body, &mut self.fall);
        let mut rising = 1;
        if simulation.standing.is_some() {
            rising += delay as usize;
            physics.take_off(&mut body, Footing::Ground);
        }
        let mut apex = body.y;
        physics.lift.step(&mut body, true);
        while body.y >= apex {
            (apex, rising) = (body.y, rising + 1);
            physics.lift.step(&mut body, true);
        }
        fall.clear();
        fall.resize(rising, apex);
        while body.y >= simulation.camera && fall.len() < 20_000 {
            fall.push(body.y);
            physics.lift.step(&mut body, true);
        }
    }

    /// How much it likes a platform, and how it would get there.
    fn weigh(&self, glance: &Glance<'_>, sprite: &Sprite) -> Option<(f64, Plan)> {
        let SpriteKind::Platform { kind, layer, shaking: false, gone_ticks: None, .. } =
            sprite.what
        else {
            return None;
        };
        let (setup, state, world) = (&self.setup, &glance.state, &self.climb.simulation.world);
        let top = Length((sprite.y * world.scale as f64) as i64);
        let landing = self.fall.partition_point(|&height| height >= top);
        if landing == 0 {
            return None;
        }
        let seconds = landing as f64 / setup.ticks_per_second;
        let x = reflect(
            sprite.x + sprite.vx * seconds * glance.speed_factor,
            sprite.from_x,
            sprite.to_x,
        );
        let distance = self.shortest(x - state.x);
        let is_current = self.plan.target == Some(sprite.id);

        let starting = setup
            .run_acceleration
            .filter(|_| distance.abs() > sprite.width)
            .map_or(0.0, |most| 0.5 * setup.run_speed / most);
        let running = (distance.abs() - sprite.width / 2.0).max(0.0) / setup.run_speed + starting;
        let swaps = (layer != state.front) != self.tap_ends.is_some();
        let needed = running.max(if swaps { self.bot.swap_seconds } else { 0.0 });
        let waited = if is_current && !swaps { 0.0 } else { glance.delay_seconds };
        // Above 1, it does not expect to make it.
        let strain = needed / (seconds - waited).max(1e-3);
        let rise = (state.origin + sprite.y - self.floor) / setup.jump_height;
        let climbs = rise > 1e-6;
        let meets_enemy = glance.items.iter().any(|it| {
            let reach =
                (distance.abs() + it.to_x - it.from_x + it.width + setup.player_width) / 2.0;
            matches!(it.what, SpriteKind::Enemy { .. })
                && self.shortest(it.from_x.midpoint(it.to_x) - state.x - distance / 2.0).abs()
                    < reach
                && (state.y.min(sprite.y)..world.in_units(self.fall[0]) + setup.player_height)
                    .contains(&it.y)
        });
        let liking = if climbs { 2.0 + 0.3 * rise } else { 0.3 * rise }
            - if strain > 1.0 { 4.0 + strain.min(50.0) } else { strain }
            - 3.0 * f64::from(meets_enemy)
            - 0.2 * f64::from(kind != PlatformKind::Static)
            - 0.3 * f64::from(swaps)
            + f64::from(is_current);

        // A short correction is finer than a long run.
        let roughness = 0.5 + 0.5 * (distance.abs() / (0.3 * setup.run_speed)).min(1.0);
        let climbs = climbs && setup.jump == Jump::Button;
        Some((
            liking,
            Plan { target: Some(sprite.id), aim: x + glance.error * roughness, layer, climbs },
        ))
    }

    fn shortest(&self, distance: f64) -> f64 {
        match self.setup.edges {
            Edges::Wrap if 2.0 * distance.abs() > self.setup.width => {
                distance - self.setup.width.copysign(distance)
            }
            _ => distance,
        }
    }
}

/// Where something that turns at both ends of its path gets to.
fn reflect(x: f64, from: f64, to: f64) -> f64 {
    (if x > to {
        2.0 * to - x
    } else if x < from {
        2.0 * from - x
    } else {
        x
    })
    .max(from)
    .min(to)
}
