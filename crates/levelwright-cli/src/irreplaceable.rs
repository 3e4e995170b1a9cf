//! Tells the files that cannot be made again, by what they hold, so that no slip of `-o` costs one.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::Path;

use serde::Deserialize;
use serde::de::IgnoredAny;

/// Enough to reach the first line that is not blank.
const START_BYTES: u64 = 1 << 16;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// Rules, a pack, bot settings or a lock.
    Settings,
    Key,
    Manifest,
    Recording,
    /// A save, a content cache or a key's record of publishes.
    Stored,
}

impl Kind {
    /// What a regular file holds, if that cannot be made again. Links are followed.
    pub fn of(path: &Path) -> io::Result<Option<Self>> {
        let (mut file, mut start) = (File::open(path)?, Vec::new());
        file.by_ref().take(START_BYTES).read_to_end(&mut start)?;
        // Without its zeros and its byte-order mark, UTF-16 reads like UTF-8 here.
        start.retain(|&byte| byte != 0);
        let text = String::from_utf8_lossy(&start);
        let text = text.trim_start_matches(['\u{feff}', '\u{fffd}']).trim_start();
        let recognised = if text.starts_with('{') {
            let from_brace = start.iter().position(|&byte| byte == b'{').unwrap_or(0);
            Self::of_json(start[from_brace..].chain(file))
        } else if text.starts_with("levelwright-") {
            Some(Self::Key)
        } else {
            is_settings(text).then_some(Self::Settings)
        };
        Ok(recognised
            .or_else(|| (!text.is_empty() && has_guarded_name(path)).then_some(Self::Settings)))
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Settings => "rules, a pack, a lock or other settings",
            Self::Key => "a key",
            Self::Manifest => "a site's manifest",
            Self::Recording => "a recording",
            Self::Stored => "a save, a content cache or a record of publishes",
        }
    }

    /// Every stored format has a `format`, and nothing that is generated does.
    fn of_json(file: impl Read) -> Option<Self> {
        let mut first_value = serde_json::Deserializer::from_reader(BufReader::new(file));
        let keys = BTreeMap::<String, IgnoredAny>::deserialize(&mut first_value).ok()?;
        let has = |key| keys.contains_key(key);
        match (has("signature") && has("manifest"), has("format"), has("inputs")) {
            (true, ..) => Some(Self::Manifest),
            (_, true, true) => Some(Self::Recording),
            (_, true, false) => Some(Self::Stored),
            _ => None,
        }
    }
}

/// The name counts too, for a file that is too broken to be recognised, or is another tool's.
fn has_guarded_name(path: &Path) -> bool {
    let real = path.canonicalize();
    let extension = real.as_deref().unwrap_or(path).extension().unwrap_or_default();
    ["toml", "lock", "key", "pub"].iter().any(|own| extension.eq_ignore_ascii_case(own))
}

/// Whether text starts as TOML or a lock does: with a comment, a table's header, a key or a format.
fn is_settings(text: &str) -> bool {
    let line = text.lines().next().unwrap_or_default().to_lowercase();
    let is_key = |key: &str| {
        key.contains(char::is_alphabetic)
            && key.chars().all(|it| it.is_alphanumeric() || "_-.\"' \t".contains(it))
    };
    let header =
        line.strip_prefix('[').and_then(|rest| rest.trim_start_matches('[').split_once(']'));
    // Only a file in version control has the marks of a conflict.
    line.starts_with('#')
        || line.starts_with("<<<<<<< ")
        || line.starts_with("format ")
        || header.or(line.split_once('=')).is_some_and(|(key, _)| is_key(key))
}
