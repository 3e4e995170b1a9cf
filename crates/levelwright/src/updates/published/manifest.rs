//! The signed list of a game's packs.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{PublicKey, SecretKey, Verified};
use crate::hash::sha256_hex;
use crate::{Error, Pack, Result, Rules};

/// What a publisher has signed. Fields that a later release adds are ignored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Manifest {
    /// The manifest's format.
    pub format: u32,
    /// Tells this game from the publisher's others.
    pub title: String,
    /// The [id](PublicKey::id) of the key that signed it.
    pub key_id: String,
    /// Rises with every change.
    pub version: u64,
    /// The packs, in the order that they apply. One pack has an entry for each set of rules.
    pub packs: Vec<PackEntry>,
}

/// A pack in a manifest.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct PackEntry {
    /// The SHA-256 of its file, in hexadecimal.
    pub hash: String,
    /// The length of its file, in bytes.
    pub length: u64,
    /// The pack's format.
    pub format: u32,
    /// One fingerprint of the rules that it was verified against, over all its levels.
    pub rules: String,
    /// The same for each stretch of its levels. It takes the place of `rules`, except in the first
    /// release, which neither writes nor reads it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub verified: Option<Verified>,
}

/// The signature covers the manifest's exact bytes, and travels in the same file.
#[derive(Serialize, Deserialize)]
struct Signed<'a> {
    signature: String,
    #[serde(borrow)]
    manifest: &'a RawValue,
}

/// The fields that every format has.
#[derive(Deserialize)]
struct Header {
    format: u32,
    key_id: String,
}

impl Manifest {
    /// The manifest's name in a published folder.
    pub const FILE: &str = "manifest.json";
    /// The largest manifest, in bytes.
    pub const MAX_BYTES: usize = 2 << 20;
    /// The most bytes in all of a manifest's packs together.
    pub const MAX_PACK_BYTES: usize = 16 << 20;
    pub(super) const FORMAT: u32 = 1;

    /// Reads a manifest file, if this key signed it.
    pub fn verify(file: &str, key: &PublicKey) -> Result<Self> {
        Self::verify_with_any(file, std::slice::from_ref(key)).map(|(manifest, _)| manifest)
    }

    /// Reads a manifest file if one of these keys signed it, and says which.
    pub fn verify_with_any<'a>(file: &str, keys: &'a [PublicKey]) -> Result<(Self, &'a PublicKey)> {
        if file.len() > Self::MAX_BYTES {
            return Err(too_large());
        }
        let unreadable =
            |_| Error::content("the manifest is damaged, or is not a Levelwright manifest");
        let signed: Signed<'_> = serde_json::from_str(file).map_err(unreadable)?;
        let text = signed.manifest.get();
        let Header { format, key_id } = serde_json::from_str(text).map_err(unreadable)?;
        let Some(key) = keys.iter().find(|key| key.has_signed(text, &signed.signature)) else {
            let own = Vec::from_iter(keys.iter().map(PublicKey::id));
            return Err(Error::content(if own.contains(&key_id) {
                "the manifest's signature is bad: the file was changed after it was signed".into()
            } else {
                let (other, own) = (key_id.escape_debug().to_string(), own.join(" or "));
                format!("the manifest's signature is from the key {other:.16}, not from {own}")
            }));
        };
        if format > Self::FORMAT {
            return Err(Error::content(format!(
                "the manifest has format {format}, which needs a newer release of Levelwright"
            )));
        }
        let manifest: Self = serde_json::from_str(text).map_err(unreadable)?;
        manifest.check_entries()?;
        Ok((manifest, key))
    }

    /// It is one line, so that a host or checkout that changes line ends cannot break it.
    pub(super) fn sign(&self, key: &SecretKey) -> Result<String> {
        self.check_entries()?;
        let unwritable = |error: serde_json::Error| Error::content(error.to_string());
        let manifest = &serde_json::value::to_raw_value(self).map_err(unwritable)?;
        let signed = Signed { signature: key.sign(manifest.get()), manifest };
        let file = serde_json::to_string(&signed).map_err(unwritable)? + "\n";
        if file.len() > Self::MAX_BYTES { Err(too_large()) } else { Ok(file) }
    }

    /// One entry for each pack that this release can read.
    pub(super) fn readable(&self) -> impl Iterator<Item = &PackEntry> {
        let mut seen = std::collections::BTreeSet::new();
        self.packs.iter().filter(move |pack| pack.format <= Pack::FORMAT && seen.insert(&pack.hash))
    }

    fn check_entries(&self) -> Result<()> {
        // A hash becomes part of a path.
        let is_hash = |hash: &str| hash.len() == 64 && hash.bytes().all(|b| b.is_ascii_hexdigit());
        if !self.packs.iter().all(|pack| is_hash(&pack.hash)) {
            return Err(Error::content(
                "the manifest names a pack by something other than its hash",
            ));
        }
        let (each, all) = (Rules::MAX_BYTES as u64, Self::MAX_PACK_BYTES as u64);
        if self.readable().any(|pack| pack.length > each)
            || self.readable().map(|pack| pack.length).sum::<u64>() > all
        {
            return Err(Error::content(format!(
                "the packs are over the limit of {each} bytes each or {all} together"
            )));
        }
        Ok(())
    }
}

impl PackEntry {
    /// The pack's path in a published folder.
    pub fn path(&self) -> String {
        format!("packs/{}.toml", self.hash)
    }

    pub(super) fn restates(&self) -> Option<&str> {
        self.verified.as_ref()?.restates.as_deref()
    }

    pub(super) fn accept(&self, file: &[u8]) -> Result<Pack> {
        let wrong = |problem: &str| Error::content(format!("pack {:.12} {problem}", self.hash));
        if file.len() as u64 != self.length {
            return Err(wrong(&format!("does not have its signed length, {} bytes", self.length)));
        }
        if sha256_hex(file) != self.hash {
            return Err(wrong("does not have its signed hash"));
        }
        Pack::from_toml(str::from_utf8(file).map_err(|_| wrong("is not UTF-8 text"))?)
    }
}

pub(super) fn too_large() -> Error {
    Error::content(format!("the manifest is over the limit of {} bytes", Manifest::MAX_BYTES))
}
