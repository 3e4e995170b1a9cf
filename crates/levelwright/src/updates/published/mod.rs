//! Packs on a static host: signing them, fetching them, and choosing those that fit the rules.

mod content;
mod http;
mod keys;
mod manifest;
mod refresh;
mod site;
mod stack;
mod verified;

pub use content::{Content, SkipReason, Skipped, Source};
pub use http::{Reply, Request};
pub use keys::{PublicKey, SecretKey};
pub use manifest::{Manifest, PackEntry};
pub use refresh::{Refresh, RefreshOutcome, Refreshed};
pub use site::Site;
pub use verified::Verified;
