//! JavaScript: the Rust that wasm-bindgen is given, and the TypeScript classes around its output.
//!
//! Wire types go through serde, so they have the shape of the command line's JSON, and their
//! TypeScript comes from their JSON Schema.

mod classes;
mod exports;
mod values;

pub use classes::typescript;
pub use exports::{rust, schemas};

use crate::model::Api;
use crate::text::each;

/// A browser has no files, and brings its own HTTP. The studio needs the bots.
pub const FEATURES: &[&str] = &["playtest"];

/// Each call as `Class.member`, or a function by its name, one on a line.
pub fn calls(api: &Api) -> String {
    each(&api.calls, |call| {
        let class = call.class.as_ref().map_or(String::new(), |class| format!("{class}."));
        format!("{class}{}\n", classes::member_name(call))
    })
}
