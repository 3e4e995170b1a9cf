//! Plain data on its way to and from JavaScript, in the shape of the library's JSON.

use levelwright::ErrorKind;
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

use crate::error::{Result, refuse};
use crate::tape::Tape;

#[wasm_bindgen(raw_module = "../tape.js")]
extern "C" {
    #[wasm_bindgen(js_name = readTape)]
    fn read_tape(cells: &[f64], text: &str) -> JsValue;
}

/// Exports return this `Result` as it is, though it cannot fail. V8 inlines the call to an export
/// with one result, and Node 20 aborts if it must undo that while the result is a `JsValue`.
pub fn wire(value: &impl Serialize) -> Result<JsValue> {
    Ok(plain(value))
}

pub fn plain(value: &impl Serialize) -> JsValue {
    let mut tape = Tape::new();
    value.serialize(&mut tape).expect("wire types hold only plain data");
    read_tape(tape.cells.as_flattened(), &tape.text)
}

/// `what` completes "this is not ...".
pub fn unwire<T: DeserializeOwned>(kind: ErrorKind, what: &str, json: &str) -> Result<T> {
    serde_json::from_str(json).map_err(|error| refuse(kind, format!("this is not {what}: {error}")))
}
