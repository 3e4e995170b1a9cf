//! Bringing content up to date, over whatever HTTP the caller has.

use serde::Serialize;
use serde::de::IgnoredAny;

use super::content::Downloaded;
use super::http::{Failure, is_sendable};
use super::manifest::too_large;
use super::{Content, Manifest, PackEntry, Reply, Request, Site, Source};
use crate::{Error, Result};

/// The waits before the second, third and fourth try at a file.
const BACK_OFF_MS: [u32; 3] = [500, 1_000, 2_000];
/// A host that asks for a longer wait is left until the next refresh.
const LONGEST_WAIT_MS: u32 = 30_000;
const TIMEOUT_MS: u32 = 10_000;
/// A pack gets extra time for its length at this speed.
const SLOWEST_BYTES_PER_MS: u32 = 20;
/// An error's body can be longer than the pack that was asked for.
const ERROR_BYTES: u32 = 4_096;

/// One refresh. It decides what to fetch and when to retry, and checks all that comes back.
///
/// Make each [`request`](Self::request) and [`receive`](Self::receive) its reply until there are
/// no more, then [`finish`](Self::finish).
#[derive(Debug)]
pub struct Refresh {
    source: Source,
    downloaded: Option<Downloaded>,
    state: State,
    missing: Vec<PackEntry>,
    retries: usize,
    wait_ms: u32,
}

/// The result of a refresh that worked.
#[derive(Clone, Debug)]
pub struct Refreshed {
    /// The whole content, to store and to apply.
    pub content: Content,
    /// What happened.
    pub outcome: RefreshOutcome,
}

/// What a refresh found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum RefreshOutcome {
    /// There is a newer version, or damaged packs were replaced. Apply the content again.
    Updated,
    /// The content was up to date.
    Unchanged,
    /// The host sent an older version, as a CDN does for a while. The newer one is kept.
    Stale,
}

#[derive(Debug)]
enum State {
    Manifest,
    Packs(RefreshOutcome),
    Failed(Error),
}

impl Refresh {
    /// Starts from the content that the client has, which a failure leaves as it is.
    pub fn new(source: &Source, content: &Content) -> Self {
        let downloaded = content.0.clone().filter(|downloaded| source.trusts(downloaded));
        let source = source.clone();
        Self { source, downloaded, state: State::Manifest, missing: vec![], retries: 0, wait_ms: 0 }
    }

    /// The next request to make, or `None` when it is time to finish.
    pub fn request(&self) -> Option<Request> {
        let request = |path: &str, if_none_match, max_bytes, extra_ms| Request {
            url: format!("{}/{path}", self.source.url),
            if_none_match,
            wait_ms: self.wait_ms,
            timeout_ms: TIMEOUT_MS + extra_ms,
            max_bytes,
        };
        match self.state {
            State::Manifest => {
                Some(request(Manifest::FILE, self.etag(), Manifest::MAX_BYTES as u32, 0))
            }
            State::Packs(_) => self.missing.last().map(|pack| {
                let length = pack.length as u32;
                request(&pack.path(), None, length.max(ERROR_BYTES), length / SLOWEST_BYTES_PER_MS)
            }),
            State::Failed(_) => None,
        }
    }

    /// Takes the reply to the last request.
    pub fn receive(&mut self, reply: Reply) {
        let Some(request) = self.request() else { return };
        let Err(Failure { reason, retry_after_ms }) = self.take(&request, reply) else {
            (self.retries, self.wait_ms) = (0, 0);
            return;
        };
        match (retry_after_ms, BACK_OFF_MS.get(self.retries)) {
            (Some(asked @ ..=LONGEST_WAIT_MS), Some(&back_off)) => {
                self.retries += 1;
                self.wait_ms = back_off.max(asked);
            }
            _ => self.state = State::Failed(Error::content(format!("{}: {reason}", request.url))),
        }
    }

