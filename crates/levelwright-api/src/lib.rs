//! Every handle, call and wire type that a language sees, once.
//!
//! `levelwright-bindgen` reads this crate's source, and writes each language's side of it. So a `pub fn`
//! here is a call in every language, and its doc comment is that call's. docs/bindings.md has the rules.

mod attempt;
#[cfg(feature = "http")]
mod cache;
mod content;
mod draws;
mod functions;
mod generator;
mod handle;
#[cfg(feature = "playtest")]
mod playtest;
mod purse;
mod save;
mod tower;
mod tracks;
pub mod wire;

pub use attempt::*;
#[cfg(feature = "http")]
pub use cache::*;
pub use content::*;
pub use draws::*;
pub use functions::*;
pub use generator::*;
pub use levelwright::{Error, ErrorKind, Result};
#[cfg(feature = "playtest")]
pub use playtest::*;
pub use save::*;
pub use tower::*;
