//! The tower: levels, the stream and the simulation.

use std::sync::Mutex;

use levelwright::tower::{
    self, Change, Enemy, Events, Input, Motion, Pickup, Platform, Recording, Replay, Scene, Setup,
    Spot, State,
};

use crate::error::Result;
use crate::generator::export_generator;
use crate::lock;

/// Gives any level of one tower.
#[derive(uniffi::Object)]
pub struct Tower(tower::Tower);

/// One stretch of the tower. `x` is from the world's left edge, and `y` up from this level's floor.
#[derive(uniffi::Record)]
pub struct TowerLevel {
    /// Names this level for good.
    id: String,
    /// The seed, as an unsigned decimal.
    seed: String,
    /// The level number, from 1.
    level: u64,
    /// From this level's floor to the next one's.
    height: f64,
    /// Where the climb starts: the middle of the first platform.
    entry: Spot,
    /// Where it ends: the next level's entry.
    exit: Spot,
    /// The physics, world and player that the level was made for.
    setup: Setup,

    platforms: Vec<Platform>,
    pickups: Vec<Pickup>,
    enemies: Vec<Enemy>,
}

/// Adds the tower above the player and drops it below, for a game that runs its own physics.
#[derive(uniffi::Object)]
pub struct TowerStream(Mutex<tower::Stream>);

/// One run up the tower, as a fixed-tick simulation.
#[derive(uniffi::Object)]
pub struct Climb(Mutex<tower::Climb>);

/// The inputs that climb the tower for ever.
#[derive(uniffi::Object)]
pub struct Proof(Mutex<tower::Proof>);

export_generator!(Tower, TowerLevel);

#[uniffi::export]
impl Tower {
    /// The physics, world and player, with defaults filled in.
    pub fn setup(&self) -> Setup {
        self.0.setup()
    }

    /// A stream whose origin starts at a level's floor. It changes each time the player has
    /// climbed `every`, or else a quarter of a view.
    #[uniffi::method(default(every = None))]
    pub fn stream(&self, level: u64, every: Option<f64>) -> Result<TowerStream> {
        let stream = every.into_iter().try_fold(self.0.stream(level)?, tower::Stream::every)?;
        Ok(TowerStream(stream.into()))
    }

    /// Starts a run on a level's entry.
    pub fn climb(&self, level: u64) -> Result<Climb> {
        Ok(Climb(self.0.climb(level)?.into()))
    }

    /// The inputs for a climb that starts at the same level.
    pub fn proof(&self, level: u64) -> Result<Proof> {
        Ok(Proof(self.0.proof(level)?.into()))
    }

    /// Plays the text of a recording through the simulation, under the recording's own seed.
    pub fn replay(&self, recording: &str) -> Result<Replay> {
        Ok(self.0.replay(&Recording::from_json(recording)?)?)
    }
}

#[uniffi::export]
impl TowerStream {
    /// Tells the stream where the player's feet are, from the current origin.
    /// The first call gives the opening window. Most later calls give an empty change.
    pub fn advance(&self, player_y: f64) -> Result<Change> {
        Ok(lock(&self.0).advance(player_y)?)
    }

    /// The level that the player was in at the last change.
    pub fn level(&self) -> u64 {
        lock(&self.0).level()
    }
}

#[uniffi::export]
impl Climb {
    /// Plays one tick. Once the run has ended, nothing changes.
    pub fn step(&self, input: Input) -> Events {
        lock(&self.0).step(input)
    }

    /// Where the run stands.
    pub fn state(&self) -> State {
        lock(&self.0).state()
    }

    /// The state, and everything in view or within a quarter of a view of it.
    pub fn scene(&self) -> Scene {
        lock(&self.0).scene()
    }
}

#[uniffi::export]
impl Proof {
    /// The next tick's input.
    pub fn next_input(&self) -> Input {
        lock(&self.0).next().expect("a proof has no end")
    }
}

/// The centre of what moves, at a time in ticks since the run began.
#[uniffi::export]
pub fn motion_x(motion: Motion, tick: f64) -> f64 {
    motion.x_at(tick)
}

impl From<tower::Level> for TowerLevel {
    fn from(level: tower::Level) -> Self {
        let tower::LevelData { height, entry, exit, setup, platforms, pickups, enemies, .. } =
            level.content;
        let (id, seed, level) = (level.id.to_string(), level.seed.to_string(), level.level);
        Self { id, seed, level, height, entry, exit, setup, platforms, pickups, enemies }
    }
}
