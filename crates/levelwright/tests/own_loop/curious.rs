//! A player who searches for a way up, and goes out of their way for whatever they have yet to try.

use std::collections::{BTreeMap, BTreeSet};

use crate::game::{Input, Run};
use crate::level::{Level, Thing};

/// How often the search may leave one platform, each time at another tick.
const MOST_TRIES: u32 = 40;

pub type Mechanics = BTreeSet<&'static str>;

#[derive(Clone)]
pub struct Attempt<'a> {
    pub run: Run<'a>,
    pub met: Mechanics,
    /// One for each tick so far.
    pub inputs: Vec<Input>,
}

/// A run from the entry to a landing at this height or above, or else the highest landing found.
pub fn climb(level: &Level, goal: f32) -> Result<Attempt<'_>, f32> {
    let start = Attempt { run: Run::start(level), met: Mechanics::new(), inputs: Vec::new() };
    let (mut open, mut highest) = (vec![start], 0.0_f32);
    let (mut seen, mut tries) = (BTreeSet::new(), BTreeMap::new());
    while let Some(attempt) = open.pop() {
        let Run { landed: (platform, _), tick, y, .. } = attempt.run;
        if y >= goal {
            return Ok(attempt);
        }
        highest = highest.max(y);
        let place = (platform.level, platform.id, attempt.met.len());
        let tried = tries.entry(place).or_insert(0);
        if *tried < MOST_TRIES && seen.insert((place, tick)) {
            *tried += 1;
            // The last is tried first: the one with the most that is new, or else the next platform up.
            let mut next = attempt.hops();
            let rank =
                |it: &Attempt<'_>| (it.met.len(), it.run.landed.0.y > platform.y, -it.run.y.max(y));
            next.sort_by(|a, b| rank(a).partial_cmp(&rank(b)).unwrap());
            open.extend(next);
        }
    }
    Err(highest)
}

impl<'a> Attempt<'a> {
    fn hops(&self) -> Vec<Self> {
        let Run { level, y, standing, landed: (platform, _), .. } = self.run;
        let setup = &level.setup;
        let flight = |speed: f32| speed * speed / (2.0 * setup.gravity);
        let reach = 1.2 * flight(self.run.vy.max(setup.jump_speed));
        let is_near = |it: &&Thing| {
            (platform.y..y + reach).contains(&it.top_at(self.run.tick).max(platform.y.min(it.y)))
        };
        let lures = (level.platforms.iter().filter(|it| it.decoy))
            .chain(level.pickups.iter().filter(|it| it.boost.is_some()))
            .chain(level.enemies.iter().filter(|it| it.stomp_speed.is_some()))
            .filter(|it| is_near(it) && !self.run.is_gone(it));
        let targets = level.platforms.iter().filter(|it| !it.decoy).filter(is_near);
        let second = setup.ticks_per_second as u32;
        let waits = [0, second / 2].into_iter().take(if standing { 2 } else { 1 });

        let mut hops = Vec::new();
        for target in targets.chain(lures) {
            for wait in waits.clone() {
                for delay in [second / 10, second / 3] {
                    hops.extend(self.clone().hop(target, wait, delay));
                }
            }
        }
        hops
    }

    /// Stands for `wait` ticks, jumps, and heads for the target after `delay` more. It ends at a landing.
    fn hop(mut self, mut target: &'a Thing, wait: u32, delay: u32) -> Option<Self> {
        let (level, from) = (self.run.level, self.run.landed.0);
        let swap_at = wait + (0.35 * level.setup.ticks_per_second) as u32;
        for tick in 0.. {
            let run = &self.run;
            // Once a lure has had its effect, any platform will do.
            if run.vy <= 0.0
                && (run.is_gone(target) || run.y < target.top_at(run.tick))
                && tick > wait
            {
                let below =
                    level.platforms.iter().filter(|it| !it.decoy && it.top_at(run.tick) < run.y);
                let near = below
                    .rev()
                    .take(3)
                    .min_by(|a, b| run.way_to(a).abs().total_cmp(&run.way_to(b).abs()));
                target = near.unwrap_or(target);
            }
            let steer = match tick {
                _ if tick < wait => steer_to(run, from),
                _ if tick < wait + delay => 0.0,
                _ => steer_to(run, target),
            };
            let swap = tick >= swap_at && level.setup.layers == 2 && target.is_back() != run.back;
            self.step(Input { steer, jump: tick >= wait, swap })?;
            if self.run.landed.1 == self.run.tick {
                break;
            }
        }
        Some(self)
    }

    fn step(&mut self, input: Input) -> Option<()> {
        let (old_y, were_gone) = (self.run.y, self.run.gone.len());
        self.run.step(input)?;
        self.inputs.push(input);

        let Run { level, y, tick, landed: (platform, landed), ref gone, .. } = self.run;
        let mut note = |name, is_met: bool| self.met.extend(is_met.then_some(name));
        if landed == tick {
            note("launch", platform.launch_speed.is_some());
            note("blinking", platform.blinking.is_some());
            note("vertical motion", platform.vertical_motion.is_some());
            note("falling", platform.falling.is_some());
            note("piece", platform.method == "piece");
        }
        for it in &gone[were_gone..] {
            note("decoy", it.decoy);
            note("boost", it.boost.is_some());
            note("stomp", it.stomp_speed.is_some());
        }
        for passed in level.enemies.iter().filter(|it| (old_y..y).contains(&it.y)) {
            note("crossing", passed.crosses);
            note("walking", passed.walks);
        }
        Some(())
    }
}

/// Heads for something's middle, and brakes in time.
fn steer_to(run: &Run<'_>, target: &Thing) -> f32 {
    let (setup, air) = (&run.level.setup, run.level.movement().air);
    let braking = air.turn.map_or(f32::INFINITY, |it| it.acceleration + it.drag * air.speed);
    let miss = run.way_to(target) - run.vx * run.vx.abs() / (2.0 * braking);
    if miss.abs() > air.speed / setup.ticks_per_second { miss.signum() } else { 0.0 }
}
