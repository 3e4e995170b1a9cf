//! The library's errors as JavaScript exceptions.

use levelwright_api::Error;
use wasm_bindgen::prelude::*;

use crate::tape::plain;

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
