//! Playtests of whichever built-in game the rules name.

use serde::{Deserialize, Serialize};

use super::bot_settings::BotSettings;
use super::jobs::Playtest;
use super::skill::{BySkill, Skill};
use super::{adventure, tower};
use crate::{AnyGenerator, LevelRange, Result};

/// The settings of every bot.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Bots {
    /// The climbers.
    pub tower: BySkill<tower::Bot>,
    /// The puzzle solvers.
    pub adventure: BySkill<adventure::Bot>,
}

impl Default for Bots {
    fn default() -> Self {
        Self {
            tower: [tower::Bot::NOVICE, tower::Bot::AVERAGE, tower::Bot::EXPERT].into(),
            adventure: [adventure::Bot::NOVICE, adventure::Bot::AVERAGE, adventure::Bot::EXPERT]
                .into(),
        }
    }
}

impl Bots {
    /// Reads the settings that differ from the defaults, such as `tower.novice.missed_swaps = 0.1`.
    pub fn from_toml(text: &str) -> Result<Self> {
        let bots: Self = crate::rules::read_over(text, &Self::default().to_toml())?;
        bots.check().map(|()| bots)
    }

    /// Every setting, as TOML.
    pub fn to_toml(&self) -> String {
        self.settings().to_toml()
    }

    fn settings(&self) -> BotSettings {
        let mut settings = BotSettings::of("tower", &self.tower);
        settings.0.extend(BotSettings::of("adventure", &self.adventure).0);
        settings
    }

    fn check(&self) -> Result<()> {
        Skill::ALL
            .into_iter()
            .try_for_each(|skill| self.tower[skill].check().and(self.adventure[skill].check()))
    }
}

impl Playtest {
    /// A playtest of a built-in game. Each skill plays each level `runs` times.
    pub fn new(generator: AnyGenerator, levels: LevelRange, bots: Bots, runs: u32) -> Result<Self> {
        bots.check()?;
        let mut playtest = match generator {
            AnyGenerator::Tower(tower) => Self::of(&tower, levels, bots.tower, runs),
            AnyGenerator::Adventure(adventure) => {
                Self::of(&adventure, levels, bots.adventure, runs)
            }
        }?;
        // A file of settings holds both games', and so does the report.
        playtest.blank.bots = bots.settings();
        Ok(playtest)
    }
}
