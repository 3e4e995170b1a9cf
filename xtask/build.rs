//! Writes what `src/web/glue.rs` includes.

use levelwright_bindgen::{build, js};

fn main() {
    match std::env::var_os("CARGO_FEATURE_JS_GLUE") {
        Some(_) => build(js::FEATURES, js::schemas),
        None => println!("cargo::rerun-if-changed=build.rs"),
    }
}
