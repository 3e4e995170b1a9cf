//! One run up the tower: the simulation, fed with levels as the player rises.

use serde::Serialize;

use super::checkpoint::Checkpoint;
use super::taken::TakenPickups;
use crate::tower::game::TowerGame;
use crate::tower::level::{ExactLevel, Layer, Role};
use crate::tower::movement::{Setup, World};
use crate::tower::simulation::{Ending, Events, Input, Simulation};
use crate::tower::units::{Length, Speed};
use crate::{LAST_LEVEL, Place, Prepared, Result};

/// The whole game, as a fixed-tick simulation. A front end forwards input and draws the scene.
///
/// ```
/// # use levelwright::{Rules, tower::*};
/// # let tower = Tower::new(Rules::from_toml(PRESET)?, 0)?;
/// let mut climb = tower.climb(1)?;
/// climb.step(Input { steer: Steer::Right, ..Input::default() });
/// assert!(climb.state().vx > 0.0);
/// # Ok::<(), levelwright::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Climb {
    pub(crate) tower: Prepared<TowerGame>,
    pub(crate) simulation: Simulation,
    next_level: u64,
    ceiling: Ceiling,
    /// How far the simulation's `y` = 0 is above the start. It outgrows a [`Length`].
    origin: i128,
    /// The highest that the feet have been, from that origin.
    highest: Length,
    /// The player's level and those loaded above it, each with how far above the start its floor is.
    floors: Vec<(u64, i128)>,
    taken: TakenPickups,
}

/// What a replay finds above the last level whose rules its recording names.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Ceiling {
    /// Levels made by this level's rules.
    RulesGoOn(u64),
    /// The real levels, without their pickups.
    NoPickups(u64),
}

impl Ceiling {
    pub const NONE: Self = Self::RulesGoOn(LAST_LEVEL);

    fn exact_level(self, tower: &Prepared<TowerGame>, level: u64) -> ExactLevel {
        match self {
            Self::RulesGoOn(last) => {
                let game = tower.game_even_past_the_end(level.min(last));
                game.placer.exact_level(Place { seed: tower.seed(), level })
            }
            Self::NoPickups(last) => {
                let mut exact = tower.exact_level(level);
                exact.items.retain(|item| level <= last || item.role == Role::Enemy);
                exact
            }
        }
    }
}

/// Where a run stands. Heights are measured from `origin`, which rises to keep them small.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct State {
    /// The ticks since the run began: the clock of everything that moves.
    pub tick: u64,
    /// The player's centre.
    pub x: f64,
    /// The player's feet.
    pub y: f64,
    /// Units a second to the right.
    pub vx: f64,
    /// Units a second upward.
    pub vy: f64,
    /// Whether the player is standing on a platform.
    pub standing: bool,
    /// The layer that is solid now.
    pub front: Layer,
    /// The view's bottom edge.
    pub camera: f64,
    /// How far above the start `y` = 0 is.
    pub origin: f64,
    /// The highest level that the player has landed in.
    pub level: u64,
    /// The farthest above the start that the player has been.
    pub height: f64,
    /// How many pickups have been taken.
    pub pickups: u32,
    /// The pickups' points, and one for each of the player's own heights climbed.
    pub score: i64,
    /// What ended the run.
    pub ended: Option<Ending>,
    /// The ticks for which a boost still carries the player.
    pub boost_ticks: u32,
}

impl Prepared<TowerGame> {
    /// Starts a run on a level's entry.
    pub fn climb(&self, level: u64) -> Result<Climb> {
        self.climb_under(level, Ceiling::NONE)
    }

    /// Goes on from a checkpoint, on its level's entry and at tick 0. The pickups that were taken are
    /// gone, and height scores again only above the checkpoint's.
    pub fn resume_climb(&self, checkpoint: &Checkpoint) -> Result<Climb> {
        self.start_climb(checkpoint, Ceiling::NONE)
    }

    pub(crate) fn climb_under(&self, level: u64, ceiling: Ceiling) -> Result<Climb> {
        self.start_climb(&Checkpoint::at(level), ceiling)
    }

