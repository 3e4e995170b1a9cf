//! Published packs: the cache and its refresh.

use std::sync::{Arc, Mutex};

use levelwright::updates::{self, RefreshOutcome, Source};

use crate::error::Result;
use crate::lock;

/// A folder of published packs, and the address that keeps it up to date.
#[derive(uniffi::Object)]
pub struct ContentCache(levelwright_io::ContentCache);

/// The last good manifest and its packs, all checked. Give it to `withContent`.
#[derive(uniffi::Object)]
pub struct Content(pub(crate) updates::Content);

/// A sync that runs on its own thread.
#[derive(uniffi::Object)]
pub struct PendingSync(Mutex<levelwright_io::Pending>);

/// The result of a sync that worked.
#[derive(uniffi::Record)]
pub struct Refreshed {
    content: Arc<Content>,
    outcome: RefreshOutcome,
}

#[uniffi::export]
impl ContentCache {
    /// `url` is the published folder, `publicKey` the text of `levelwright.pub`, and `title` the
    /// one that the packs were published under.
    #[uniffi::constructor]
    pub fn new(folder: &str, url: &str, public_key: &str, title: &str) -> Result<Self> {
        Ok(Self(levelwright_io::ContentCache::new(folder, Source::new(url, public_key, title)?)))
    }

    /// What the cache holds, without the network. Whatever is missing or damaged is left out.
    pub fn load(&self) -> Content {
        Content(self.0.load())
    }

    /// Brings the cache up to date, and blocks until then. After an error it is as it was.
    pub fn sync(&self) -> Result<Refreshed> {
        Ok(self.0.sync()?.into())
    }

    /// Starts a sync and returns at once.
    pub fn sync_in_background(&self) -> PendingSync {
        PendingSync(self.0.sync_in_background().into())
    }
}

#[uniffi::export]
impl PendingSync {
    /// The result or the error, the first time that it is ready. It never waits.
    pub fn poll(&self) -> Result<Option<Refreshed>> {
        Ok(lock(&self.0).poll().transpose()?.map(Refreshed::from))
    }
}

#[uniffi::export]
impl Content {
    /// The manifest's version, or 0 before the first sync.
    pub fn version(&self) -> u64 {
        self.0.version()
    }
}

impl From<updates::Refreshed> for Refreshed {
    fn from(refreshed: updates::Refreshed) -> Self {
        Self { content: Arc::new(Content(refreshed.content)), outcome: refreshed.outcome }
    }
}
