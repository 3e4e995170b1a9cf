//! Turns proven leaps into inputs, by watching the simulation.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use super::arch::Arch;
use super::input::Input;
use super::jump_plan::{JumpPlan, Lateness};
use super::leap::{Approach, Leap, Start};
use super::steering::Arrival;
use super::thrown;
use super::tick::Simulation;
use crate::tower::level::ExactPlatform;
use crate::tower::movement::{Body, Footing, Jump, Landings, World};
use crate::tower::units::{Length, Speed};

/// Plans a few inputs whenever the player is on a platform and has none left.
#[derive(Clone, Debug, Default)]
pub(crate) struct Leaper {
    planned: VecDeque<Input>,
    lateness: Lateness,
    /// The number of inputs that are left when the planned jump takes off.
    in_the_air_from: usize,
}

/// A player on a platform, with a leap to make from it.
struct Situation<'a> {
    simulation: &'a Simulation,
    world: &'a World,
    source: &'a ExactPlatform,
    target: &'a ExactPlatform,
    leap: Leap,
    /// From the platform's middle.
    x: Length,
}

impl Leaper {
    #[cfg(test)]
    pub fn late(window: usize, draws: crate::Draws) -> Self {
        Self { lateness: Lateness { window, draws }, ..Self::default() }
    }

    /// The next tick's input, or nothing if the leap from the player's platform cannot be made.
    pub fn next(
        &mut self,
        simulation: &Simulation,
        leap_from: impl FnOnce(u64, Start) -> Option<Leap>,
    ) -> Option<Input> {
        let has_landed = simulation.landing.0 == simulation.tick;
        let boost = simulation.boost.filter(|(tick, _)| *tick == simulation.tick);
        if boost.is_some() || (has_landed && simulation.is_thrown) {
            let (level, start) = match boost {
                Some((_, pickup)) => (pickup.level, Start::Boost(pickup.index)),
                None => {
                    simulation.last_landed_on().map(|it| (it.level, Start::Platform(it.index)))?
                }
            };
            let leap = leap_from(level, start)?;
            let target = simulation.platform_of(level, leap.target)?;
            self.planned = thrown::inputs(simulation, target, &leap, &mut self.lateness)?.into();
            self.in_the_air_from = self.planned.len();
            return Some(self.planned.pop_front().unwrap_or_default());
        }
        if has_landed && self.planned.len() < self.in_the_air_from {
            // A player who is caught early goes on braking, but keeps the layer that caught them.
            self.planned.iter_mut().for_each(|input| (input.swap, input.jump) = (false, false));
            while self.planned.pop_back_if(|input| *input == Input::default()).is_some() {}
        }
        let is_on_a_platform = has_landed || simulation.standing.is_some();
        if self.planned.is_empty() && is_on_a_platform {
            let (world, live) = (&*simulation.world, simulation.last_landed_on()?);
            let (source, leap) =
                (&live.platform, leap_from(live.level, Start::Platform(live.index))?);
            let target = simulation.platform_of(live.level, leap.target)?;
            let x = world.way(source.motion.x_at(simulation.tick), simulation.body.x);
            self.in_the_air_from = 0;
            self.plan(&Situation { simulation, world, source, target, leap, x })?;
        }
        Some(self.planned.pop_front().unwrap_or_default())
    }