    /// The new content, or why there is none.
    pub fn finish(self) -> Result<Refreshed> {
        match self.state {
            State::Packs(outcome) if self.missing.is_empty() => {
                Ok(Refreshed { content: Content(self.downloaded), outcome })
            }
            State::Failed(error) => Err(error),
            _ => Err(Error::content("the refresh was stopped before its last request")),
        }
    }

    /// An `ETag` means something only at the address that it came from.
    fn etag(&self) -> Option<String> {
        let downloaded =
            self.downloaded.as_ref().filter(|downloaded| downloaded.url == self.source.url)?;
        downloaded.etag.clone().filter(|etag| is_sendable(etag))
    }

    fn take(&mut self, request: &Request, reply: Reply) -> Result<(), Failure> {
        let lasting = |error: Error| Failure::new(error.to_string(), false);
        let cut_short = || Failure::new("the download was cut short", true);
        let (etag, body) = match reply {
            Reply::Response { status: 200, etag, body, .. } => (etag, body),
            // It need not repeat the `ETag`, so the old one is kept.
            Reply::Response { status: 304, .. } if request.if_none_match.is_some() => {
                self.list_missing(RefreshOutcome::Unchanged);
                return Ok(());
            }
            Reply::Response { status, retry_after, body, .. } => {
                return Err(Failure::of_status(status, retry_after.as_deref(), &body));
            }
            Reply::Failed { reason, passing } => return Err(Failure::new(reason, passing)),
        };
        if let (Some(entry), Some(downloaded)) = (self.missing.last(), &mut self.downloaded) {
            if (body.len() as u64) < entry.length {
                return Err(Failure::new("the download is shorter than its signed length", true));
            }
            downloaded.site.packs.insert(entry.hash.clone(), entry.accept(&body).map_err(lasting)?);
            self.missing.pop();
        } else if body.len() > Manifest::MAX_BYTES {
            return Err(lasting(too_large()));
        } else if serde_json::from_slice::<IgnoredAny>(&body).is_err_and(|error| error.is_eof()) {
            return Err(cut_short());
        } else {
            let file = String::from_utf8_lossy(&body).into_owned();
            let outcome = self.take_manifest(file, etag).map_err(lasting)?;
            self.list_missing(outcome);
        }
        Ok(())
    }

    fn take_manifest(
        &mut self,
        manifest_file: String,
        etag: Option<String>,
    ) -> Result<RefreshOutcome> {
        let (manifest, key) = Manifest::verify_with_any(&manifest_file, &self.source.keys)?;
        let old = self.downloaded.as_ref().map(|downloaded| &downloaded.site.manifest);
        let title = self.source.title.as_ref().or(old.map(|old| &old.title));
        if let Some(title) = title.filter(|title| **title != manifest.title) {
            let other = &manifest.title;
            return Err(Error::content(format!(
                "the manifest is for the game {other:?}, not {title:?}"
            )));
        }
        let outcome = match old {
            Some(old) if manifest.version < old.version => return Ok(RefreshOutcome::Stale),
            Some(old) if manifest == *old => RefreshOutcome::Unchanged,
            Some(old) if manifest.version == old.version => {
                let problem = "was published twice, with different packs; publish a higher one";
                return Err(Error::content(format!("version {} {problem}", old.version)));
            }
            _ => RefreshOutcome::Updated,
        };
        let packs =
            self.downloaded.take().map(|downloaded| downloaded.site.packs).unwrap_or_default();
        let (url, key) = (self.source.url.clone(), key.clone());
        let (site, etag) = (Site { manifest, packs }, etag.filter(|etag| is_sendable(etag)));
        self.downloaded = Some(Downloaded { url, key, etag, manifest_file, site });
        Ok(outcome)
    }

    /// Packs for other rules are fetched too, so that they are there when the app is updated.
    fn list_missing(&mut self, outcome: RefreshOutcome) {
        if let Some(Downloaded { site, .. }) = &self.downloaded {
            let missing = site.manifest.readable().filter(|e| !site.packs.contains_key(&e.hash));
            self.missing = missing.cloned().collect();
        }
        self.state =
            State::Packs(if self.missing.is_empty() { outcome } else { RefreshOutcome::Updated });
    }
}
