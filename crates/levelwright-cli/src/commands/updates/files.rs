//! Reading keys, and writing the small files that these commands keep.

use std::path::{Path, PathBuf};

use levelwright::updates::{PublicKey, SecretKey};

use crate::failure::{Failure, Outcome};
use crate::input::read_file;
use crate::output::write_file;

const MAX_KEY_BYTES: usize = 4096;

pub fn read_secret_key(path: &Path) -> Outcome<SecretKey> {
    read_file(path, MAX_KEY_BYTES)?.parse().map_err(|error| Failure::in_file(path, error))
}

/// Each file may hold several keys.
pub fn read_public_keys(paths: &[PathBuf]) -> Outcome<Vec<PublicKey>> {
    let keys_in = |path: &PathBuf| {
        PublicKey::list(&read_file(path, MAX_KEY_BYTES)?)
            .map_err(|error| Failure::in_file(path, error))
    };
    Ok(paths.iter().map(keys_in).collect::<Outcome<Vec<_>>>()?.concat())
}

pub fn write(path: &Path, text: &str) -> Outcome {
    write_file(path, |out| out.write_all(text.as_bytes()))
        .map_err(|error| Failure::in_file(path, error))
}
