//! A level of a mode of your own: its parameters, resolved.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

/// The resolved parameters of a mode of your own.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Own {
    /// By name, as the rules spell it.
    pub parameters: BTreeMap<String, Value>,
}

/// The value of one parameter at one level.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "ParameterValue"))]
#[serde(untagged)]
pub enum Value {
    /// Yes or no.
    Boolean(bool),
    /// A whole number.
    Integer(i64),
    /// A number, to six decimal places.
    Number(f64),
    /// The name that a weighted choice drew.
    Choice(String),
}

impl Own {
    /// A `number` or `integer` parameter.
    pub fn number(&self, name: &str) -> Option<f64> {
        match *self.parameters.get(name)? {
            Value::Number(number) => Some(number),
            Value::Integer(integer) => Some(integer as f64),
            _ => None,
        }
    }

    /// An `integer` parameter.
    pub fn integer(&self, name: &str) -> Option<i64> {
        let Value::Integer(integer) = self.parameters.get(name)? else { return None };
        Some(*integer)
    }

    /// A `boolean` parameter.
    pub fn boolean(&self, name: &str) -> Option<bool> {
        let Value::Boolean(boolean) = self.parameters.get(name)? else { return None };
        Some(*boolean)
    }

    /// A `choice` parameter.
    pub fn choice(&self, name: &str) -> Option<&str> {
        let Value::Choice(choice) = self.parameters.get(name)? else { return None };
        Some(choice)
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Boolean(value) => value.fmt(f),
            Self::Integer(value) => value.fmt(f),
            Self::Number(value) => value.fmt(f),
            Self::Choice(value) => value.fmt(f),
        }
    }
}