    fn start_climb(&self, checkpoint: &Checkpoint, ceiling: Ceiling) -> Result<Climb> {
        let (world, level) = (self.world(), checkpoint.level);
        checkpoint.check(world)?;
        let [floor, height] = [checkpoint.floor, checkpoint.height]
            .map(|units| (units * world.scale as f64).round() as i128);
        let mut simulation = Simulation::new(world.clone(), level, &self.exact_level(level));
        simulation.pickups = checkpoint.pickups;
        simulation.points = checkpoint.score - points_for_height(world, height);
        let mut climb = Climb {
            tower: self.clone(),
            simulation,
            next_level: level + 1,
            ceiling,
            origin: floor,
            highest: Length((height - floor) as i64),
            floors: vec![(level, floor)],
            taken: TakenPickups::new(&checkpoint.taken),
        };
        climb.load_ahead();
        Ok(climb)
    }
}

impl Climb {
    /// Plays one tick. Once the run has ended, nothing changes.
    #[inline]
    pub fn step(&mut self, input: Input) -> Events {
        let events = self.simulation.step(input);
        self.highest = self.highest.max(self.simulation.body.y);
        if events.collected > 0 {
            self.taken.note_missing(&self.simulation.items);
        }
        if self.runs_short() {
            let shift = self.simulation.camera.max(Length::ZERO);
            self.simulation.lower(shift);
            self.origin += i128::from(shift.0);
            self.highest -= shift;
            self.load_ahead();
        }
        events
    }

    /// The physics, world and player.
    pub fn setup(&self) -> Setup {
        self.simulation.world.setup
    }

    /// Where the run stands.
    pub fn state(&self) -> State {
        let Simulation { world, body, .. } = &self.simulation;
        let speed =
            |speed: Speed| world.in_units(speed.over_one_tick()) * world.setup.ticks_per_second;
        let height = self.origin + i128::from(self.highest.0);
        State {
            tick: self.simulation.tick,
            x: world.in_units(body.x),
            y: world.in_units(body.y),
            vx: speed(body.vx),
            vy: speed(body.vy),
            standing: self.simulation.standing.is_some(),
            front: self.simulation.front,
            camera: world.in_units(self.simulation.camera),
            origin: self.origin as f64 / world.scale as f64,
            level: self.simulation.level,
            height: height as f64 / world.scale as f64,
            pickups: self.simulation.pickups,
            score: points_for_height(world, height) + self.simulation.points,
            ended: self.simulation.ended,
            boost_ticks: body.boost_ticks,
        }
    }

    /// What a run needs to go on from the highest level that the player has landed in, even once this
    /// one has ended.
    pub fn checkpoint(&self) -> Checkpoint {
        let State { score, pickups, height, .. } = self.state();
        let (level, floor) = self.floors[self.floors_passed()];
        let floor = floor as f64 / self.simulation.world.scale as f64;
        Checkpoint { level, score, pickups, height, floor, taken: self.taken.in_and_above(level) }
    }

    /// How many of `floors` are below that of the player's level.
    fn floors_passed(&self) -> usize {
        self.floors.partition_point(|&(level, _)| level <= self.simulation.level) - 1
    }

    /// The highest level that the player's head has been in.
    pub(crate) fn highest_level_touched(&self) -> u64 {
        let Simulation { world, platforms, level, .. } = &self.simulation;
        let passed =
            platforms.iter().take_while(|it| it.platform.y <= self.highest + world.player_height);
        passed.map(|live| live.level).fold(*level, u64::max)
    }

    #[inline]
    fn runs_short(&self) -> bool {
        self.simulation.top < self.simulation.camera + 2 * self.simulation.world.view_height
    }

    fn load_ahead(&mut self) {
        self.floors.drain(..self.floors_passed());
        self.taken.forget_below(self.floors[0].0);
        while self.runs_short() {
            // The tower goes on above the last level, but no run can start there.
            if self.next_level <= LAST_LEVEL {
                let floor = self.origin + i128::from(self.simulation.top.0);
                self.floors.push((self.next_level, floor));
            }
            self.simulation
                .stack(self.next_level, &self.ceiling.exact_level(&self.tower, self.next_level));
            self.next_level += 1;
        }
        self.taken.offer(&mut self.simulation.items);
    }
}

/// A point for each of the player's own heights.
fn points_for_height(world: &World, height: i128) -> i64 {
    (height / i128::from(world.player_height.0)) as i64
}
