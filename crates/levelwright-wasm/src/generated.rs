//! The exports.

#![allow(
    missing_docs,
    unused,
    unreachable_patterns,
    clippy::all,
    reason = "generated code is uniform, not minimal"
)]

use levelwright_api::{self as api, ErrorKind, wire};
use wasm_bindgen::prelude::*;

use crate::arguments::{from_json, whole};
use crate::error::Result;
use crate::tape::plain;

include!(concat!(env!("OUT_DIR"), "/generated.rs"));
