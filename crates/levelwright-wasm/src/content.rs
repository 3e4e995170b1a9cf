//! Published packs. The library decides what to fetch, and JavaScript fetches it.

use levelwright::AnyGenerator;
use levelwright::updates::{self, Reply, Source};
use wasm_bindgen::prelude::*;

use crate::error::Result;
use crate::generator::Generator;
use crate::wire::wire;

#[wasm_bindgen]
pub struct Content {
    source: Source,
    held: updates::Content,
}

#[wasm_bindgen]
pub struct Refresh(updates::Refresh);

#[wasm_bindgen]
impl Content {
    #[wasm_bindgen(constructor)]
    pub fn new(url: &str, public_key: &str, title: &str, stored: &str) -> Result<Self> {
        let source = Source::new(url, public_key, title)?;
        Ok(Self { held: updates::Content::from_json(stored, &source), source })
    }

    pub fn text(&self) -> String {
        self.held.to_json()
    }

    pub fn version(&self) -> f64 {
        self.held.version() as f64
    }

    pub fn apply(&self, base: &Generator) -> Generator {
        Generator(match &base.0 {
            AnyGenerator::Tower(it) => AnyGenerator::Tower(self.held.apply(it)),
            AnyGenerator::Adventure(it) => AnyGenerator::Adventure(self.held.apply(it)),
        })
    }

    pub fn skipped(&self, applied: &Generator) -> Result<JsValue> {
        wire(&self.held.skipped(applied.0.rules()))
    }

    pub fn start_refresh(&self) -> Refresh {
        Refresh(updates::Refresh::new(&self.source, &self.held))
    }

    pub fn finish_refresh(&mut self, refresh: Refresh) -> Result<JsValue> {
        let refreshed = refresh.0.finish()?;
        self.held = refreshed.content;
        wire(&refreshed.outcome)
    }
}

#[wasm_bindgen]
impl Refresh {
    pub fn request(&self) -> Result<JsValue> {
        wire(&self.0.request())
    }

    pub fn respond(
        &mut self,
        status: u16,
        etag: Option<String>,
        retry_after: Option<String>,
        body: Vec<u8>,
    ) {
        self.0.receive(Reply::Response { status, etag, retry_after, body });
    }

    /// `fetch` does not say why it failed, so every failure is worth another try.
    pub fn fail(&mut self, reason: String) {
        self.0.receive(Reply::Failed { reason, passing: true });
    }
}
