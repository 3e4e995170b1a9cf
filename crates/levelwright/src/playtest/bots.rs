//! The three skills, and their settings in both games.

use serde::{Deserialize, Serialize};

use crate::{Result, adventure, tower};

/// How well a bot plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Skill {
    /// New to the game.
    Novice,
    /// Between the other two.
    Average,
    /// Practised.
    Expert,
}

/// One value for each skill.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "{T}BySkill"))]
#[serde(deny_unknown_fields)]
pub struct BySkill<T> {
    /// The novice's.
    pub novice: T,
    /// The average player's.
    pub average: T,
    /// The expert's.
    pub expert: T,
}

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

impl Skill {
    /// From the least skilled up.
    pub const ALL: [Self; 3] = [Self::Novice, Self::Average, Self::Expert];

    /// Its name in JSON.
    pub const fn name(self) -> &'static str {
        ["novice", "average", "expert"][self as usize]
    }
}

impl<T> std::ops::Index<Skill> for BySkill<T> {
    type Output = T;

    fn index(&self, skill: Skill) -> &T {
        [&self.novice, &self.average, &self.expert][skill as usize]
    }
}

impl<T> From<[T; 3]> for BySkill<T> {
    fn from([novice, average, expert]: [T; 3]) -> Self {
        Self { novice, average, expert }
    }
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
        let entries = |value: &serde_json::Value| value.as_object().cloned().unwrap_or_default();
        let mut text = String::new();
        for (game, skills) in entries(&serde_json::json!(self)) {
            for skill in Skill::ALL.map(Skill::name) {
                text += &format!("[{game}.{skill}]\n");
                text.extend(
                    entries(&skills[skill]).iter().map(|(key, value)| format!("{key} = {value}\n")),
                );
                text.push('\n');
            }
        }
        text
    }

    pub(super) fn check(&self) -> Result<()> {
        Skill::ALL
            .into_iter()
            .try_for_each(|skill| self.tower[skill].check().and(self.adventure[skill].check()))
    }
}
