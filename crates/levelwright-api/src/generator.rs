//! What every game has: rules, levels, ids, verification and diffs.

use levelwright::{AnyGenerator, LevelRange, Pack, Result, Rules, adventure, each_game, tower};

use crate::handle::bad_argument;
use crate::wire::{AnyLevel, Bits, Diff, Fault, Levels, PacingReport, Seed};

/// Nothing can interrupt a call, and an open range would take years.
const MAX_LEVELS: u64 = 100_000;

/// Gives any level of a game at once.
pub struct Generator(pub(crate) AnyGenerator);

/// An endless climb on one or two layers.
pub type Tower = Generator;

/// An endless progression of colour puzzles, or of your own modes.
pub type Adventure = Generator;

impl Tower {
    /// Checks and prepares the text of a rules file, under any packs, of which a later one wins.
    #[cfg_attr(api, default(seed = "0", packs = []))]
    pub fn new_tower(rules: &str, seed: Seed, packs: Vec<String>) -> Result<Self> {
        tower::Tower::new(read(rules, &packs)?, seed).map(Self::from)
    }
}

impl Adventure {
    /// Checks and prepares the text of a rules file, under any packs, of which a later one wins.
    #[cfg_attr(api, default(seed = "0", packs = []))]
    pub fn new_adventure(rules: &str, seed: Seed, packs: Vec<String>) -> Result<Self> {
        adventure::Adventure::new(read(rules, &packs)?, seed).map(Self::from)
    }

    /// How the modes and tiers of these levels follow each other, and where that breaks the rules' pacing. At most 100,000 a call.
    pub fn pacing(&self, levels: &Levels) -> Result<PacingReport> {
        Ok(self.adventure()?.pacing(few_enough(levels, "a pacing report reads")?))
    }
}

impl Generator {
    /// The game's name: `tower` or `adventure`.
    #[cfg_attr(api, property)]
    pub fn game(&self) -> String {
        self.0.rules().game().into()
    }

    /// The rules as they were given.
    #[cfg_attr(api, property)]
    pub fn rules(&self) -> String {
        self.0.rules().text().into()
    }

    /// The text of the packs in force, in order. One that applies at only some of its levels is given
    /// once for each stretch of them, with its `levels` set to that.
    #[cfg_attr(api, property)]
    pub fn packs(&self) -> Vec<String> {
        self.0.rules().packs().iter().flat_map(Pack::texts_in_force).collect()
    }

    /// The seed's 64 bits.
    #[cfg_attr(api, property)]
    pub fn seed(&self) -> Bits {
        self.0.seed().bits()
    }

    /// The same rules under another seed, without preparing them again.
    pub fn with_seed(&self, seed: Seed) -> Self {
        each_game!(&self.0, generator => generator.with_seed(seed).into())
    }

    /// The level with this number, from 1 to 10^12.
    pub fn level(&self, level: u64) -> Result<AnyLevel> {
        self.0.level(level)
    }

    /// The same, as the JSON that the command line prints.
    pub fn level_json(&self, level: u64) -> Result<String> {
        self.level(level).map(json)
    }

    /// A level's id, without making the level.
    pub fn id(&self, level: u64) -> Result<String> {
        Ok(self.0.id(level)?.to_string())
    }

    /// The level that an id names, under the id's own seed. It is never a different level.
    pub fn show(&self, id: &str) -> Result<AnyLevel> {
        self.0.show(&id.parse()?)
    }

    /// The same, as JSON.
    pub fn show_json(&self, id: &str) -> Result<String> {
        self.show(id).map(json)
    }

    /// A hash of a level's content that stays the same in every later release.
    pub fn content_hash(&self, level: u64) -> Result<Bits> {
        each_game!(&self.0, generator => generator.content_hash(level))
    }

    /// Makes a level and lists the guarantees that it breaks.
    pub fn verify(&self, level: u64) -> Result<Vec<Fault>> {
        self.0.verify(level)
    }

    /// What the rules' `difficulty` is at a level, from 0 to 1. Generator 1 has none unless its rules give one.
    pub fn difficulty(&self, level: u64) -> Result<Option<f64>> {
        each_game!(&self.0, generator => generator.difficulty(level))
    }

    /// Which of these levels differ under a newer generator, and in what. At most 100,000 a call.
    pub fn diff(&self, newer: &Self, levels: &Levels) -> Result<Diff> {
        let levels = few_enough(levels, "a diff compares")?;
        match &self.0 {
            AnyGenerator::Tower(old) => Diff::between(old, newer.tower()?, levels),
            AnyGenerator::Adventure(old) => Diff::between(old, newer.adventure()?, levels),
        }
    }

    pub(crate) fn tower(&self) -> Result<&tower::Tower> {
        self.0.as_tower().ok_or_else(|| bad_argument("this needs the rules of a tower"))
    }

    pub(crate) fn adventure(&self) -> Result<&adventure::Adventure> {
        self.0.as_adventure().ok_or_else(|| bad_argument("this needs the rules of an adventure"))
    }
}

impl From<tower::Tower> for Generator {
    fn from(tower: tower::Tower) -> Self {
        Self(AnyGenerator::Tower(tower))
    }
}

impl From<adventure::Adventure> for Generator {
    fn from(adventure: adventure::Adventure) -> Self {
        Self(AnyGenerator::Adventure(adventure))
    }
}

fn few_enough(levels: &Levels, work: &str) -> Result<LevelRange> {
    let levels: LevelRange = levels.parse()?;
    if levels.count() > MAX_LEVELS {
        return Err(bad_argument(format!(
            "{work} at most {MAX_LEVELS} levels; split {levels} into parts"
        )));
    }
    Ok(levels)
}

fn read(rules: &str, packs: &[String]) -> Result<Rules> {
    let packs: Result<Vec<_>> = packs.iter().map(|text| Pack::from_toml(text)).collect();
    Rules::from_toml(rules)?.with_packs(packs?)
}

fn json(level: AnyLevel) -> String {
    serde_json::to_string(&level).expect("a level is plain data")
}
