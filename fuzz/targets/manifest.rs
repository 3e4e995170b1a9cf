#![no_main]

use base64::prelude::{BASE64_STANDARD, Engine};
use ed25519_dalek::{Signer, SigningKey};
use levelwright::updates::{Content, Manifest, SecretKey};

const SECRET: [u8; 32] = [7; 32];

libfuzzer_sys::fuzz_target!(|text: &str| {
    let key = SecretKey::from_random(SECRET).public_key();
    _ = Manifest::verify(text, &key);
    _ = Content::from_json_of_any_source(text);
    // Signed, the text gets past the first check.
    let signature =
        SigningKey::from_bytes(&SECRET).sign(format!("levelwright manifest\n{text}").as_bytes());
    let signature = BASE64_STANDARD.encode(signature.to_bytes());
    _ = Manifest::verify(&format!(r#"{{"signature":"{signature}","manifest":{text}}}"#), &key);
});
