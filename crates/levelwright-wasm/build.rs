//! Writes what `src/generated.rs` includes.

use levelwright_bindgen::{build, js};

fn main() {
    build(js::FEATURES, js::rust);
}
