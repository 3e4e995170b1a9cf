//! The objects and functions.

#![allow(
    missing_docs,
    unused,
    unreachable_patterns,
    clippy::all,
    reason = "generated code is uniform, not minimal"
)]

use std::sync::Arc;

use levelwright_api::{self as api, wire};
use levelwright_uniffi_data::*;

use crate::error::LevelwrightError;

include!(concat!(env!("OUT_DIR"), "/generated.rs"));
