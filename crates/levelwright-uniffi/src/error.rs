//! One exception class for each kind of error.

use std::fmt;

use levelwright_api::{Error, ErrorKind};

/// Bad input. The message says what is wrong, where, and what to do.
#[derive(Debug, uniffi::Error)]
#[uniffi(flat_error)]
pub enum LevelwrightError {
    /// A rules file or a pack.
    Rules(Error),
    /// A level number, or a level that is locked.
    Level(Error),
    /// A level id.
    Id(Error),
    /// A recording of a climb.
    Recording(Error),
    /// A player's answer or move.
    Answer(Error),
    /// Published content: a manifest, a key or a download.
    Content(Error),
    /// A player's save.
    Save(Error),
    /// Any other argument.
    Argument(Error),
}

impl From<Error> for LevelwrightError {
    fn from(error: Error) -> Self {
        match error.kind() {
            ErrorKind::Rules => Self::Rules(error),
            ErrorKind::Level => Self::Level(error),
            ErrorKind::Id => Self::Id(error),
            ErrorKind::Recording => Self::Recording(error),
            ErrorKind::Answer => Self::Answer(error),
            ErrorKind::Content => Self::Content(error),
            ErrorKind::Save => Self::Save(error),
            _ => Self::Argument(error),
        }
    }
}

impl fmt::Display for LevelwrightError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self::Rules(error)
        | Self::Level(error)
        | Self::Id(error)
        | Self::Recording(error)
        | Self::Answer(error)
        | Self::Content(error)
        | Self::Save(error)
        | Self::Argument(error)) = self;
        error.fmt(f)
    }
}
