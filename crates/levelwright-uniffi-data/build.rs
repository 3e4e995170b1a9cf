//! Writes what `src/lib.rs` includes.

use levelwright_bindgen::{build, uniffi};

fn main() {
    build(uniffi::FEATURES, uniffi::data);
}
