//! The tower's stream, simulation, proof and recordings.

use std::sync::Mutex;

use levelwright::{Result, tower};

use crate::generator::Tower;
use crate::handle::lock;
use crate::wire::{
    Advice, Blinking, Events, Input, Levels, Motion, Movement, Replay, Route, Scene, Setup, Sprite,
    State, TowerChange, VerticalMotion,
};

/// Adds the tower above the player and drops it below, for a game that runs its own physics.
pub struct Stream(Mutex<tower::Stream>);

/// One run up the tower, as a fixed-tick simulation. Forward input, and draw the scene.
pub struct Climb(Mutex<tower::Climb>);

/// The inputs that climb the tower for ever, one for each tick.
pub struct Proof(Mutex<tower::Proof>);

impl Tower {
    /// The physics, world and player, with defaults filled in. No level changes them.
    #[cfg_attr(api, property)]
    pub fn setup(&self) -> Result<Setup> {
        Ok(self.tower()?.setup())
    }

    /// The finer points of how the player moves, with defaults filled in. Generator 1 has none.
    #[cfg_attr(api, property)]
    pub fn movement(&self) -> Result<Option<Movement>> {
        Ok(self.tower()?.movement().cloned())
    }

    /// Where these levels of generator 1, such as `1-1000`, are a ladder or short of what the rules
    /// ask. It looks at 300 of them at most.
    pub fn advice(&self, levels: &Levels) -> Result<Vec<Advice>> {
        Ok(self.tower()?.advice(levels.parse()?))
    }

    /// A stream whose origin starts at a level's floor. It changes each time the player has climbed
    /// `every`, or else a quarter of a view.
    #[cfg_attr(api, default(level = 1))]
    pub fn stream(&self, level: u64, every: Option<f64>) -> Result<Stream> {
        Stream::changing_every(self.tower()?.stream(level)?, every)
    }

    /// A stream that goes on from the text of a checkpoint, with its origin at that level's floor.
    pub fn resume_stream(&self, checkpoint: &str, every: Option<f64>) -> Result<Stream> {
        let checkpoint = tower::Checkpoint::from_json(checkpoint)?;
        Stream::changing_every(self.tower()?.resume_stream(&checkpoint)?, every)
    }

    /// Starts a run on a level's entry.
    #[cfg_attr(api, default(level = 1))]
    pub fn climb(&self, level: u64) -> Result<Climb> {
        Ok(Climb(self.tower()?.climb(level)?.into()))
    }

    /// Goes on from the text of a checkpoint, on its level's entry and at tick 0. The pickups that were
    /// taken are gone, and height scores again only above the checkpoint's.
    pub fn resume_climb(&self, checkpoint: &str) -> Result<Climb> {
        let checkpoint = tower::Checkpoint::from_json(checkpoint)?;
        Ok(Climb(self.tower()?.resume_climb(&checkpoint)?.into()))
    }

    /// The inputs for a climb that starts at the same level.
    #[cfg_attr(api, default(level = 1))]
    pub fn proof(&self, level: u64) -> Result<Proof> {
        Ok(Proof(self.tower()?.proof(level)?.into()))
    }

    /// The proof's way through one level, as a line to draw.
    pub fn route(&self, level: u64) -> Result<Route> {
        self.tower()?.route(level)
    }

    /// A recording of the proof through these levels, such as `1-20`, as `levelwright solve` writes it.
    pub fn solve(&self, levels: &Levels) -> Result<String> {
        Ok(self.tower()?.solve(levels.parse()?)?.to_json())
    }

    /// A recording of a player's own inputs, one for each tick, in a climb that started at the first
    /// of these levels.
    pub fn record(&self, levels: &Levels, inputs: Vec<Input>) -> Result<String> {
        Ok(self.tower()?.record(levels.parse()?, inputs)?.to_json())
    }

    /// Plays the text of a recording through the simulation, under the recording's own seed.
    pub fn replay(&self, recording: &str) -> Result<Replay> {
        self.tower()?.replay(&tower::Recording::from_json(recording)?)
    }
}

impl Stream {
    /// Tells the stream where the player's feet are, from the current origin. The first call gives the
    /// opening window, and most later ones an empty change.
    pub fn advance(&self, player_y: f64) -> Result<TowerChange> {
        let mut stream = lock(&self.0);
        Ok(TowerChange { change: stream.advance(player_y)?, level: stream.level() })
    }

    /// The level that the player last entered.
    #[cfg_attr(api, property)]
    pub fn level(&self) -> u64 {
        lock(&self.0).level()
    }

    /// JSON to store, from which a stream or a climb goes on at the level last entered.
    pub fn checkpoint(&self) -> String {
        lock(&self.0).checkpoint().to_json()
    }

    fn changing_every(stream: tower::Stream, every: Option<f64>) -> Result<Self> {
        Ok(Self(every.into_iter().try_fold(stream, tower::Stream::every)?.into()))
    }
}

impl Climb {
    /// Plays one tick. Once the run has ended, nothing changes.
    pub fn step(&self, input: Input) -> Events {
        lock(&self.0).step(input)
    }

    /// Where the run stands.
    pub fn state(&self) -> State {
        lock(&self.0).state()
    }

    /// Everything in view, or within a quarter of a view of it.
    pub fn sprites(&self) -> Vec<Sprite> {
        self.scene().sprites
    }

    /// The state and the sprites together.
    pub fn scene(&self) -> Scene {
        lock(&self.0).scene()
    }

    /// JSON to store, with the `level`, `score`, `pickups` and `height` so far. A climb or a stream can
    /// go on from it.
    pub fn checkpoint(&self) -> String {
        lock(&self.0).checkpoint().to_json()
    }
}

impl Proof {
    /// The next tick's input.
    pub fn next_input(&self) -> Input {
        lock(&self.0).next().expect("a proof has no end")
    }
}

/// The centre of what moves, at a time in ticks since the run began. Fractions are for drawing.
pub fn motion_x(motion: Motion, tick: f64) -> f64 {
    // In C, what stays put has a motion too, with a period of 0.
    Motion { period_ticks: motion.period_ticks.max(1), ..motion }.x_at(tick)
}

/// How far below its `y` a platform's top is, at a time in ticks since the run began. Fractions are for
/// drawing.
pub fn vertical_drop(motion: VerticalMotion, tick: f64) -> f64 {
    // In C, what stays level has a motion too, which is all zeros.
    VerticalMotion { period_ticks: motion.period_ticks.max(1), ..motion }.drop_at(tick)
}

/// Whether a platform that blinks is there, at a tick since the run began.
pub fn is_solid(blinking: Blinking, tick: u64) -> bool {
    // In C, what never blinks has a period of 0.
    tick.checked_rem(blinking.period_ticks.into()).is_none_or(|tick| blinking.is_solid_at(tick))
}
