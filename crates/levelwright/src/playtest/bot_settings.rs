//! Bots' settings: writing them out, and checking them.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::Value;

use super::skill::{BySkill, Skill};
use crate::{Error, ErrorKind, Result};

/// The settings of some games' bots as plain data, by game and skill.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct BotSettings(
    #[cfg_attr(feature = "schema", schemars(with = "BTreeMap<String, BTreeMap<String, Value>>"))]
    pub BTreeMap<String, BySkill<Value>>,
);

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
