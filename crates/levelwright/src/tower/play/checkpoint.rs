//! Where a run had got to, so that it can go on later.

use serde::{Deserialize, Serialize};

use crate::range::check_level;
use crate::tower::movement::World;
use crate::{Error, ErrorKind, Result};

/// Every language's numbers hold a score up to this one exactly.
const MAX_SCORE: i64 = 1 << 53;
/// The most that a run may have climbed, in the player's own heights, each of which is a point.
const MAX_PLAYER_HEIGHTS: f64 = 9e15;
/// No run gets this many jumps above the level that it last landed in.
const MAX_JUMPS_ABOVE_FLOOR: f64 = 1e6;

/// Where a run had got to. It comes from a climb or a stream, and goes on as either.
///
/// ```
/// # use levelwright::{Rules, tower::*};
/// # let tower = Tower::new(Rules::from_toml(PRESET)?, 0)?;
/// let stored = tower.stream(12)?.checkpoint().to_json();
/// let climb = tower.resume_climb(&Checkpoint::from_json(&stored)?)?;
/// assert_eq!(climb.state().level, 12);
/// # Ok::<(), levelwright::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Checkpoint {
    /// The level last entered, on whose entry the run goes on.
    pub level: u64,
    /// A climb's score. A stream keeps none, so this and all the rest are empty in its checkpoints.
    #[serde(default)]
    pub score: i64,
    /// How many pickups had been taken.
    #[serde(default)]
    pub pickups: u32,
    /// The farthest above the start that the player had been.
    #[serde(default)]
    pub height: f64,
    /// How far above the start that level's floor is.
    #[serde(default)]
    pub floor: f64,
    /// The pickups that are gone from that level and those above it, each as its level and its index
    /// in that level's `pickups`.
    #[serde(default)]
    pub taken: Vec<(u64, u32)>,
}

#[derive(Serialize)]
struct File<'a> {
    format: u32,
    #[serde(flatten)]
    checkpoint: &'a Checkpoint,
}

impl Checkpoint {
    /// The newest format that this release reads.
    pub const FORMAT: u32 = 1;
    /// The longest text that a checkpoint can be.
    pub const MAX_BYTES: usize = 1 << 20;

    /// The start of a run at a level.
    pub fn at(level: u64) -> Self {
        Self { level, score: 0, pickups: 0, height: 0.0, floor: 0.0, taken: Vec::new() }
    }

    /// Reads a checkpoint. Only its `level` is needed.
    pub fn from_json(text: &str) -> Result<Self> {
        #[derive(Deserialize)]
        #[serde(expecting = "an object with a `level`")]
        struct Version {
            format: Option<u32>,
        }

        if text.len() > Self::MAX_BYTES {
            let limit = Self::MAX_BYTES;
            return Err(refuse(format!("the checkpoint is over the limit of {limit} bytes")));
        }
        let text = text.trim_start_matches('\u{feff}');
        let unreadable = |error| refuse(format!("this is not a checkpoint: {error}"));
        match serde_json::from_str(text).map_err(unreadable)? {
            Version { format: Some(format) } if format != Self::FORMAT => Err(refuse(format!(
                "the checkpoint has format {format}, and this release reads {}; update Levelwright",
                Self::FORMAT
            ))),
            _ => serde_json::from_str(text).map_err(unreadable),
        }
    }

    /// The checkpoint as JSON, with its format.
    pub fn to_json(&self) -> String {
        serde_json::to_string(&File { format: Self::FORMAT, checkpoint: self })
            .expect("a checkpoint is plain data")
    }

    /// Refuses what no run in this world can have come to.
    pub(super) fn check(&self, world: &World) -> Result<()> {
        let Self { level, score, height, floor, .. } = *self;
        check_level(level)?;
        let highest = MAX_PLAYER_HEIGHTS * world.setup.player_height;
        let problem = if !(-MAX_SCORE..=MAX_SCORE).contains(&score) {
            format!("`score` is {score}, but must be within 2^53 of 0")
        } else if !(0.0..=highest).contains(&height) {
            format!("`height` is {height:?}, but must be from 0 to {highest:?}")
        } else if !(0.0..=height).contains(&floor) {
            format!("`floor` is {floor:?}, but must be from 0 to its `height` of {height:?}")
        } else if height - floor > MAX_JUMPS_ABOVE_FLOOR * world.setup.jump_height {
            format!("`height` of {height:?} is over a million jumps above its `floor` of {floor:?}")
        } else if let Some((lower, _)) = self.taken.iter().find(|(lower, _)| *lower < level) {
            format!("`taken` has a pickup of level {lower}, which is below its `level` of {level}")
        } else {
            return Ok(());
        };
        Err(refuse(format!("the checkpoint's {problem}")))
    }
}

fn refuse(message: String) -> Error {
    Error::new(ErrorKind::Argument, message)
}
