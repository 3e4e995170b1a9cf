//! The folder that holds a game's packs between runs.

use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};
use std::time::Duration;
use std::{io, panic};

use levelwright::updates::{Content, Refresh, RefreshOutcome, Refreshed, Source};
use levelwright::{ErrorKind, Result};

use crate::files::file_error;
use crate::locked::Locked;
use crate::{http, read_text};

/// A folder of content, and the address that keeps it up to date.
#[derive(Clone, Debug)]
pub struct ContentCache {
    file: PathBuf,
    source: Source,
    time_limit: Duration,
}

/// A sync that runs on its own thread. If this is dropped, it still fills the cache.
#[derive(Debug)]
pub struct Pending(Option<JoinHandle<Result<Refreshed>>>);

impl ContentCache {
    /// The name of the cache's one file in its folder.
    pub const FILE: &str = "content.json";

    /// A cache in this folder, which is created when there is something to keep.
    pub fn new(folder: impl AsRef<Path>, source: Source) -> Self {
        Self {
            file: folder.as_ref().join(Self::FILE),
            source,
            time_limit: Duration::from_secs(600),
        }
    }

    /// Limits a whole sync, which may otherwise take ten minutes. Each request has its own limit too.
    #[must_use]
    pub fn with_time_limit(self, time_limit: Duration) -> Self {
        Self { time_limit, ..self }
    }

    /// What the cache holds, without the network. Whatever is missing or damaged is left out.
    pub fn load(&self) -> Content {
        Content::from_json(&stored(&self.file), &self.source)
    }

    /// For tools that have no key: see [`Content::from_json_of_any_source`].
    pub fn load_any_source(folder: &Path) -> Content {
        Content::from_json_of_any_source(&stored(&folder.join(Self::FILE)))
    }

    /// Brings the cache up to date, and waits for that. After an error it is as it was.
    pub fn sync(&self) -> Result<Refreshed> {
        let mut refresh = Refresh::new(&self.source, &self.load());
        http::drive(&mut refresh, self.time_limit);
        self.keep(refresh.finish()?)
            .map_err(|error| file_error(ErrorKind::Content, &self.file, error))
    }

    /// Starts a [`sync`](Self::sync) and returns at once.
    pub fn sync_in_background(&self) -> Pending {
        let cache = self.clone();
        Pending(Some(thread::spawn(move || cache.sync())))
    }

    fn keep(&self, refreshed: Refreshed) -> io::Result<Refreshed> {
        let locked = Locked::take(&self.file)?;
        let (old, new) = (stored(&self.file), refreshed.content.to_json());
        if old != new {
            // Another sync may have got further while this one was downloading.
            let content = Content::from_json(&old, &self.source);
            if content.version() > refreshed.content.version() {
                return Ok(Refreshed { content, outcome: RefreshOutcome::Updated });
            }
            locked.replace(&new)?;
        }
        Ok(refreshed)
    }
}

impl Pending {
    /// The result, the first time that it is ready. It never waits, so it suits a game's loop.
    pub fn poll(&mut self) -> Option<Result<Refreshed>> {
        Self(self.0.take_if(|thread| thread.is_finished())).wait()
    }

    /// Waits for the result, unless [`poll`](Self::poll) has taken it.
    pub fn wait(self) -> Option<Result<Refreshed>> {
        self.0.map(|thread| thread.join().unwrap_or_else(|payload| panic::resume_unwind(payload)))
    }
}

/// A cache that cannot be read is an empty one: play goes on, and the next sync fills it.
fn stored(file: &Path) -> String {
    read_text(file, Content::MAX_BYTES).unwrap_or_default()
}
