//! Reads `levelwright-api`, and writes each language's side of it. docs/bindings.md has the design.
//!
//! It runs only in builds, so where a language has no form for a type, it stops the build with a panic
//! that names the type. It never leaves a call out.

pub mod c;
pub mod csharp;
pub mod js;
mod model;
mod read;
mod text;
pub mod uniffi;

pub use model::Api;
pub use read::Sources;

/// For a build script: writes `generated.rs` into `OUT_DIR`, again whenever the API changes.
pub fn build(features: &[&str], write: fn(&Api) -> String) {
    Sources::folders().iter().for_each(|it| println!("cargo::rerun-if-changed={}", it.display()));
    let folder = std::path::PathBuf::from(std::env::var_os("OUT_DIR").expect("cargo sets it"));
    std::fs::write(folder.join("generated.rs"), write(&Api::read(features)))
        .expect("it can be written");
}
