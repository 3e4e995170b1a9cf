//! Writes what `src/generated.rs` includes.

use levelwright_bindgen::{build, uniffi};

fn main() {
    build(uniffi::FEATURES, uniffi::objects);
}
