//! The three skills, and the bots' settings for each.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{Error, ErrorKind, Result};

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

/// The settings of some games' bots as plain data, by game and skill.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct BotSettings(
    #[cfg_attr(feature = "schema", schemars(with = "BTreeMap<String, BTreeMap<String, Value>>"))]
    pub BTreeMap<String, BySkill<Value>>,
);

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

impl BotSettings {
    pub(super) fn of(game: &str, bots: &BySkill<impl Serialize>) -> Self {
        let plain = Skill::ALL.map(|skill| serde_json::json!(bots[skill]));
        Self(BTreeMap::from([(game.to_owned(), plain.into())]))
    }

    /// Every setting, as TOML.
    pub fn to_toml(&self) -> String {
        let mut text = String::new();
        for (game, bots) in &self.0 {
            for skill in Skill::ALL {
                text += &format!("[{game}.{}]\n", skill.name());
                let settings = bots[skill].as_object().into_iter().flatten();
                text.extend(settings.map(|(key, value)| format!("{key} = {value}\n")));
                text.push('\n');
            }
        }
        text
    }
}

/// Refuses the first of `(name, value, most)` whose value is not from 0 to its most.
pub(super) fn check_bot_settings(settings: &[(&str, f64, f64)]) -> Result<()> {
    match settings.iter().find(|(_, value, most)| !(0.0..=*most).contains(value)) {
        Some((name, value, most)) => {
            let message = format!("a bot's `{name}` is {value}, but must be from 0 to {most}");
            Err(Error::new(ErrorKind::Argument, message))
        }
        None => Ok(()),
    }
}
