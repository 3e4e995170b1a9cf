//! What a key has published, kept beside it, so that a lost or mistyped folder is noticed.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use levelwright::Pin;
use levelwright::updates::Manifest;
use serde::{Deserialize, Serialize};

use super::files::write;
use crate::failure::{Failure, Outcome};
use crate::folder_lock::hold_folder_of;
use crate::input::read_file;

const FORMAT: u32 = 1;
const MAX_BYTES: usize = 1 << 20;

#[derive(Serialize, Deserialize)]
pub struct Record {
    format: u32,
    /// The last publish of each game, by its title.
    pub titles: BTreeMap<String, Published>,
}

#[derive(PartialEq, Eq, Serialize, Deserialize)]
pub struct Published {
    pub version: u64,
    /// A hash of the manifest's file, to tell it from another of the same version.
    manifest: String,
}

impl Record {
    pub fn path_beside(key: &Path) -> PathBuf {
        key.with_added_extension("published")
    }

    /// It is empty if the key has none.
    pub fn of_key(key: &Path) -> Outcome<Self> {
        let path = Self::path_beside(key);
        if !path.exists() {
            return Ok(Self { format: FORMAT, titles: BTreeMap::new() });
        }
        match serde_json::from_str::<Self>(
            read_file(&path, MAX_BYTES)?.trim_start_matches('\u{feff}'),
        ) {
            Ok(record) if record.format <= FORMAT => Ok(record),
            _ => Err(Failure::in_file(
                &path,
                "this record of publishes is damaged, or from a newer release; restore it, or delete it if the site is whole",
            )),
        }
    }

    /// Notes a manifest that has just been written.
    pub fn add(key: &Path, manifest: &Manifest, file: &str) -> Outcome {
        let path = Self::path_beside(key);
        let _held = hold_folder_of(&path)?;
        let mut record = Self::of_key(key)?;
        record.titles.insert(manifest.title.clone(), Published::new(manifest, file));
        write(&path, &(serde_json::to_string_pretty(&record).map_err(Failure::bad_input)? + "\n"))
    }

    /// The last publish of this game, if the manifest is neither that one nor a later one.
    pub fn ahead_of(&self, manifest: &Manifest, file: &str) -> Option<&Published> {
        let last = self.titles.get(&manifest.title)?;
        (last.version >= manifest.version && *last != Published::new(manifest, file))
            .then_some(last)
    }
}

impl Published {
    fn new(manifest: &Manifest, file: &str) -> Self {
        let mut pin = Pin::default();
        pin.text(file.trim());
        Self { version: manifest.version, manifest: format!("{:016x}", pin.finish()) }
    }
}
