//! The named parameters of a user's own mode.

use std::fmt;

use serde::de::{self, MapAccess};
use serde::{Deserialize, Deserializer};

use super::own::{Own, Value};
use super::setting::{MILLION, Setting};
use super::table::{Table, same_name};
use crate::tunable::first_level_with_none;
use crate::{Dial, Difficulty, Draws, Error, LevelRange, Place, Result, Tunable};

const MAX_PARAMETERS: usize = 200;
const MAX_CHOICES: usize = 10_000;

/// A parameter as the rules write it.
#[derive(Clone, Debug)]
pub(crate) enum Declaration {
    /// A bare whole number, which can stand for either of the next two.
    Whole(f64),
    Integer(Tunable),
    Number(Tunable),
    Chance(Tunable),
    Choice(Table<Tunable>),
}

pub(crate) type Declarations = Table<Declaration>;

/// A parameter that has been checked.
#[derive(Clone)]
pub(crate) enum Parameter {
    Integer(Dial),
    Number(Dial),
    Chance(Dial),
    Choice(Vec<(String, Dial)>),
}

/// Parameters sorted by name, in the first spelling that their mode gave.
pub(crate) type Parameters = Vec<(String, Parameter)>;

/// The spelling and kind of each parameter of one mode, which all its tiers and variants share.
pub(crate) struct Kinds<'a>(Vec<(String, &'a Declaration)>);

impl<'a> Kinds<'a> {
    /// `tables` holds every table of parameters in the mode, with its key.
    pub fn new(tables: &[(String, &'a Declarations)]) -> Result<Self> {
        let mut kinds: Vec<(String, &Declaration)> = Vec::new();
        for (key, table) in tables {
            refuse_nul(key, &table.names())?;
            for (name, declared) in &table.0 {
                let at = kinds.iter().position(|(known, _)| same_name(known, name)).unwrap_or_else(
                    || {
                        kinds.push((name.clone(), declared));
                        kinds.len() - 1
                    },
                );
                let first = &mut kinds[at].1;
                match (*first, declared) {
                    (Declaration::Whole(_), Declaration::Integer(_) | Declaration::Number(_)) => {
                        *first = declared;
                    }
                    (Declaration::Number(_), Declaration::Whole(_)) => {}
                    (first, _) if first.kind() == declared.kind() => {}
                    (first, _) => {
                        let (here, before) = (declared.kind(), first.kind());
                        let problem = format!("is {here} here, but {before} elsewhere in its mode");
                        return Err(Error::rules(&format!("{key}.{name}"), problem));
                    }
                }
                if kinds.len() > MAX_PARAMETERS {
                    let problem =
                        format!("takes its mode over the limit of {MAX_PARAMETERS} parameters");
                    return Err(Error::rules(key, problem));
                }
            }
        }
        Ok(Self(kinds))
    }

    pub fn prepare(
        &self,
        key: &str,
        table: &Declarations,
        difficulty: &Difficulty,
    ) -> Result<Parameters> {
        let prepare = |(name, declared): &(String, Declaration)| {
            let first = self.0.iter().find(|(known, _)| same_name(known, name));
            let (spelling, kind) =
                first.map_or((name, declared), |(spelling, kind)| (spelling, kind));
            let key = format!("{key}.{name}");
            let setting = |value: &Tunable| Setting::new(&*key, Some(value), difficulty);
            let number =
                |value: &_| setting(value).scaled(-1e9..=1e9, MILLION).map(Parameter::Number);
            let integer = |value: &_| setting(value).whole(-1e12..=1e12).map(Parameter::Integer);
            let parameter = match (declared, kind) {
                (&Declaration::Whole(value), Declaration::Number(_)) => number(&value.into()),
                (&Declaration::Whole(value), _) => integer(&value.into()),
                (Declaration::Integer(value), _) => integer(value),
                (Declaration::Number(value), _) => number(value),
                (Declaration::Chance(value), _) => {
                    setting(value).scaled(0.0..=1.0, MILLION).map(Parameter::Chance)
                }
                (Declaration::Choice(weights), _) => choices(&key, weights, difficulty),
            };
            Ok((spelling.to_owned(), parameter?))
        };
        table.0.iter().map(prepare).collect()
    }
}

/// C would cut the name short.
fn refuse_nul(key: &str, names: &[&str]) -> Result<()> {
    match names.iter().find(|name| name.contains('\0')) {
        Some(name) => Err(Error::rules(key, format!("has {name:.80?}; remove its NUL character"))),
        None => Ok(()),
    }
}

fn choices(key: &str, weights: &Table<Tunable>, difficulty: &Difficulty) -> Result<Parameter> {
    if weights.0.len() > MAX_CHOICES {
        return Err(Error::rules(key, format!("has over the limit of {MAX_CHOICES} choices")));
    }
    refuse_nul(key, &weights.names())?;
    let mut choices = Vec::new();
    for (name, weight) in &weights.0 {
        let weight =
            weight.dial_on(difficulty, &format!("{key}.choice.{name}"), 0.0..=1e6, MILLION)?;
        if weight.highest() > 0 {
            choices.push((name.clone(), weight));
        }
    }
    let weights: Vec<_> = choices.iter().map(|(_, weight)| (0, weight)).collect();
    match first_level_with_none(key, &weights, LevelRange::ALL)? {
        Some(level) => {
            Err(Error::rules(key, format!("has no choice with a weight above 0 at level {level}")))
        }
        None => Ok(Parameter::Choice(choices)),
    }
}

/// Each parameter draws from its own name, so adding one moves no other.
pub(crate) fn resolve(parameters: &Parameters, place: Place) -> Own {
    let draws = place.draws().named("parameters");
    let mut own = Own { parameters: Default::default() };
    for (name, parameter) in parameters {
        let value = parameter.draw(place.level, draws.named(&name.to_lowercase()));
        own.parameters.insert(name.clone(), value);
    }
    own
}

/// Lays one table's parameters over those gathered so far.
pub(crate) fn overlay(parameters: &mut Parameters, layer: &Parameters) {
    for entry in layer {
        match parameters.binary_search_by(|(name, _)| name.cmp(&entry.0)) {
            Ok(at) => parameters[at] = entry.clone(),
            Err(at) => parameters.insert(at, entry.clone()),
        }
    }
}

impl Parameter {
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Integer(_) => "an integer",
            Self::Number(_) => "a number",
            Self::Chance(_) => "a boolean",
            Self::Choice(_) => "a choice",
        }
    }

