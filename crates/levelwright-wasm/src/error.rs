//! The library's errors as JavaScript exceptions, and the checks that JavaScript's numbers need.

use levelwright::{Error, ErrorKind};
use wasm_bindgen::prelude::*;

use crate::wire::plain;

pub type Result<T> = std::result::Result<T, Thrown>;

pub struct Thrown(Error);

#[wasm_bindgen(raw_module = "../error.js")]
extern "C" {
    type LevelwrightError;

    #[wasm_bindgen(constructor)]
    fn new(kind: JsValue, message: &str, line: Option<u32>, pack: Option<&str>)
    -> LevelwrightError;
}

impl From<Error> for Thrown {
    fn from(error: Error) -> Self {
        Self(error)
    }
}

impl From<Thrown> for JsValue {
    fn from(Thrown(error): Thrown) -> Self {
        let line = error.location().map(|location| location.line as u32);
        let pack = error.location().and_then(|location| location.pack.as_deref());
        LevelwrightError::new(plain(&error.kind()), &error.to_string(), line, pack).into()
    }
}

pub fn refuse(kind: ErrorKind, message: String) -> Thrown {
    Thrown(Error::new(kind, message))
}

/// A cast alone would turn 1.5, -1 and NaN into other, valid numbers.
pub fn integer(what: &str, number: f64) -> Result<i64> {
    const MAX_SAFE_INTEGER: f64 = ((1_u64 << 53) - 1) as f64;
    if number.fract() == 0.0 && number.abs() <= MAX_SAFE_INTEGER {
        return Ok(number as i64);
    }
    let message = format!("{what} is {number}, but must be a whole number below 2^53");
    Err(refuse(ErrorKind::Argument, message))
}

pub fn count(what: &str, number: f64) -> Result<u64> {
    u64::try_from(integer(what, number)?).map_err(|_| {
        refuse(ErrorKind::Argument, format!("{what} is {number}, but cannot be negative"))
    })
}

pub fn level_number(number: f64) -> Result<u64> {
    count("the level", number)
}
