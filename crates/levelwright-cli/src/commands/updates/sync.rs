//! `pack sync`.

use std::path::PathBuf;
use std::time::Duration;

use levelwright::updates::{Content, RefreshOutcome, Source};
use levelwright_io::ContentCache;

use super::files::read_public_keys;
use crate::failure::{Failure, Outcome, say};
use crate::input::read_file;

/// Bring a cache of packs up to date, as a game does in the background
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  levelwright pack sync https://example.com/packs --public-key keys/levelwright.pub --content cache
  levelwright generate adventure --content cache")]
pub struct SyncContent {
    /// The address of the published folder
    url: String,
    /// The public key, levelwright.pub. Give it once for each key that the game trusts
    #[arg(long, value_name = "FILE", required = true)]
    public_key: Vec<PathBuf>,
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
        let keys = read_public_keys(&self.public_key)?;
        let key = String::from_iter(keys.iter().map(|key| format!("{key}\n")));
        self.refuse_to_replace_other_json()?;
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
                "Kept version {version}: the host sent an older one, as a CDN does for a while. \
                 If that lasts, the site was started again; publish with --new-site to raise its version."
            ),
        });
        Ok(())
    }

    /// A damaged cache is replaced, but a user's own file of the same name must not be.
    fn refuse_to_replace_other_json(&self) -> Outcome {
        let path = self.content.join(ContentCache::FILE);
        let json = read_file(&path, Content::MAX_BYTES).ok();
        let json = json
            .and_then(|text| text.trim_start_matches('\u{feff}').parse::<serde_json::Value>().ok());
        match json {
            Some(json)
                if !json.is_null() && json["manifest"].is_null() && json["key"].is_null() =>
            {
                Err(Failure::in_file(
                    &path,
                    "is not a content cache; give --content a folder of its own",
                ))
            }
            _ => Ok(()),
        }
    }
}
