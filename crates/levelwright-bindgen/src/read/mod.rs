//! From Rust source to the [`Api`].

mod attributes;
mod calls;
mod sources;
mod types;

pub use sources::Sources;

use crate::model::Api;

impl Api {
    /// The API with these features of `levelwright-api`.
    pub fn read(features: &[&str]) -> Self {
        Self::of(&Sources::load(), features)
    }

    /// The same from sources that may have been changed.
    pub fn of(sources: &Sources, features: &[&str]) -> Self {
        calls::read(sources, features)
    }
}