    /// How many dials it holds.
    pub fn size(&self) -> usize {
        if let Self::Choice(choices) = self { choices.len() } else { 1 }
    }

    fn draw(&self, level: u64, draws: Draws) -> Value {
        match self {
            Self::Integer(dial) => Value::Integer(dial.draw(level, draws)),
            Self::Number(dial) => Value::Number(dial.draw(level, draws) as f64 / MILLION),
            Self::Chance(dial) => {
                Value::Boolean(draws.chance(dial.draw(level, draws.named("chance"))))
            }
            Self::Choice(choices) => {
                let weight =
                    |(name, weight): &(String, Dial)| weight.draw(level, draws.named(name)) as u64;
                Value::Choice(
                    choices[draws.weighted(choices.iter().map(weight)).unwrap_or(0)].0.clone(),
                )
            }
        }
    }
}

impl Declaration {
    fn kind(&self) -> &'static str {
        match self {
            Self::Whole(_) | Self::Integer(_) => "an integer",
            Self::Number(_) => "a number",
            Self::Chance(_) => "a boolean",
            Self::Choice(_) => "a choice",
        }
    }
}

/// A parameter that changes with the level or is drawn. Give exactly one key.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(deny_unknown_fields))]
struct DrawnParameter {
    /// A whole number.
    integer: Option<Tunable>,
    /// A number, to six decimal places.
    number: Option<Tunable>,
    /// A boolean that is true this often, from 0 to 1.
    chance: Option<Tunable>,
    /// Names with their weights.
    choice: Option<Table<Tunable>>,
}

impl<'de> Deserialize<'de> for Declaration {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let keys = &["integer", "number", "chance", "choice"];
        deserializer.deserialize_struct("Parameter", keys, Visitor)
    }
}

struct Visitor;

const FORMS: &str = "a constant, or a table with one of `integer`, `number`, `chance` and `choice`";

impl<'de> de::Visitor<'de> for Visitor {
    type Value = Declaration;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(FORMS)
    }

    fn visit_bool<E>(self, value: bool) -> Result<Declaration, E> {
        Ok(Declaration::Chance(f64::from(u8::from(value)).into()))
    }

    fn visit_i64<E>(self, value: i64) -> Result<Declaration, E> {
        Ok(Declaration::Whole(value as f64))
    }

    fn visit_f64<E>(self, value: f64) -> Result<Declaration, E> {
        Ok(Declaration::Number(value.into()))
    }

    fn visit_str<E>(self, name: &str) -> Result<Declaration, E> {
        Ok(Declaration::Choice(Table(vec![(name.to_owned(), 1.0.into())])))
    }

    fn visit_map<M: MapAccess<'de>>(self, map: M) -> Result<Declaration, M::Error> {
        let keys = DrawnParameter::deserialize(de::value::MapAccessDeserializer::new(map))?;
        match (keys.integer, keys.number, keys.chance, keys.choice) {
            (Some(value), None, None, None) => Ok(Declaration::Integer(value)),
            (None, Some(value), None, None) => Ok(Declaration::Number(value)),
            (None, None, Some(value), None) => Ok(Declaration::Chance(value)),
            (None, None, None, Some(weights)) => Ok(Declaration::Choice(weights)),
            _ => Err(de::Error::custom(format_args!("write {FORMS}"))),
        }
    }
}

#[cfg(feature = "schema")]
impl schemars::JsonSchema for Declaration {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "Parameter".into()
    }

    fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
        schemars::json_schema!({ "anyOf": [
            { "type": ["boolean", "number", "string"] },
            generator.subschema_for::<DrawnParameter>(),
        ]})
    }
}
