//! Published packs, and their refresh over whatever HTTP the language has.

use std::sync::{Arc, Mutex};

use levelwright::updates::{self, Reply, Source};
use levelwright::{Result, each_game};

use crate::generator::Generator;
use crate::handle::{bad_argument, lock};
use crate::wire::{RefreshOutcome, Request, Skipped};

/// The last good packs from one source, all checked. Play from them at once, and refresh meanwhile.
#[derive(Clone)]
pub struct Content {
    source: Source,
    /// A refresh shares it, to put its result there.
    packs: Arc<Mutex<updates::Content>>,
}

/// One refresh. Make each request that it asks for and give it the reply, and then finish it.
pub struct Refresh {
    content: Content,
    /// `None` once it is finished.
    steps: Mutex<Option<updates::Refresh>>,
}

impl Generator {
    /// The same rules file and seed, under the published packs that were verified against those rules.
    pub fn with_content(&self, content: &Content) -> Self {
        let packs = content.now();
        each_game!(&self.0, generator => packs.apply(generator).into())
    }

    /// The published packs that are not in force in this generator, and why.
    pub fn skipped(&self, content: &Content) -> Vec<Skipped> {
        lock(&content.packs).skipped(self.0.rules())
    }
}

impl Content {
    /// `url` is the published folder, the key is the text of `levelwright.pub`, and `title` is the one
    /// that the packs were published under. `stored` is the JSON of earlier content, of which whatever
    /// is damaged or forged is left out.
    pub fn new(url: &str, public_key: &str, title: &str, stored: Option<&str>) -> Result<Self> {
        let source = Source::new(url, public_key, title)?;
        Ok(Self::of(updates::Content::from_json(stored.unwrap_or_default(), &source), source))
    }

    /// The manifest's version, or 0 before the first refresh.
    #[cfg_attr(api, property)]
    pub fn version(&self) -> u64 {
        lock(&self.packs).version()
    }

    /// All of it as one text, to store.
    pub fn to_json(&self) -> String {
        lock(&self.packs).to_json()
    }

    /// Starts to bring it up to date.
    pub fn start_refresh(&self) -> Refresh {
        let steps = updates::Refresh::new(&self.source, &lock(&self.packs));
        Refresh { content: self.clone(), steps: Some(steps).into() }
    }

    pub(crate) fn of(packs: updates::Content, source: Source) -> Self {
        Self { source, packs: Arc::new(packs.into()) }
    }

    /// A copy, so that slow work does not hold up other threads.
    fn now(&self) -> updates::Content {
        lock(&self.packs).clone()
    }
}

impl Refresh {
    /// The next request to make, or none when it is time to finish.
    pub fn request(&self) -> Option<Request> {
        lock(&self.steps).as_ref()?.request()
    }

    /// Takes the server's answer to the last request, with any status, and two of its headers.
    pub fn respond(
        &self,
        status: u16,
        etag: Option<&str>,
        retry_after: Option<&str>,
        body: Vec<u8>,
    ) {
        let [etag, retry_after] = [etag, retry_after].map(|header| header.map(Into::into));
        self.receive(Reply::Response { status, etag, retry_after, body });
    }

    /// Says that the last request got no whole answer. `passing` is whether another try could help,
    /// as after a timeout.
    #[cfg_attr(api, default(passing = true))]
    pub fn fail(&self, reason: &str, passing: bool) {
        self.receive(Reply::Failed { reason: reason.into(), passing });
    }

    /// Puts what was fetched into the content. After `updated`, store that and apply it again. After an
    /// error it is as it was.
    pub fn finish(&self) -> Result<RefreshOutcome> {
        let steps = lock(&self.steps).take();
        let refreshed =
            steps.ok_or_else(|| bad_argument("this refresh is finished already"))?.finish()?;
        let mut packs = lock(&self.content.packs);
        // Another refresh may have got further meanwhile.
        if packs.version() > refreshed.content.version() {
            return Ok(RefreshOutcome::Stale);
        }
        *packs = refreshed.content;
        Ok(refreshed.outcome)
    }

    fn receive(&self, reply: Reply) {
        if let Some(steps) = &mut *lock(&self.steps) {
            steps.receive(reply);
        }
    }
}
