//! Writes what `src/generated.rs` includes.

use levelwright_bindgen::{build, c};

fn main() {
    build(c::FEATURES, c::rust);
}
