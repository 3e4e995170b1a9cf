//! `pack sync`.

use std::path::PathBuf;
use std::time::Duration;

use levelwright::updates::{PublicKey, RefreshOutcome, Source};
use levelwright_io::ContentCache;

use super::read_key;
use crate::failure::{Failure, Outcome, say};

/// Bring a cache of packs up to date, as a game does in the background
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  levelwright pack sync https://example.com/packs --public-key keys/levelwright.pub --content cache
  levelwright generate adventure --content cache")]
pub struct SyncContent {
    /// The address of the published folder
    url: String,
    /// The public key, levelwright.pub
    #[arg(long, value_name = "FILE")]
    public_key: PathBuf,
    /// The folder of the cache
    #[arg(long, value_name = "DIR")]
    content: PathBuf,
    /// Refuse any other game's manifest [default: the title that the cache has]
    #[arg(long)]
    title: Option<String>,
    /// Give up after this long
    #[arg(long, value_name = "SECONDS", default_value_t = 600)]
    timeout: u32,
}

impl SyncContent {
    pub fn run(self) -> Outcome {
        let key = read_key::<PublicKey>(&self.public_key)?.to_string();
        let source = match &self.title {
            Some(title) => Source::new(&self.url, &key, title)?,
            None => Source::with_any_title(&self.url, &key)?,
        };
        let cache = ContentCache::new(&self.content, source)
            .with_time_limit(Duration::from_secs(self.timeout.into()));
        let refreshed = cache.sync().map_err(|error| {
            Failure::Check(format!("The sync failed, and the cache is as it was.\n{error}"))
        })?;
        let version = refreshed.content.version();
        say(match refreshed.outcome {
            RefreshOutcome::Updated => format!("Updated to version {version}."),
            RefreshOutcome::Unchanged => format!("Version {version} is up to date."),
            RefreshOutcome::Stale => format!(
                "Kept version {version}: the host sent an older one, as a CDN does for a while."
            ),
        });
        Ok(())
    }
}
