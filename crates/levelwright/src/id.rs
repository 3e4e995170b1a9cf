//! Level ids: `tower-1-k3x9a0bq2m-0-42-mhj1`.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::base32::{base32, from_base32};
use crate::range::check_level;
use crate::{Draws, Error, ErrorKind, Result, RulesHash, Seed};

const MAX_BYTES: usize = 256;

/// Names one level for good: game, generator version, rules hash, seed, level and a check part.
///
/// Letter case and spaces do not matter, and a typo is caught.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(with = "String", inline))]
#[non_exhaustive]
pub struct LevelId {
    /// The game's name.
    pub game: Cow<'static, str>,
    /// The generator version.
    pub generator: u32,
    /// The hash of the rules and packs in force at this level.
    pub rules: RulesHash,
    /// The seed.
    pub seed: Seed,
    /// The level number.
    pub level: u64,
}

impl LevelId {
    /// The same as its level's [`draws`](crate::Level::draws).
    pub fn draws(&self, name: &str) -> Draws {
        Draws::new(self.seed, self.level).named("user").named(name)
    }
}

impl fmt::Display for LevelId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { game, generator, rules, seed, level } = self;
        let body = format!("{game}-{generator}-{rules}-{}-{level}", base32(seed.bits(), 1));
        write!(f, "{body}-{}", check_part(&body))
    }
}

impl FromStr for LevelId {
    type Err = Error;

    fn from_str(typed: &str) -> Result<Self> {
        let wrong =
            |problem: &str| Error::new(ErrorKind::Id, format!("`{:.80}` {problem}", typed.trim()));
        let malformed = || wrong("is not a level id; one looks like tower-1-k3x9a0bq2m-0-42-mhj1");
        if typed.len() > MAX_BYTES {
            return Err(malformed());
        }
        let text = typed.split_whitespace().collect::<String>().to_lowercase();
        // Word processors and chat programs turn hyphens into dashes.
        let text = text.replace(['\u{2010}', '\u{2011}', '\u{2013}', '\u{2014}'], "-");
        let (game, rest) = text.split_once('-').ok_or_else(malformed)?;
        let rest = rest.replace('o', "0").replace(['i', 'l'], "1");
        let [generator, rules, seed, level, check] = rest.split('-').collect::<Vec<_>>()[..] else {
            return Err(malformed());
        };
        if check != check_part(&format!("{game}-{generator}-{rules}-{seed}-{level}")) {
            return Err(wrong("has a typo: its last part does not match the rest"));
        }
        let parts = || {
            Some(Self {
                game: game.to_owned().into(),
                generator: generator.parse().ok().filter(|&version| version > 0)?,
                rules: RulesHash(from_base32(rules).filter(|_| rules.len() == RulesHash::DIGITS)?),
                seed: from_base32(seed)?.into(),
                level: level.parse().ok().filter(|&level| check_level(level).is_ok())?,
            })
        };
        parts().ok_or_else(malformed)
    }
}

impl Serialize for LevelId {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for LevelId {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}

/// A polynomial modulo a prime, so any one wrong character or swapped pair changes it.
fn check_part(body: &str) -> String {
    base32(body.bytes().fold(1, |sum, byte| (sum * 257 + u64::from(byte)) % 1_048_573), 4)
}
