//! The packs that a client holds, and the text that it keeps them in.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Manifest, PublicKey, Site};
use crate::order::gather;
use crate::{Error, Game, Generator, Pack, Result, Rules};

const FORMAT: u32 = 1;

/// Where a game's packs are published, and whose they must be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    pub(super) url: String,
    pub(super) keys: Vec<PublicKey>,
    pub(super) title: Option<String>,
}

/// The last good manifest and its packs, all checked. It is empty before the first refresh.
#[derive(Clone, Debug, Default)]
pub struct Content(pub(super) Option<Downloaded>);

/// A published pack that is not in force, at some or all of its levels.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Skipped {
    /// The pack's hash.
    pub hash: String,
    /// Why it is not.
    pub reason: SkipReason,
    /// The levels at which it is not, such as `501-`. There are none if the pack cannot be read.
    pub levels: Vec<String>,
}

/// Why a published pack is not in force.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum SkipReason {
    /// It was verified against other rules, or on top of other packs.
    OtherRules,
    /// It needs a newer release.
    NewerFormat,
    /// The stored copy is damaged. The next refresh replaces it.
    Damaged,
}

#[derive(Clone, Debug)]
pub(super) struct Downloaded {
    pub url: String,
    pub key: PublicKey,
    pub etag: Option<String>,
    pub manifest_file: String,
    pub site: Site,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    format: u32,
    url: String,
    key: String,
    etag: Option<String>,
    manifest: String,
    packs: Vec<String>,
}

impl Source {
    /// `url` is the published folder, `public_key` the text of `levelwright.pub`, and `title` the
    /// one that the packs were published under.
    ///
    /// `public_key` may hold several keys, one on each line. A manifest from any of them is taken.
    pub fn new(url: &str, public_key: &str, title: &str) -> Result<Self> {
        Ok(Self { title: Some(title.to_owned()), ..Self::with_any_title(url, public_key)? })
    }

    /// For tools: takes the title of the first manifest, and refuses any other from then on.
    pub fn with_any_title(url: &str, public_key: &str) -> Result<Self> {
        let url = url.trim();
        let (scheme, rest) = url.split_once("://").unwrap_or_default();
        let is_http = ["http", "https"].iter().any(|known| scheme.eq_ignore_ascii_case(known));
        if !is_http || rest.is_empty() || url.contains(['?', '#']) {
            return Err(Error::content(
                "the address must be the published folder's, from http:// or https://, with no ? or #",
            ));
        }
        let folder = url.strip_suffix(&format!("/{}", Manifest::FILE)).unwrap_or(url);
        let url = folder.trim_end_matches('/').replace(' ', "%20");
        Ok(Self { url, keys: PublicKey::list(public_key)?, title: None })
    }

    pub(super) fn trusts(&self, downloaded: &Downloaded) -> bool {
        self.keys.contains(&downloaded.key)
            && self.title.as_ref().is_none_or(|t| *t == downloaded.site.manifest.title)
    }
}

impl Content {
    /// The most that [`to_json`](Self::to_json) gives, in bytes. Escapes can double a text.
    pub const MAX_BYTES: usize = 3 * (Manifest::MAX_BYTES + Manifest::MAX_PACK_BYTES);

    /// Reads what [`to_json`](Self::to_json) gave, and checks all of it again.
    ///
    /// Whatever is damaged, or is not from this source's keys and title, is left out.
    pub fn from_json(stored: &str, source: &Source) -> Self {
        Self(Self::from_json_of_any_source(stored).0.filter(|downloaded| source.trusts(downloaded)))
    }

    /// For tools: checks against the key that is stored with it, which finds damage but not forgery.
    pub fn from_json_of_any_source(stored: &str) -> Self {
        let downloaded = || {
            let stored: Stored = serde_json::from_str(stored).ok()?;
            let key = stored.key.parse().ok().filter(|_| stored.format == FORMAT)?;
            let manifest = Manifest::verify(&stored.manifest, &key).ok()?;
            // A damaged pack has another hash, so no entry finds it.
            let packs = stored.packs.iter().filter_map(|text| Pack::from_toml(text).ok());
            let packs: BTreeMap<_, _> = gather(packs.map(|pack| (pack.hash().to_owned(), pack)));
            let site = Site { manifest, packs };
            Some(Downloaded {
                url: stored.url,
                key,
                etag: stored.etag,
                manifest_file: stored.manifest,
                site,
            })
        };
        Self((stored.len() <= Self::MAX_BYTES).then(downloaded).flatten())
    }

    /// All of it as one text, so that storing it is one atomic step.
    pub fn to_json(&self) -> String {
        let stored = self.0.as_ref().map(|Downloaded { url, key, etag, manifest_file, site }| {
            let packs = site.manifest.readable().filter_map(|entry| site.packs.get(&entry.hash));
            Stored {
                format: FORMAT,
                url: url.clone(),
                key: key.to_string(),
                etag: etag.clone(),
                manifest: manifest_file.clone(),
                packs: packs.map(|pack| pack.text().to_owned()).collect(),
            }
        });
        serde_json::to_string(&stored).expect("it holds only text and numbers")
    }

    /// The manifest, if there is one.
    pub fn manifest(&self) -> Option<&Manifest> {
        self.0.as_ref().map(|downloaded| &downloaded.site.manifest)
    }

    /// The manifest's version, or 0 without one.
    pub fn version(&self) -> u64 {
        self.manifest().map_or(0, |manifest| manifest.version)
    }

    /// The generator's rules file and seed, under the packs that were verified against it.
    ///
    /// Content never stops play: if those packs do not load together, this is `base`.
    #[must_use]
    pub fn apply<G: Game>(&self, base: &Generator<G>) -> Generator<G> {
        self.0
            .as_ref()
            .and_then(|downloaded| downloaded.site.apply(base).ok())
            .unwrap_or_else(|| base.clone())
    }

    /// The published packs that a generator from [`apply`](Self::apply) lacks, at any of their levels.
    pub fn skipped(&self, applied: &Rules) -> Vec<Skipped> {
        let Some(Downloaded { site, .. }) = &self.0 else { return Vec::new() };
        let mut seen = BTreeSet::new();
        let entries = site.manifest.packs.iter().filter(|entry| seen.insert(&entry.hash));
        let explained = entries.filter_map(|entry| {
            let (reason, levels) = match site.packs.get(&entry.hash) {
                _ if entry.format > Pack::FORMAT => (SkipReason::NewerFormat, Vec::new()),
                Some(pack) => match pack.missing_from(applied.packs()) {
                    missing if missing.is_empty() => return None,
                    missing => (SkipReason::OtherRules, missing),
                },
                None => (SkipReason::Damaged, Vec::new()),
            };
            let levels = levels.iter().map(ToString::to_string).collect();
            Some(Skipped { hash: entry.hash.clone(), reason, levels })
        });
        explained.collect()
    }
}
