//! Changing content after it has shipped: diffs, locks and signed packs, for any game.
//!
//! Nothing here reads a file or a socket. The `levelwright-io` crate does that, and a browser or a
//! phone can bring its own. Published content needs the `signatures` feature.

mod diff;
mod lock;
#[cfg(feature = "signatures")]
mod published;

pub use diff::{Diff, DiffChange, FieldChange};
pub use lock::{Broken, Lock};
#[cfg(feature = "signatures")]
pub use published::{
    Content, Manifest, PackEntry, PublicKey, Refresh, RefreshOutcome, Refreshed, Reply, Request,
    SecretKey, Site, SkipReason, Skipped, Source, Verified,
};

#[cfg(feature = "adventure")]
pub use crate::adventure::SaveAttempt;
#[cfg(feature = "rounds")]
pub use crate::rounds::Save;