    fn plan(&mut self, at: &Situation<'_>) -> Option<()> {
        let (simulation, stands) = (at.simulation, at.world.jump == Jump::Button);
        let speed = simulation.body.vx;
        let is_calm = speed.abs() <= at.world.envelope().carry_speed;
        if !is_calm || (stands && (simulation.was_held || at.slides_off())) {
            return Some(());
        }
        let (from, to, direction) = match at.leap.approach {
            Approach::AtOnce => {
                let idle = if stands { self.lateness.next() } else { 0 };
                return self.jump(at, idle, 0, 0);
            }
            Approach::Standing { from, to } => (from, to, 0),
            Approach::Running { from, to, direction } => (from, to, direction),
        };
        if speed != Speed::ZERO {
            return if stands || !at.slides_off() { Some(()) } else { self.stay_on(at) };
        }
        if !(from..=to).contains(&at.x) {
            self.tap_towards(at, from, to);
            return Some(());
        }

        // The window for the take-off closes on the last tick that the platform holds the player.
        let (mut body, room) = (Body::default(), at.leap.source_contact - direction * at.x);
        let mut run = |_: &usize| {
            at.world.physics.run.step(&mut body, at.leap.tilt, at.world.footing_after_landing());
            body.x < room
        };
        let longest = if direction == 0 {
            0
        } else {
            (0..2 * at.world.envelope().longest_airtime).take_while(&mut run).count()
        };
        let window = self.lateness.window;
        let soonest = if stands {
            longest.saturating_sub(window)
        } else {
            Arch::new(&at.world.physics.lift, simulation.body.launch).airtime()
                * direction.unsigned_abs() as usize
        };
        let latest =
            soonest + if stands { window + window * direction.unsigned_abs() as usize } else { 0 };
        if !at.is_in_phase(soonest..=latest) {
            return Some(());
        }
        let running = if direction == 0 { 0 } else { longest.saturating_sub(self.lateness.next()) };
        let idle = if stands { self.lateness.next() } else { soonest.checked_sub(running)? };
        self.jump(at, idle, running, direction)
    }

    /// Waits for `idle` ticks, runs for `running`, and takes off.
    fn jump(
        &mut self,
        at: &Situation<'_>,
        idle: usize,
        running: usize,
        direction: i64,
    ) -> Option<()> {
        let (Situation { simulation, world, source, target, leap, .. }, footing) =
            (at, at.world.footing_after_landing());
        let mut body = Body { x: at.x, ..simulation.body };
        for tilt in
            std::iter::repeat_n(0, idle).chain(std::iter::repeat_n(direction * leap.tilt, running))
        {
            world.physics.run.step(&mut body, tilt, footing);
            self.planned.push_back(Input::tilted(tilt));
        }
        world.physics.take_off(&mut body, footing);
        let (tick, arch) = (
            simulation.tick + (idle + running) as u64,
            Arch::new(&world.physics.lift, body.launch),
        );
        let landing =
            arch.landing_on(|ticks| target.y_at(tick + ticks as u64) - source.y_at(tick))?;
        let way = target.motion.x_at(tick + landing as u64) + leap.aim
            - source.motion.x_at(tick)
            - body.x;
        let plan = JumpPlan {
            world,
            speed: body.vx,
            held: direction,
            way: way + leap.wrap_offset.unwrap_or(world.wrap_offset(way)),
            landings: if leap.is_covered {
                Landings::under_cover(world, arch.first_fall, landing, 1)
            } else {
                Landings::at(landing)
            },
            tilt: leap.tilt,
            arrival: leap.arrival,
        };
        let mut inputs = plan.steering(&mut self.lateness)?;
        // The guarantees are for a fully held jump, and a game may mind the button more than its rules say.
        // It comes up just in time for the next jump.
        let holds_button = landing.saturating_sub(1).max(arch.first_fall);
        let swap =
            (target.layer != simulation.front).then(|| world.swap_ticks + self.lateness.next());
        inputs.resize(
            inputs
                .len()
                .max(if footing == Footing::Ground { holds_button } else { 1 })
                .max(swap.map_or(0, |at| at + 1)),
            Input::default(),
        );
        for (tick, input) in inputs.iter_mut().enumerate() {
            (input.jump, input.swap) =
                (footing == Footing::Ground && tick < holds_button, swap == Some(tick));
        }
        self.in_the_air_from = inputs.len();
        self.planned.extend(inputs);
        Some(())
    }

