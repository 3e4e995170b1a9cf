//! A player's progress, in memory or in a file.

use std::collections::HashMap;
use std::sync::Mutex;

use levelwright::adventure::{Progress, Reward};
use levelwright::colour::Vision;
use levelwright::{Error, ErrorKind, updates};
use levelwright_io::SaveFile;

use crate::adventure::{Adventure, AdventureLevel};
use crate::attempt::Attempt;
use crate::error::Result;
use crate::lock;

/// Progress that outlives updates: a cleared level stays the level that this player cleared.
#[derive(uniffi::Object)]
pub struct Save {
    kept: Mutex<Kept>,
    /// The game's own data as the game last saw it, so that it replaces nothing unseen.
    known_data: Mutex<String>,
}

enum Kept {
    InMemory(updates::Save),
    InFile(SaveFile),
}

#[uniffi::export]
impl Save {
    /// A new player's save, in memory. Store it with `toJson`.
    #[uniffi::constructor]
    pub fn new() -> Self {
        updates::Save::new().into()
    }

    /// A save in memory, from what `toJson` gave.
    #[uniffi::constructor]
    pub fn from_json(json: &str) -> Result<Self> {
        Ok(updates::Save::from_json(json)?.into())
    }

    /// A save in memory, from progress that your game already has. The levels before
    /// `currentLevel` count as cleared under `adventure`.
    #[uniffi::constructor]
    pub fn from_progress(
        adventure: &Adventure,
        current_level: u64,
        coins: u64,
        best_scores: HashMap<u64, u32>,
    ) -> Result<Self> {
        let progress = Progress::from_parts(current_level, coins, best_scores)?;
        Ok(updates::Save::from_progress(progress, &adventure.0).into())
    }

    /// A save that is written to a file after each change. If there is no file, it starts as a
    /// copy of `first`, or as a new player's. A damaged file is an error, and is left alone.
    #[uniffi::constructor(default(first = None))]
    pub fn in_file(path: &str, first: Option<std::sync::Arc<Self>>) -> Result<Self> {
        let file = match first {
            Some(first) => SaveFile::open_or(path, || Ok(first.read(Clone::clone))),
            None => SaveFile::open(path),
        };
        let file = file?;
        Ok(Self { known_data: file.save().data.clone().into(), kept: Kept::InFile(file).into() })
    }

    /// The whole save as text.
    pub fn to_json(&self) -> Result<String> {
        Ok(self.read(updates::Save::to_json)?)
    }

    /// The first level that is not cleared. Those after it are locked.
    pub fn current_level(&self) -> u64 {
        self.read(|save| save.progress().current_level())
    }

    /// The coins in hand.
    pub fn coins(&self) -> u64 {
        self.read(|save| save.progress().coins())
    }

    /// The best score with which a level was cleared.
    pub fn best_score(&self, level: u64) -> Option<u32> {
        self.read(|save| save.progress().best_score(level))
    }

    /// A level as this player cleared it or, if they have not, as `adventure` gives it.
    pub fn level(&self, adventure: &Adventure, level: u64) -> Result<AdventureLevel> {
        Ok(self.read(|save| save.level(&adventure.0, level))?.into())
    }

    /// Starts an attempt at that level, unless it is locked.
    pub fn start(&self, adventure: &Adventure, level: u64, vision: Vision) -> Result<Attempt> {
        Ok(self.read(|save| save.start(&adventure.0, level, vision))?.into())
    }

    /// Pays for an attempt that has ended, once.
    pub fn settle(&self, attempt: &Attempt) -> Result<Reward> {
        self.update(|save| attempt.settle(save))
    }

    /// Takes coins away, for your game's shop. With too few it is an error that changes nothing.
    /// Give the `data` that holds what they buy, as for `setData`, and both are one change.
    #[uniffi::method(default(data = None))]
    pub fn spend(&self, coins: u64, data: Option<String>) -> Result<()> {
        self.update(|save| {
            let mut bought = save.clone();
            bought.spend(coins)?;
            *save = self.with_data(bought, data)?;
            Ok(())
        })
    }

    /// Your game's own data.
    pub fn data(&self) -> String {
        self.read(|save| {
            lock(&self.known_data).clone_from(&save.data);
            save.data.clone()
        })
    }

    /// Replaces your game's own data, which can be any text. If another writer has changed it since
    /// you last read it, that is an error that changes nothing.
    pub fn set_data(&self, data: String) -> Result<()> {
        self.spend(0, Some(data))
    }
}

impl Save {
    fn with_data(
        &self,
        mut save: updates::Save,
        data: Option<String>,
    ) -> levelwright::Result<updates::Save> {
        let Some(data) = data else { return Ok(save) };
        let mut known = lock(&self.known_data);
        if *known != save.data {
            let message = "another writer changed the save's data; read it again, and repeat this";
            return Err(Error::new(ErrorKind::Save, message));
        }
        known.clone_from(&data);
        save.data = data;
        Ok(save)
    }

    fn read<T>(&self, read: impl FnOnce(&updates::Save) -> T) -> T {
        match &*lock(&self.kept) {
            Kept::InMemory(save) => read(save),
            Kept::InFile(file) => read(file.save()),
        }
    }

    fn update<T>(
        &self,
        change: impl FnOnce(&mut updates::Save) -> levelwright::Result<T>,
    ) -> Result<T> {
        Ok(match &mut *lock(&self.kept) {
            Kept::InMemory(save) => change(save)?,
            Kept::InFile(file) => file.update(change)?,
        })
    }
}

impl From<updates::Save> for Save {
    fn from(save: updates::Save) -> Self {
        Self { known_data: save.data.clone().into(), kept: Kept::InMemory(save).into() }
    }
}
