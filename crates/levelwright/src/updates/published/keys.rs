//! Ed25519 keys, each written as one line of text.

use std::fmt;
use std::str::FromStr;

use base64::prelude::{BASE64_STANDARD, Engine};
use ed25519_dalek::{Signature, Signer, SigningKey, VerifyingKey};

use crate::hash::first_word;
use crate::{Error, Result};

const PUBLIC: &str = "levelwright-public-key-1:";
const SECRET: &str = "levelwright-secret-key-1:";
/// Starts every signed message, so that no signature made for another purpose passes.
const PURPOSE: &str = "levelwright manifest\n";

/// The key that a game ships with. It parses from and displays as `levelwright.pub`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PublicKey(VerifyingKey);

/// The key that signs manifests. It parses from `levelwright.key`, and `Debug` does not show it.
pub struct SecretKey(SigningKey);

impl PublicKey {
    /// The key's short name in a manifest.
    pub fn id(&self) -> String {
        format!("{:016x}", first_word(self.0.as_bytes()))
    }

    /// Reads one or more keys, each on a line of its own.
    pub fn list(text: &str) -> Result<Vec<Self>> {
        let is_blank = |it: char| it.is_whitespace() || it == '\u{feff}';
        let mut words = text.split(is_blank).filter(|word| !word.is_empty());
        let first = words.next().unwrap_or_default();
        [first].into_iter().chain(words).map(str::parse).collect()
    }

    pub(super) fn has_signed(&self, text: &str, signature: &str) -> bool {
        decode(signature).is_some_and(|signature| {
            let message = [PURPOSE, text].concat();
            self.0.verify_strict(message.as_bytes(), &Signature::from_bytes(&signature)).is_ok()
        })
    }
}

impl SecretKey {
    /// A key made of 32 bytes from the system's secure random source.
    pub fn from_random(bytes: [u8; 32]) -> Self {
        Self(SigningKey::from_bytes(&bytes))
    }

    /// The key that checks this one's signatures.
    pub fn public_key(&self) -> PublicKey {
        PublicKey(self.0.verifying_key())
    }

    /// The secret itself, as the text of its file.
    pub fn reveal(&self) -> String {
        format!("{SECRET}{}", BASE64_STANDARD.encode(self.0.as_bytes()))
    }

    pub(super) fn sign(&self, text: &str) -> String {
        BASE64_STANDARD.encode(self.0.sign([PURPOSE, text].concat().as_bytes()).to_bytes())
    }
}

impl fmt::Display for PublicKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{PUBLIC}{}", BASE64_STANDARD.encode(self.0.as_bytes()))
    }
}

impl fmt::Debug for SecretKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "SecretKey({})", self.public_key().id())
    }
}

impl FromStr for PublicKey {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        if text.contains(SECRET) {
            return Err(Error::content(
                "this is the secret key, which must not ship; use levelwright.pub",
            ));
        }
        let key = key_bytes(text, PUBLIC).and_then(|bytes| VerifyingKey::from_bytes(&bytes).ok());
        key.map(Self).ok_or_else(|| Error::content("this is not a public key; use levelwright.pub"))
    }
}

impl FromStr for SecretKey {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let key = key_bytes(text, SECRET).map(Self::from_random);
        key.ok_or_else(|| Error::content("this is not a secret key; use levelwright.key"))
    }
}

fn key_bytes(text: &str, prefix: &str) -> Option<[u8; 32]> {
    decode(text.trim_start_matches('\u{feff}').trim().strip_prefix(prefix)?)
}

fn decode<const N: usize>(text: &str) -> Option<[u8; N]> {
    BASE64_STANDARD.decode(text).ok()?.try_into().ok()
}
