//! The built-in games behind one type, for tools and bindings that take any rules file.

use serde::Serialize;

use crate::adventure::{self, Adventure, AdventureLevel};
use crate::error::suggest;
use crate::tower::{self, Tower};
use crate::{Error, Fault, LevelId, Result, Rules, Seed};

/// The names of the built-in rules, and their text as commented TOML. Each game's name is that of its
/// first rules, which have generator 1.
pub const PRESETS: &[(&str, &str)] = &[
    ("tower", tower::PRESET),
    ("adventure", adventure::PRESET),
    ("colours", adventure::COLOURS),
    ("mouse", tower::MOUSE),
    ("bouncer", tower::BOUNCER),
    ("climber", tower::CLIMBER),
];

/// The names of the built-in games.
pub const GAMES: &[&str] = &["tower", "adventure"];

/// A generator for whichever built-in game the rules name.
#[derive(Clone, Debug)]
pub enum AnyGenerator {
    /// The tower.
    Tower(Tower),
    /// The adventure.
    Adventure(Adventure),
}

/// A level of any built-in game. Its JSON is that level's own.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged)]
pub enum AnyLevel {
    /// A tower level.
    Tower(Box<tower::Level>),
    /// An adventure level.
    Adventure(Box<AdventureLevel>),
}

/// Runs code that is generic over [`Game`](crate::Game) on what an [`AnyGenerator`] holds.
///
/// ```
/// # use levelwright::{AnyGenerator, Rules, each_game};
/// let any = AnyGenerator::new(Rules::from_toml("game = 'tower'")?, 0)?;
/// let hash = each_game!(&any, generator => generator.content_hash(42))?;
/// # Ok::<(), levelwright::Error>(())
/// ```
#[macro_export]
macro_rules! each_game {
    ($any:expr, $generator:ident => $body:expr) => {
        match $any {
            $crate::AnyGenerator::Tower($generator) => $body,
            $crate::AnyGenerator::Adventure($generator) => $body,
        }
    };
}

/// Built-in rules, by their name in any letter case.
pub fn preset(name: &str) -> Result<&'static str> {
    let found = PRESETS.iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
    found
        .map(|&(_, text)| text)
        .ok_or_else(|| unknown(name, &Vec::from_iter(PRESETS.iter().map(|it| it.0))))
}

/// One of [`GAMES`], by its name in any letter case.
pub fn built_in_game(name: &str) -> Result<&'static str> {
    GAMES
        .iter()
        .copied()
        .find(|game| game.eq_ignore_ascii_case(name))
        .ok_or_else(|| unknown(name, GAMES))
}

/// The JSON Schema of a built-in game's rules file, for editors.
#[cfg(feature = "schema")]
pub fn rules_schema(game: &str) -> Result<schemars::Schema> {
    use crate::schema::rules_file;
    match game.to_lowercase().as_str() {
        "tower" => Ok(rules_file::<tower::TowerGame>()),
        "adventure" => Ok(rules_file::<adventure::AdventureGame>()),
        _ => Err(unknown(game, GAMES)),
    }
}

impl AnyGenerator {
    /// Checks and prepares rules for the game that they name.
    pub fn new(rules: Rules, seed: impl Into<Seed>) -> Result<Self> {
        match rules.game() {
            "tower" => Tower::new(rules, seed).map(Self::Tower),
            "adventure" => Adventure::new(rules, seed).map(Self::Adventure),
            other => Err(unknown(other, GAMES)),
        }
    }

    /// The level with this number.
    pub fn level(&self, level: u64) -> Result<AnyLevel> {
        each_game!(self, generator => generator.level(level).map(AnyLevel::from))
    }

    /// A level's id.
    pub fn id(&self, level: u64) -> Result<LevelId> {
        each_game!(self, generator => generator.id(level))
    }

    /// The level that an id names.
    pub fn show(&self, id: &LevelId) -> Result<AnyLevel> {
        each_game!(self, generator => generator.show(id).map(AnyLevel::from))
    }

    /// Makes a level and lists the guarantees that it breaks.
    pub fn verify(&self, level: u64) -> Result<Vec<Fault>> {
        each_game!(self, generator => generator.level(level).map(|level| generator.verify(&level)))
    }

    /// The tower, if that is the game.
    pub fn as_tower(&self) -> Option<&Tower> {
        match self {
            Self::Tower(tower) => Some(tower),
            Self::Adventure(_) => None,
        }
    }

    /// The adventure, if that is the game.
    pub fn as_adventure(&self) -> Option<&Adventure> {
        match self {
            Self::Adventure(adventure) => Some(adventure),
            Self::Tower(_) => None,
        }
    }

    /// The rules, with their packs.
    pub fn rules(&self) -> &Rules {
        each_game!(self, generator => generator.rules())
    }

    /// The seed.
    pub fn seed(&self) -> Seed {
        each_game!(self, generator => generator.seed())
    }
}

impl From<tower::Level> for AnyLevel {
    fn from(level: tower::Level) -> Self {
        Self::Tower(Box::new(level))
    }
}

impl From<AdventureLevel> for AnyLevel {
    fn from(level: AdventureLevel) -> Self {
        Self::Adventure(Box::new(level))
    }
}

fn unknown(game: &str, names: &[&str]) -> Error {
    Error::rules("game", format!("cannot be `{game}`; {}", suggest(game, names)))
}
