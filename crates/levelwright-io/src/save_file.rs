//! A player's save on disk.

use std::fmt::Display;
use std::path::PathBuf;

use levelwright::updates::Save;
use levelwright::{Error, ErrorKind, Result};

use crate::files::{file_error, unless_missing};
use crate::locked::Locked;
use crate::read_text;

/// A save that is written after each change. Other threads and processes may have it open too.
///
/// A file that is damaged, or from a newer release, is an error and is never written over.
#[derive(Debug)]
pub struct SaveFile {
    path: PathBuf,
    save: Save,
    /// The file as it was last read or written here.
    seen: Option<String>,
    /// Whether `save` has changes that could not be written.
    unwritten: bool,
}

impl SaveFile {
    /// Opens a save, or starts a new player's if there is no file.
    pub fn open(path: impl Into<PathBuf>) -> Result<Self> {
        let mut file = Self { path: path.into(), save: Save::new(), seen: None, unwritten: false };
        file.catch_up()?;
        Ok(file)
    }

    /// Opens a save or, only if there is no file, writes `first`: see [`Save::from_progress`].
    pub fn open_or(path: impl Into<PathBuf>, first: impl FnOnce() -> Result<Save>) -> Result<Self> {
        let mut file = Self::open(path)?;
        if file.seen.is_none() {
            let locked = file.lock()?;
            if file.seen.is_none() {
                let save = first()?;
                file.write(&locked, save.to_json()?, save)?;
            }
        }
        Ok(file)
    }

    /// The save as it was last read or changed here.
    pub fn save(&self) -> &Save {
        &self.save
    }

    /// Changes the newest save and writes it, while other writers wait, so nobody's change is lost.
    ///
    /// If `change` fails, nothing changes. If the write fails, as on a full disk, the change stays
    /// in [`save`](Self::save) and the next update writes it.
    pub fn update<T>(&mut self, change: impl FnOnce(&mut Save) -> Result<T>) -> Result<T> {
        let locked = self.lock()?;
        // A save that has grown past its limit is a change that failed.
        let (changed, (result, text)) =
            self.save.changed(|save| Ok((change(save)?, save.to_json()?)))?;
        self.write(&locked, text, changed)?;
        Ok(result)
    }

    /// Takes in another device's save, as [`Save::merge`] does, in one [`update`](Self::update).
    pub fn merge(
        &mut self,
        other: &Save,
        merge_data: impl FnOnce(&str, &str) -> String,
    ) -> Result<()> {
        self.update(|save| save.merge(other, merge_data))
    }

    fn lock(&mut self) -> Result<Locked> {
        let locked = Locked::take(&self.path).map_err(|error| self.error(error))?;
        self.catch_up()?;
        Ok(locked)
    }

    /// Takes in what another writer has written. A file that has gone is written again later.
    fn catch_up(&mut self) -> Result<()> {
        let stored = unless_missing(read_text(&self.path, Save::MAX_BYTES));
        let stored =
            stored.map_err(|error| self.error(format_args!("cannot read the save: {error}")))?;
        if let Some(text) = stored.as_ref().filter(|_| stored != self.seen) {
            let theirs = Save::from_json(text).map_err(|error| self.error(error))?;
            if self.unwritten && theirs != self.save {
                return Err(self.error(
                    "another writer changed the save while changes here could not be written; \
                     open it again to go on from theirs",
                ));
            }
            self.save = theirs;
        }
        self.seen = stored;
        Ok(())
    }

    fn write(&mut self, locked: &Locked, text: String, save: Save) -> Result<()> {
        self.save = save;
        if self.seen.as_ref() != Some(&text) {
            self.unwritten = true;
            locked.replace(&text).map_err(|error| self.error(error))?;
            self.seen = Some(text);
        }
        self.unwritten = false;
        Ok(())
    }

    fn error(&self, problem: impl Display) -> Error {
        file_error(ErrorKind::Save, &self.path, problem)
    }
}
