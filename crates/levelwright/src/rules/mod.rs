//! The rules reader: it parses rules files and packs, and lays them over each other.

mod comments;
mod coverage;
mod curves;
mod file;
#[cfg(feature = "signatures")]
pub(crate) mod fingerprint;
mod json;
mod node;
mod overlay;
mod pack;
mod parse;
mod read;
mod resolve;
mod slips;

pub(crate) use comments::without_comments;
pub use file::Rules;
pub(crate) use json::read_level;
pub use pack::Pack;

use crate::Result;

/// Reads settings that are not rules with the same tolerance and the same errors.
pub(crate) fn read_over<T: serde::de::DeserializeOwned>(text: &str, defaults: &str) -> Result<T> {
    let mut settings = parse::parse(text, None)?;
    settings.fill(parse::parse_defaults(defaults)?);
    settings.read()
}
