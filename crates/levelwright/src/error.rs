//! The library's one error type.

use std::fmt;
use std::sync::Arc;

/// A result whose error is this library's.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// What went wrong, where, and what to do about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Details>);

/// Which input an [`Error`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ErrorKind {
    /// A rules file or a pack.
    Rules,
    /// A level number, a range of levels, or a level's data.
    Level,
    /// A level id.
    Id,
    /// A recording of a climb.
    Recording,
    /// A player's answer or move.
    Answer,
    /// A lock file.
    Lock,
    /// Published content: a manifest, a key or a download.
    Content,
    /// A player's save.
    Save,
    /// Any other argument.
    Argument,
}

/// A place in a rules file or a pack.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Location {
    /// The pack's hash in hexadecimal, or `None` in the rules file.
    pub pack: Option<Arc<str>>,
    /// The line, counted from 1.
    pub line: usize,
    /// The offset from the start of the text, in bytes.
    pub offset: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    kind: ErrorKind,
    message: String,
    key: Option<String>,
    location: Option<Location>,
}

impl Error {
    /// An error with a message that says what is wrong and what to do.
    pub fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        // Messages quote users' text, which must not reach a terminal or a log as control codes.
        let message = message.into().replace(char::is_control, "\u{fffd}");
        Self(Box::new(Details { kind, message, key: None, location: None }))
    }

    /// An error about a key of the rules, such as `physics.gravity` or `modes.mix.weight`.
    ///
    /// The generator finds the key's line. The message starts with the key, so `problem`
    /// continues the sentence: "is 0, but must be above 0".
    pub fn rules(key: &str, problem: impl fmt::Display) -> Self {
        let mut error = Self::new(ErrorKind::Rules, format!("`{key}` {problem}"));
        error.0.key = Some(key.to_owned());
        error
    }

    pub(crate) fn needs_generator_2(key: &str) -> Self {
        Self::rules(
            key,
            "needs generator 2; put `generator = 2` at the top of the file, which gives other levels",
        )
    }

    /// Which input this is about.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The message, without its location.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// Where the mistake is, if it is in a rules file or a pack.
    pub fn location(&self) -> Option<&Location> {
        self.0.location.as_ref()
    }

    /// Published content, or a key, that cannot be taken.
    pub(crate) fn content(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Content, message)
    }

    pub(crate) fn key(&self) -> Option<&str> {
        self.0.key.as_deref()
    }

    /// The first location given is the innermost, so it is kept.
    pub(crate) fn at(mut self, location: Option<&Location>) -> Self {
        self.0.location = self.0.location.take().or_else(|| location.cloned());
        self
    }

    pub(crate) fn with_note(mut self, note: impl fmt::Display) -> Self {
        self.0.message = format!("{} ({note})", self.0.message);
        self
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.location() {
            Some(Location { pack: Some(pack), line, .. }) => {
                write!(f, "pack {pack:.12}, line {line}: ")?
            }
            Some(Location { line, .. }) => write!(f, "line {line}: ")?,
            None => {}
        }
        f.write_str(self.message())
    }
}

impl std::error::Error for Error {}

/// Ends a message about a wrong name: the nearest right one, or else all of them.
pub(crate) fn suggest(wrong: &str, right: &[&str]) -> String {
    let wrong: String = wrong.to_lowercase().chars().take(64).collect();
    let typos = |name: &str| strsim::osa_distance(&wrong, name);
    let is_slip = |name: &str| {
        let is_part = |part: &str, whole: &str| part.len() >= 3 && whole.contains(part);
        // One slip of the finger for every three letters, or a name cut short or added to.
        3 * typos(name) <= name.chars().count().max(wrong.chars().count()).max(3)
            || is_part(&wrong, name)
            || is_part(name, &wrong)
    };
    let names = right.iter().map(|name| (name.to_lowercase(), name));
    let nearest = names.filter(|(lower, _)| is_slip(lower)).min_by_key(|(lower, _)| typos(lower));
    match nearest {
        Some((_, name)) => format!("did you mean `{name}`?"),
        None if right.is_empty() => "remove it".to_owned(),
        None => format!("use one of `{}`", right.join("`, `")),
    }
}
