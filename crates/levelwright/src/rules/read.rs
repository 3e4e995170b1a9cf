//! From a tree of nodes to a game's own types, through serde.
//!
//! TOML's deserializer cannot do this: a merged tree has lines in several files, and keys and
//! choices match in any letter case.

use std::fmt;

use serde::de::value::{MapAccessDeserializer, MapDeserializer, SeqDeserializer};
use serde::de::{self, DeserializeOwned, IntoDeserializer, Visitor};

use super::node::{Node, Value};
use crate::error::suggest;
use crate::{Error, ErrorKind, Result, tunable};

impl Node {
    pub fn read<T: DeserializeOwned>(&self) -> Result<T> {
        T::deserialize(Reader(self)).map_err(|error| Reader(self).place(error))
    }

    pub fn take<T: DeserializeOwned>(&mut self, key: &str) -> Result<Option<T>> {
        self.remove(key).map(|node| node.read()).transpose()
    }

    /// A version that is left out is 1, for good.
    pub fn take_version(&mut self, key: &str, newest: u32) -> Result<u32> {
        let location = self.locate(key).cloned();
        let problem = match self.take::<u32>(key)?.unwrap_or(1) {
            0 => "is 0, but versions count from 1".to_owned(),
            version if version <= newest => return Ok(version),
            version => {
                format!("is {version}, but this release has up to {newest}; update Levelwright")
            }
        };
        Err(Error::rules(key, problem).at(location.as_ref()))
    }
}

#[derive(Clone, Copy)]
struct Reader<'a>(&'a Node);

impl Reader<'_> {
    /// Names the innermost key that an error passes through.
    fn place(self, error: Error) -> Error {
        let error = match error.key() {
            None if !self.0.key.is_empty() => {
                Error::rules(&self.0.key, format_args!("is wrong: {}", error.message()))
            }
            _ => error,
        };
        error.at(self.0.location.as_ref())
    }
}

impl<'de> de::Deserializer<'de> for Reader<'_> {
    type Error = Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        match &self.0.value {
            Value::Boolean(value) => visitor.visit_bool(*value),
            Value::Integer(value) => visitor.visit_i64(*value),
            Value::Float(value) => visitor.visit_f64(*value),
            Value::Text(text) => visitor.visit_str(text),
            Value::List(items) => {
                SeqDeserializer::new(items.iter().map(Reader)).deserialize_any(visitor)
            }
            Value::Table(table) => visitor.visit_map(MapDeserializer::new(
                table.values().map(|node| (node.key.as_str(), Reader(node))),
            )),
        }
        .map_err(|error| self.place(error))
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value> {
        if let Some(tunable) = self.0.as_tunable.as_deref().filter(|_| name == tunable::SERDE_NAME)
        {
            return Reader(tunable).deserialize_struct(name, fields, visitor);
        }
        match &self.0.value {
            Value::Table(_) => {
                visitor.visit_map(MapDeserializer::new(known(self.0, fields)?.into_iter()))
            }
            // serde would read a list as the fields in order.
            Value::List(_) => {
                Err(de::Error::invalid_type(de::Unexpected::Other("a list"), &visitor))
            }
            _ => self.deserialize_any(visitor),
        }
        .map_err(|error| self.place(error))
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &'static str,
        choices: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value> {
        let plain = |text: &str| text.trim().to_lowercase().replace(['-', ' '], "_");
        match &self.0.value {
            Value::Text(text) => match choices.iter().find(|choice| plain(choice) == plain(text)) {
                Some(choice) => visitor.visit_enum(choice.into_deserializer()),
                None => Err(Error::rules(
                    &self.0.key,
                    format!("cannot be `{text}`; {}", suggest(text, choices)),
                )),
            },
            Value::Table(table) if table.len() == 1 => {
                let entry = MapDeserializer::new(known(self.0, choices)?.into_iter());
                visitor.visit_enum(MapAccessDeserializer::new(entry))
            }
            _ => {
                Err(Error::rules(&self.0.key, format!("must be one of `{}`", choices.join("`, `"))))
            }
        }
        .map_err(|error| self.place(error))
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_some(self).map_err(|error| self.place(error))
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        visitor: V,
    ) -> Result<V::Value> {
        visitor.visit_newtype_struct(self).map_err(|error| self.place(error))
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 i128 u8 u16 u32 u64 u128 f32 f64 char str string bytes byte_buf unit
        unit_struct seq tuple tuple_struct map identifier ignored_any
    }
}

/// A table's entries under their right names, or an error for one that has none.
fn known<'a>(
    node: &'a Node,
    names: &'static [&'static str],
) -> Result<Vec<(&'static str, Reader<'a>)>> {
    let Value::Table(table) = &node.value else { return Ok(Vec::new()) };
    let mut entries = Vec::new();
    for (key, node) in table {
        match (names.iter().find(|name| name.eq_ignore_ascii_case(key)), &node.location) {
            (Some(&name), _) => entries.push((name, Reader(node))),
            (None, Some(location)) => {
                let problem = format!("is not a key here; {}", suggest(key, names));
                return Err(Error::rules(&node.key, problem).at(Some(location)));
            }
            // A level's JSON may carry an editor's own fields, or a later release's.
            (None, None) => {}
        }
    }
    Ok(entries)
}

impl IntoDeserializer<'_, Error> for Reader<'_> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

impl de::Error for Error {
    fn custom<T: fmt::Display>(message: T) -> Self {
        Self::new(ErrorKind::Rules, message.to_string())
    }

    fn invalid_type(found: de::Unexpected<'_>, expected: &dyn de::Expected) -> Self {
        Self::invalid_value(found, expected)
    }

    fn invalid_value(found: de::Unexpected<'_>, expected: &dyn de::Expected) -> Self {
        let expected = expected.to_string();
        let expected = match expected.as_str() {
            "f32" | "f64" => "a number",
            "i32" | "i64" => "a whole number",
            "u8" | "u16" | "u32" | "u64" => "a whole number, 0 or more",
            "a sequence" => "a list, written with [[double brackets]] when it holds tables",
            other if other.starts_with("struct ") || other == "a map" => "a table",
            other => other,
        };
        match found {
            de::Unexpected::Map => Self::custom(format_args!("found a table, expected {expected}")),
            de::Unexpected::Seq => Self::custom(format_args!("found a list, expected {expected}")),
            _ => Self::custom(format_args!("found {found}, expected {expected}")),
        }
    }

    fn missing_field(field: &'static str) -> Self {
        Self::custom(format_args!("`{field}` is missing"))
    }
}
