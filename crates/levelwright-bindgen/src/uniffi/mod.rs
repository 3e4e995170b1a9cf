//! The Rust that UniFFI makes Kotlin and Swift from.
//!
//! It uses only what UniFFI 0.29.4 has too, since Gobley needs that version for Kotlin Multiplatform:
//! no renaming attributes, and no methods on records.

mod data;
mod objects;
mod values;

use heck::ToLowerCamelCase;

use crate::model::Api;
use crate::text::each;

/// Kotlin and Swift have files and HTTP.
pub const FEATURES: &[&str] = &["files", "http"];

/// These are in the package `levelwright`. The other wire types are in `levelwright.data`.
const BESIDE_THE_OBJECTS: &[&str] = &["AdventureLevel", "Puzzle", "Refreshed", "TowerLevel"];

/// For `levelwright-uniffi-data` to include.
pub fn data(api: &Api) -> String {
    data::all(api, |name| !BESIDE_THE_OBJECTS.contains(&name))
}

/// For `levelwright-uniffi` to include.
pub fn objects(api: &Api) -> String {
    data::all(api, |name| BESIDE_THE_OBJECTS.contains(&name)) + &objects::all(api)
}

/// Each call as Kotlin's `Class.member`, one on a line.
pub fn calls(api: &Api) -> String {
    let functions = each(api.calls_of(None), |call| {
        format!("LevelwrightKt.{}\n", call.name.to_lower_camel_case())
    });
    functions
        + &each(&api.classes, |class| {
            each(objects::calls_of(api, class), |call| {
                let member = if call.is_constructor() {
                    "<init>".into()
                } else {
                    call.name.to_lower_camel_case()
                };
                format!("{}.{member}\n", values::name(&class.name))
            })
        })
}
