//! The three skills.

use serde::{Deserialize, Serialize};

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
