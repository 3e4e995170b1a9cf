//! A player's progress, in memory or in a file.

use std::sync::Mutex;

use levelwright::{Error, ErrorKind, Result, rounds};
#[cfg(feature = "files")]
use levelwright_io::SaveFile;

use crate::attempt::Attempt;
use crate::generator::Adventure;
use crate::handle::lock;
use crate::wire::{AdventureLevel, BestScore, Reward, Vision};

/// Progress that outlives updates: a cleared level stays the level that this player cleared.
pub struct Save {
    kept: Mutex<Kept>,
    /// The game's own data as the game last saw it, so that it replaces nothing unseen. It is
    /// always locked before `kept`.
    known_data: Mutex<String>,
}

enum Kept {
    InMemory(rounds::Save),
    #[cfg(feature = "files")]
    InFile(SaveFile),
}

impl Save {
    /// A new player's save, in memory. Store it as its JSON.
    #[expect(clippy::new_without_default, reason = "no language could call that")]
    pub fn new() -> Self {
        rounds::Save::new().into()
    }

    /// A save in memory, from its JSON. After an error, leave what is stored as it is.
    pub fn from_json(json: &str) -> Result<Self> {
        Ok(rounds::Save::from_json(json)?.into())
    }

    /// A save in memory, from progress that your game already has. The levels before
    /// the current one count as cleared under `adventure`.
    pub fn from_progress(
        adventure: &Adventure,
        current_level: u64,
        coins: u64,
        best_scores: Vec<BestScore>,
    ) -> Result<Self> {
        let progress = rounds::Progress::from_parts(
            current_level,
            coins,
            best_scores.iter().map(|it| (it.level, it.score)),
        )?;
        Ok(rounds::Save::from_progress(progress, adventure.adventure()?).into())
    }

    /// A save that is written to a file after each change. If there is no file, it starts as a
    /// copy of `first`, or as a new player's. A damaged file is an error, and is left alone.
    #[cfg(feature = "files")]
    pub fn in_file(path: &str, first: Option<&Self>) -> Result<Self> {
        let file = match first {
            Some(first) => SaveFile::open_or(path, || Ok(first.read(Clone::clone))),
            None => SaveFile::open(path),
        }?;
        Ok(Self { known_data: file.save().data.clone().into(), kept: Kept::InFile(file).into() })
    }

    /// The whole save as text.
    pub fn to_json(&self) -> Result<String> {
        self.read(rounds::Save::to_json)
    }

    /// The campaign's first level that is neither cleared nor skipped. Those after it are locked.
    #[cfg_attr(api, property)]
    pub fn current_level(&self) -> u64 {
        self.read(|save| save.progress().current_level())
    }

    /// The best score with which a level was cleared.
    pub fn best_score(&self, level: u64) -> Option<u32> {
        self.read(|save| save.progress().best_score(level))
    }

    /// A level as this player cleared it or, if they have not, as `adventure` gives it.
    pub fn level(&self, adventure: &Adventure, level: u64) -> Result<AdventureLevel> {
        self.read(|save| save.level(adventure.adventure()?, level))
    }

    /// Starts an attempt at that level of the campaign, unless it is locked. Once a level is cleared,
    /// another seed is an error: a daily or event round needs a track of its own.
    #[cfg_attr(api, default(vision = Normal))]
    pub fn start(&self, adventure: &Adventure, level: u64, vision: Vision) -> Result<Attempt> {
        self.read(|save| save.start(adventure.adventure()?, level, vision)).map(Attempt::by_save)
    }

    /// Pays for an attempt that has ended, once, on the track that it was started on. An error changes nothing.
    pub fn settle(&self, attempt: &Attempt) -> Result<Reward> {
        self.update(|save| attempt.settle(save))
    }

    /// Your game's own data.
    #[cfg_attr(api, property)]
    pub fn data(&self) -> String {
        let mut known = lock(&self.known_data);
        self.read(|save| known.clone_from(&save.data));
        known.clone()
    }

    /// Replaces your game's own data, which can be any text. If another writer has changed it since
    /// you last read it, that is an error that changes nothing.
    pub fn set_data(&self, data: &str) -> Result<()> {
        self.update_with_data(data, |save| {
            save.data = data.into();
            Ok(())
        })
    }

    /// Takes in another device's save. No clear or purchase is lost, nothing is paid twice, and the
    /// order makes no difference. If the two differ in their data, give the `data` that you have
    /// merged from both. An error changes nothing.
    pub fn merge(&self, other: &Self, data: Option<&str>) -> Result<()> {
        // A copy, since two saves that locked each other could wait for ever.
        let other = other.read(Clone::clone);
        let merge = |save: &mut rounds::Save| {
            if data.is_none() && save.data != other.data {
                let message = "the two saves differ in their data; merge that, and give the result";
                return Err(Error::new(ErrorKind::Argument, message));
            }
            save.merge(&other, |ours, _| ours.into())?;
            data.into_iter().for_each(|data| save.data = data.into());
            Ok(())
        };
        match data {
            Some(data) => self.update_with_data(data, merge),
            None => self.update(merge),
        }
    }

    /// Makes a change that may set the game's data to `data`, unless that would replace what another
    /// writer has set.
    pub(crate) fn update_with_data<T>(
        &self,
        data: &str,
        change: impl FnOnce(&mut rounds::Save) -> Result<T>,
    ) -> Result<T> {
        let mut known = lock(&self.known_data);
        let result = self.update(|save| {
            if *known == save.data {
                return change(save);
            }
            // Reading again would not help a change that fails anyway, so its own error comes first.
            change(&mut save.clone())?;
            let message = "another writer changed the save's data; read it again, and repeat this";
            Err(Error::new(ErrorKind::Save, message))
        });
        // After an error the save may hold the new data or not: a change that could not be written stays.
        if self.read(|save| save.data == data) {
            *known = data.into();
        }
        result
    }

    pub(crate) fn read<T>(&self, read: impl FnOnce(&rounds::Save) -> T) -> T {
        match &*lock(&self.kept) {
            Kept::InMemory(save) => read(save),
            #[cfg(feature = "files")]
            Kept::InFile(file) => read(file.save()),
        }
    }

    pub(crate) fn update<T>(
        &self,
        change: impl FnOnce(&mut rounds::Save) -> Result<T>,
    ) -> Result<T> {
        match &mut *lock(&self.kept) {
            Kept::InMemory(save) => change(save),
            #[cfg(feature = "files")]
            Kept::InFile(file) => file.update(change),
        }
    }
}

impl From<rounds::Save> for Save {
    fn from(save: rounds::Save) -> Self {
        Self { known_data: save.data.clone().into(), kept: Kept::InMemory(save).into() }
    }
}
