//! A playtest's figures.

use std::collections::BTreeMap;

use serde::Serialize;

use super::bot_settings::BotSettings;
use super::skill::{BySkill, Skill};
use crate::{LevelId, LevelRange, PacingReport, Seed};

/// Everything that a playtest found.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "PlaytestReport"))]
#[non_exhaustive]
pub struct Report {
    /// The game's name.
    pub game: String,
    /// The seed of the levels and of the bots.
    pub seed: Seed,
    /// The levels played.
    pub levels: LevelRange,
    /// How many times each skill played each level.
    pub runs: u32,
    /// The bots' settings.
    pub bots: BotSettings,
    /// The range in at most 60 stretches, in order.
    pub bands: Vec<Band>,
    /// What the bands' `mix` is of.
    pub mix_labels: MixLabels,
    /// Failures over the whole range. The tower's table is `ending`; the adventure's are
    /// `mode and tier`, `vision`, and `mode and vision`.
    pub groups: Vec<Group>,
    /// For the tower, what ended the first attempts that failed, the commonest first.
    pub causes: Vec<Cause>,
    /// How the levels spread over two measures.
    pub variety: Variety,
    /// For the tower, how many levels have 0, 1, 2... forks. Each fork doubles the routes.
    pub forks: Vec<u64>,
    /// For the tower, runs from the first level on, with no retry.
    pub endless_runs: Vec<Run>,
    /// For the adventure, how its modes and tiers follow each other.
    pub pacing: Option<PacingReport>,
    /// The levels that are much harder than their neighbours, the worst first.
    pub spikes: Vec<Spike>,
}

/// Some levels in a row.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Band {
    /// The first level.
    pub first: u64,
    /// The last level.
    pub last: u64,
    /// How often a first attempt fails, where a bot can play the levels.
    pub failure: Option<BySkill<Rate>>,
    /// The share of each spawn method, or of each mode.
    pub mix: BTreeMap<String, f64>,
    /// For the adventure, the share of each tier.
    pub tiers: BTreeMap<String, f64>,
    /// Means. `difficulty` is the one that the rules ask for. For the tower, `pickups` and `enemies` per platform, each beside its `asked`,
    /// and likewise `platforms: NAME`, `pickups: NAME` and `enemies: NAME` for each kind, and `pieces: NAME` per level,
    /// each beside such as `platforms asked: NAME`.
    /// For the adventure, `coins` and each skill's `seconds`, `coins` and `stars` per level, and `mode.parameter`.
    pub measures: BTreeMap<String, f64>,
    /// For each `mode.parameter` that is a choice, the share of each value.
    pub choices: BTreeMap<String, BTreeMap<String, f64>>,
}

/// The words for a chart of the mix.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct MixLabels {
    /// Such as `Spawn methods`.
    pub title: &'static str,
    /// Such as `share of spawns`.
    pub share: &'static str,
}

/// A share of tries, with its 95% Wilson interval.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Rate {
    /// From 0 to 1.
    pub rate: f64,
    /// The interval's lower end.
    pub low: f64,
    /// The interval's upper end.
    pub high: f64,
    /// How many tries it rests on.
    pub tries: u64,
}

/// One skill's failures in one row of a table.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Group {
    /// What the rows tell apart.
    pub table: String,
    /// Such as `fell`, `mix, easy` or `protanopia`.
    pub row: String,
    /// Who played.
    pub skill: Skill,
    /// How often a first attempt fails, or fails this way.
    pub failure: Rate,
    /// In the adventure, the mean number of attempts to clear a level. A bot gives up after 20.
    pub attempts: Option<f64>,
}

/// One thing that ends first attempts.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "FailureCause"))]
#[non_exhaustive]
pub struct Cause {
    /// Such as `touched: wasp`, `missed: moving`, `fooled by: cracked` or `slipped off`.
    pub name: String,
    /// The share of all first attempts that it ends.
    pub failure: BySkill<Rate>,
}

/// A heat map of levels.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Variety {
    /// The first measure.
    pub x_label: String,
    /// The width of a cell.
    pub x_step: f64,
    /// The second measure.
    pub y_label: String,
    /// The height of a cell.
    pub y_step: f64,
    /// The cells that hold any level.
    pub cells: Vec<Cell>,
}

/// One cell of a heat map.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Cell {
    /// Its left edge.
    pub x: f64,
    /// Its lower edge.
    pub y: f64,
    /// How many levels it holds.
    pub levels: u64,
}

/// One endless run up the tower.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "EndlessRun"))]
#[non_exhaustive]
pub struct Run {
    /// Who played.
    pub skill: Skill,
    /// The level that it got to.
    pub level: u64,
    /// How high it got, in the rules' units.
    pub height: f64,
    /// `fell`, `enemy`, `stuck`, or `cleared` at the end of the range or after 1,000 levels.
    pub ending: String,
}

impl Run {
    /// A run that got to this level and height, and ended in this way.
    pub fn new(skill: Skill, level: u64, height: f64, ending: impl Into<String>) -> Self {
        Self { skill, level, height, ending: ending.into() }
    }
}

/// A level that is much harder than those around it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Spike {
    /// The level's id.
    pub id: LevelId,
    /// The level number.
    pub level: u64,
    /// Its failure rate, over all skills.
    pub failure: f64,
    /// The same over the ten levels on each side.
    pub neighbours: f64,
}