    /// A bouncing player who is still drifting comes down on the same platform again.
    fn stay_on(&mut self, at: &Situation<'_>) -> Option<()> {
        let Situation { simulation, world, leap, .. } = at;
        let arch = Arch::new(&world.physics.lift, simulation.body.launch);
        let arrival =
            Arrival { contact: leap.source_contact, grace: 0, rebound_grace: None, stands: false };
        let steering = |landings, arrival, lateness: &mut Lateness| {
            let speed = simulation.body.vx;
            JumpPlan { world, speed, held: 0, way: -at.x, landings, tilt: leap.tilt, arrival }
                .steering(lateness)
        };
        let in_the_open = Arrival { rebound_grace: Some(arch.first_fall - 1), ..arrival };
        let under_cover = Landings::under_cover(world, arch.first_fall, arch.airtime(), 1);
        let inputs = steering(under_cover, arrival, &mut self.lateness)
            .or_else(|| steering(Landings::at(arch.airtime()), in_the_open, &mut self.lateness))?;
        self.planned.extend(inputs);
        Some(())
    }

    /// The longest press that stops short of the far end, however late it is let go. For a player who
    /// bounces it must also die down by the top of the jump, where another platform may catch them.
    fn tap_towards(&mut self, at: &Situation<'_>, from: Length, to: Length) {
        let (world, window) = (at.world, self.lateness.window);
        let (direction, room) = if at.x < from { (1, to - at.x) } else { (-1, at.x - from) };
        let (envelope, footing) = (world.envelope(), world.footing_after_landing());
        let rising = match footing {
            Footing::Ground => envelope.patience,
            Footing::Air => Arch::new(&world.physics.lift, at.simulation.body.launch).first_fall,
        };
        let fits = |&ticks: &usize| {
            let (mut body, run) = (Body::default(), &world.physics.run);
            (0..ticks).for_each(|_| run.step(&mut body, at.leap.tilt, footing));
            let calm_at =
                ticks + run.coast(&mut body, footing, envelope.carry_speed, envelope.patience);
            run.coast(&mut body, footing, Speed::ZERO, envelope.patience);
            body.x + Length::CELL <= room && window + calm_at <= rising
        };
        let candidates = Vec::from_iter(window + 2..envelope.longest_airtime);
        let ticks = 1 + candidates.partition_point(fits) + self.lateness.next();
        self.planned.extend(std::iter::repeat_n(Input::default(), self.lateness.next()));
        self.planned.extend(std::iter::repeat_n(Input::tilted(direction * at.leap.tilt), ticks));
        self.planned.push_back(Input::default());
    }
}

impl Situation<'_> {
    /// Whether coasting takes the player off the platform. One who stands and does so was caught by its
    /// very end, and drops onto their target.
    fn slides_off(&self) -> bool {
        let mut body = Body { x: self.x, ..self.simulation.body };
        let (footing, patience) =
            (self.world.footing_after_landing(), self.world.envelope().patience);
        self.world.physics.run.coast(&mut body, footing, Speed::ZERO, patience);
        body.x.abs() >= self.source.contact(self.world)
    }

    /// Whether what the player waits for is in place for a take-off after any of these numbers of ticks.
    fn is_in_phase(&self, mut ticks: RangeInclusive<usize>) -> bool {
        if let Some(gate) = self.leap.gate {
            return ticks.all(|ticks| gate.is_open_at(self.simulation.tick + ticks as u64));
        }
        let Some(wait) = self.leap.wait else { return true };
        let (source, target, lift) = (self.source, self.target, &self.world.physics.lift);
        let (mover, flight) = match wait.is_for_target {
            true => {
                (target, Arch::new(lift, lift.jump_speed).landing(target.y - source.y).unwrap_or(0))
            }
            false => (source, 0),
        };
        let x_after =
            |ticks: usize| mover.motion.x_at(self.simulation.tick + (ticks + flight) as u64);
        ticks.all(|ticks| (wait.from..=wait.to).contains(&x_after(ticks)))
    }
}
