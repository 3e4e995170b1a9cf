//! Levelwright's Kotlin and Swift interface. All but its errors is generated from `levelwright-api`.

mod error;
mod generated;

uniffi::setup_scaffolding!("levelwright");
