//! A folder of published packs, which the library keeps up to date with its own HTTP.

use std::sync::Mutex;

use levelwright::Result;
use levelwright::updates::{self, Source};

use crate::content::Content;
use crate::handle::lock;
use crate::wire::RefreshOutcome;

/// A folder of published packs, and the address that keeps it up to date.
pub struct ContentCache(levelwright_io::ContentCache, Source);

/// A sync that runs on its own thread.
pub struct PendingSync(Mutex<levelwright_io::Pending>, Source);

/// The result of a sync that worked.
pub struct Refreshed {
    /// The whole content, to apply.
    pub content: Content,
    /// What happened.
    pub outcome: RefreshOutcome,
}

impl ContentCache {
    /// `url` is the published folder, the key is the text of `levelwright.pub`, and `title` is the one
    /// that the packs were published under.
    pub fn new(folder: &str, url: &str, public_key: &str, title: &str) -> Result<Self> {
        let source = Source::new(url, public_key, title)?;
        Ok(Self(levelwright_io::ContentCache::new(folder, source.clone()), source))
    }

    /// What the cache holds, without the network. Whatever is missing or damaged is left out.
    pub fn load(&self) -> Content {
        Content::of(self.0.load(), self.1.clone())
    }

    /// Brings the cache up to date, and blocks until then. After an error it is as it was.
    pub fn sync(&self) -> Result<Refreshed> {
        Ok(refreshed(self.0.sync()?, &self.1))
    }

    /// Starts a sync and returns at once.
    pub fn sync_in_background(&self) -> PendingSync {
        PendingSync(self.0.sync_in_background().into(), self.1.clone())
    }
}

impl PendingSync {
    /// The result or the error, the first time that it is ready. It never waits.
    pub fn poll(&self) -> Result<Option<Refreshed>> {
        Ok(lock(&self.0).poll().transpose()?.map(|it| refreshed(it, &self.1)))
    }
}

fn refreshed(result: updates::Refreshed, source: &Source) -> Refreshed {
    Refreshed { content: Content::of(result.content, source.clone()), outcome: result.outcome }
}
