//! The wire types of Kotlin and Swift. UniFFI makes one package of each crate, and these are
//! `levelwright.data`.

#![allow(
    missing_docs,
    unused,
    unreachable_patterns,
    clippy::all,
    reason = "generated code is uniform, not minimal"
)]

use levelwright_api::wire;

uniffi::setup_scaffolding!("levelwright_data");

include!(concat!(env!("OUT_DIR"), "/generated.rs"));
