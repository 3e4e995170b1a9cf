//! Reading what JavaScript gives.

use levelwright_api::{Error, ErrorKind, Result};
use serde::de::DeserializeOwned;

/// A cast alone would turn 1.5, -1 and NaN into other, valid numbers.
pub fn whole<T: TryFrom<i64>>(what: &str, number: f64) -> Result<T> {
    const MAX_SAFE_INTEGER: f64 = ((1_u64 << 53) - 1) as f64;
    let problem = match T::try_from(number as i64) {
        _ if number.fract() != 0.0 || number.abs() > MAX_SAFE_INTEGER => {
            "must be a whole number below 2^53"
        }
        Ok(whole) => return Ok(whole),
        Err(_) if number < 0.0 => "cannot be negative",
        Err(_) => "cannot be that large",
    };
    Err(Error::new(ErrorKind::Argument, format!("the {what} is {number}, but {problem}")))
}

pub fn from_json<T: DeserializeOwned>(kind: ErrorKind, what: &str, json: &str) -> Result<T> {
    serde_json::from_str(json)
        .map_err(|error| Error::new(kind, format!("the {what} is wrong: {error}")))
}
