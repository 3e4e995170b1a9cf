//! The plain data that calls take and give. Nearly all of it is the library's own.

pub use levelwright::adventure::{
    Action, AttemptView, Gradient, Match, Mix, OddOneOut, Outcome, Own, Puzzle, Reward, Slider,
    StarReward, Unlock, UnlockKind, Value, WhichOne,
};
pub use levelwright::colour::{Colour, Vision};
#[cfg(feature = "playtest")]
pub use levelwright::playtest::Report;
use levelwright::rounds;
pub use levelwright::rounds::Rewards;
pub use levelwright::tower::*;
pub use levelwright::updates::{
    Diff, DiffChange, FieldChange, RefreshOutcome, Request, SkipReason, Skipped,
};
pub use levelwright::{AnyLevel, BreakCause, Fault, PacingBreak, PacingReport, Seed};
use serde::{Deserialize, Serialize};

#[cfg(feature = "http")]
pub use crate::cache::Refreshed;

/// One stretch of the tower. `x` is from the world's left edge, and `y` up from this level's floor.
pub type TowerLevel = levelwright::Level<LevelData>;

/// All that a screen needs to draw one level of the adventure.
pub type AdventureLevel = levelwright::Level<rounds::Round<Puzzle>>;

/// All 64 bits count, so it is unsigned in every language, and a BigInt in JavaScript.
pub type Bits = u64;

/// One level or a range with both ends included, as text: `42`, `1-20` or `501-`.
pub type Levels = str;

/// What came and went. Apply `shift` first.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Change"))]
pub struct TowerChange {
    /// The objects.
    #[serde(flatten)]
    pub change: Change,
    /// The level that the player is in.
    pub level: u64,
}

/// What a level's id says.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct IdParts {
    /// The game's name.
    pub game: String,
    /// The generator version.
    pub generator: u32,
    /// The seed.
    pub seed: Seed,
    /// The level number.
    pub level: u64,
}

/// The ends of a range of levels.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct LevelEnds {
    /// The lowest level.
    pub first: u64,
    /// The highest level.
    pub last: u64,
}

/// The best score with which a level was cleared.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct BestScore {
    /// The level number.
    pub level: u64,
    /// The score.
    pub score: u32,
}

/// How far a player has come on a track of levels.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct TrackSummary {
    /// The first level that is neither cleared nor skipped. Those after it are locked.
    pub current_level: u64,
    /// How many levels have been cleared.
    pub cleared_count: u64,
    /// The stars of all its levels together.
    pub total_stars: u64,
}

/// What a player has done at one level or on one day.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct LevelResult {
    /// Whether it has been cleared.
    pub cleared: bool,
    /// Whether it was skipped, and has not been cleared since.
    pub skipped: bool,
    /// The best score with which it was cleared.
    pub best_score: Option<u32>,
    /// The most stars that it has earned.
    pub stars: u32,
}

/// Cleared days in a row.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Streak {
    /// Up to today or, while today is still to be played, up to yesterday.
    pub current: u32,
    /// The most that there have been.
    pub longest: u32,
}
