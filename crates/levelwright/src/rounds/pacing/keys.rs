//! The `[pacing]` table.

use std::fmt;

use serde::{Deserialize, Deserializer, de};

use crate::{Error, Result};

/// Limits on the order of modes and tiers. One that you leave out gives way to the weights.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(deny_unknown_fields))]
pub(crate) struct PacingRules {
    /// The most levels in a row that have one mode. The default is 2.
    max_repeats: Option<NumberOrOff>,
    /// Whether a mode or variant comes at the level where it opens. The default is true.
    pub debut: Option<bool>,
    /// The most places in the list of tiers between one level and the next. The default is 1.
    max_tier_step: Option<NumberOrOff>,
    /// The most levels in a row that lack an open mode. The default is 22.
    max_absence: Option<NumberOrOff>,
    /// Whether even the written limits give way.
    #[serde(skip)]
    pub is_lenient: bool,
}

/// One limit, with its default filled in.
#[derive(Clone, Copy)]
pub(crate) struct Limit {
    pub key: &'static str,
    /// `None` if the rules turn it off.
    pub most: Option<usize>,
    /// A default gives way to the weights. What the user wrote holds, or is refused.
    pub is_written: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct NumberOrOff(Option<i64>);

impl PacingRules {
    pub fn max_repeats(self) -> Result<Limit> {
        self.limit("pacing.max_repeats", self.max_repeats, 2, [1, 200])
    }

    pub fn max_tier_step(self) -> Result<Limit> {
        self.limit("pacing.max_tier_step", self.max_tier_step, 1, [1, 20])
    }

    /// The default makes decks of 12, which 2, 3, 4 and 6 all divide.
    pub fn max_absence(self) -> Result<Limit> {
        self.limit("pacing.max_absence", self.max_absence, 22, [2, 500])
    }

    fn limit(
        self,
        key: &'static str,
        written: Option<NumberOrOff>,
        usual: i64,
        [low, high]: [i64; 2],
    ) -> Result<Limit> {
        match written.map_or(Some(usual), |it| it.0) {
            Some(most) if !(low..=high).contains(&most) => Err(Error::rules(
                key,
                format!("is {most}, but must be from {low} to {high}, or false for no limit"),
            )),
            most => Ok(Limit {
                key,
                most: most.map(|it| it as usize),
                is_written: written.is_some() && !self.is_lenient,
            }),
        }
    }
}

impl Limit {
    /// The limit, if it must hold whatever the weights are.
    pub fn strict(self) -> Option<usize> {
        self.most.filter(|_| self.is_written)
    }

    /// Refuses a written limit, for a reason that follows "but".
    pub fn refuse(self, reason: impl fmt::Display, advice: impl fmt::Display) -> Error {
        let most = self.most.unwrap_or_default();
        let problem = format!(
            "is {most}, but {reason}; {advice}, or leave it out so that it gives way there"
        );
        Error::rules(self.key, problem)
    }
}

impl<'de> Deserialize<'de> for NumberOrOff {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Visitor;

        impl de::Visitor<'_> for Visitor {
            type Value = NumberOrOff;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("a whole number, or false for no limit")
            }

            fn visit_i64<E>(self, most: i64) -> Result<NumberOrOff, E> {
                Ok(NumberOrOff(Some(most)))
            }

            fn visit_u64<E>(self, most: u64) -> Result<NumberOrOff, E> {
                Ok(NumberOrOff(Some(most.try_into().unwrap_or(i64::MAX))))
            }

            fn visit_bool<E: de::Error>(self, is_on: bool) -> Result<NumberOrOff, E> {
                match is_on {
                    true => Err(E::invalid_value(de::Unexpected::Bool(true), &self)),
                    false => Ok(NumberOrOff(None)),
                }
            }
        }

        deserializer.deserialize_any(Visitor)
    }
}

#[cfg(feature = "schema")]
impl schemars::JsonSchema for NumberOrOff {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "NumberOrOff".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        schemars::json_schema!({ "anyOf": [{ "type": "integer", "minimum": 1 }, { "const": false }] })
    }
}
