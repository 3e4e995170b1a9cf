//! A save as JSON.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::by_name::ByName;
use super::format_1;
use super::history::History;
use super::purse::Purse;
use super::state::Save;
use super::tracks::{StoredTrack, Tracks};
use crate::hash::first_word;
use crate::{Error, ErrorKind, Result};

const FORMAT: u32 = 2;

/// The one field that every format has.
#[derive(Deserialize)]
struct Header {
    format: u32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    format: u32,
    checksum: String,
    save: Contents<'static>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Contents<'a> {
    data: Cow<'a, str>,
    tracks: ByName<StoredTrack>,
    purse: Cow<'a, Purse>,
    history: History,
}

impl Save {
    /// The largest save, in bytes.
    pub const MAX_BYTES: usize = 64 << 20;

    /// Reads a save of this or any earlier release. After an error, tell the player, and leave what
    /// is stored as it is.
    pub fn from_json(text: &str) -> Result<Self> {
        refuse_too_large(text)?;
        let text = text.trim_start_matches('\u{feff}');
        let (has_its_checksum, save) = match read::<Header>(text)?.format {
            format if format > FORMAT => {
                let message =
                    format!("the save is from a newer release (format {format}); update the game");
                return Err(Error::new(ErrorKind::Save, message));
            }
            1 => {
                let stored: format_1::Stored = read(text)?;
                (stored.has_its_checksum(), stored.into_save())
            }
            _ => {
                let Stored { format, checksum, save } = read(text)?;
                (format == FORMAT && checksum == checksum_of(&save.to_json()), save.into_save())
            }
        };
        // A fuzzer could never get past the checksum to what lies behind it.
        if !has_its_checksum && !cfg!(fuzzing) {
            return Err(damaged("its checksum does not match"));
        }
        let save = save.filter(Self::is_whole).ok_or_else(|| damaged("its parts do not agree"))?;
        save.history.refuse_too_large().map(|()| save)
    }

    /// The save as one text. It is an error if that is too large to be read again.
    pub fn to_json(&self) -> Result<String> {
        self.history.refuse_too_large()?;
        let contents = Contents {
            data: Cow::Borrowed(&self.data),
            tracks: self.tracks.to_stored(),
            purse: Cow::Borrowed(&self.purse),
            history: self.history.tidied(),
        };
        let save = contents.to_json();
        let checksum = checksum_of(&save);
        let text = format!(r#"{{"format":{FORMAT},"checksum":"{checksum}","save":{save}}}"#);
        refuse_too_large(&text).map(|()| text)
    }

    /// Whether the content of exactly the cleared levels is kept, under seeds that their tracks
    /// take, and only those levels have paid.
    fn is_whole(&self) -> bool {
        let Self { tracks, history, purse, .. } = self;
        let is_kept =
            |name| tracks.results(name).is_some_and(|it| it.cleared == history.levels(name));
        history.is_whole()
            && tracks.names().all(is_kept)
            && history.tracks.iter().all(|(name, kept)| match tracks.results(name) {
                None => false,
                Some(_) if tracks.days(name).is_ok() => kept.seeds.is_empty(),
                Some(_) => kept.cleared.iter().all(|it| kept.seeds.binary_search(&it.seed).is_ok()),
            })
            && purse.agrees_with(tracks)
    }
}

impl Contents<'_> {
    fn to_json(&self) -> String {
        serde_json::to_string(self).expect("it holds only text and numbers")
    }

    fn into_save(self) -> Option<Save> {
        let mut save = Save {
            tracks: Tracks::from_stored(&self.tracks)?,
            purse: self.purse.into_owned(),
            history: self.history,
            data: self.data.into_owned(),
            ..Save::default()
        };
        save.change_purse(Purse::recount);
        Some(save)
    }
}

/// It is given the values as they are written here and not as they were stored, so a store that
/// reformats JSON does no harm.
fn checksum_of(contents: &str) -> String {
    format!("{:016x}", first_word(contents.as_bytes()))
}

fn read<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T> {
    serde_json::from_str(text).map_err(|error| {
        damaged(&format!("it is unreadable from line {}, column {}", error.line(), error.column()))
    })
}

fn refuse_too_large(text: &str) -> Result<()> {
    if text.len() > Save::MAX_BYTES {
        let message = format!("the save is over the limit of {} bytes", Save::MAX_BYTES);
        return Err(Error::new(ErrorKind::Save, message));
    }
    Ok(())
}

fn damaged(sign: &str) -> Error {
    Error::new(ErrorKind::Save, format!("the save is damaged: {sign}; restore it from a backup"))
}
