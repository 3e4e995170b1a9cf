//! One generator for every game: prepared rules, with the file and packs that they came from.

use std::fmt;
use std::ops::Deref;
use std::sync::Arc;

use crate::schedule::Schedule;
use crate::{
    Error, ErrorKind, Fault, GENERATOR, Game, Level, LevelId, LevelRange, Place, Prepared, Result,
    Rules, Seed, Verdict,
};

/// Gives any level of a game at once. Clones are cheap and share their tables.
///
/// It dereferences to [`Prepared`], which has [`level`](Prepared::level) and all else that needs
/// only the prepared rules.
pub struct Generator<G> {
    rules: Rules,
    prepared: Prepared<G>,
}

impl<G: Game> Generator<G> {
    /// Checks the rules, with every revision and pack, and prepares them.
    ///
    /// Rules that are accepted here give a sound level at every level number.
    pub fn new(rules: Rules, seed: impl Into<Seed>) -> Result<Self> {
        Ok(Self::around(Schedule::new(&rules)?, rules, seed.into()))
    }

    /// The level that an id names, under the id's own seed. It is never a different level.
    pub fn show(&self, id: &LevelId) -> Result<Level<G::Content>> {
        self.for_id(id)?.level(id.level)
    }

    /// The generator that gives an id's level: this one under the id's seed, and without its
    /// latest packs if the id is from before them.
    pub fn for_id(&self, id: &LevelId) -> Result<Self> {
        let refuse = |message: String| Err(Error::new(ErrorKind::Id, message));
        if id.generator > GENERATOR {
            return refuse(format!(
                "this id needs generator {}, and this release has {GENERATOR}; update Levelwright",
                id.generator
            ));
        }
        if id.game != G::NAME {
            return refuse(format!(
                "this id is for `{}`, but the rules are for `{}`",
                id.game,
                G::NAME
            ));
        }
        if id.generator != self.rules.generator() {
            return refuse(format!(
                "this id needs rules with `generator = {}`, but these have {}",
                id.generator,
                self.rules.generator()
            ));
        }
        let own = self.with_seed(id.seed).id(id.level)?;
        if own == *id {
            return Ok(self.with_seed(id.seed));
        }
        let (packs, only) = (self.rules.packs(), LevelRange::new(id.level, id.level)?);
        for count in (0..packs.len()).rev().filter(|&at| packs[at].is_in_force_at(id.level)) {
            let rules = self.rules.with_packs(packs[..count].iter().cloned())?;
            let earlier = Self::within(rules.clone(), id.seed, only);
            if earlier.and_then(|earlier| earlier.id(id.level)).as_ref() == Ok(id) {
                return Self::new(rules, id.seed);
            }
        }
        refuse(format!(
            "this id needs rules with the hash {} at level {}, but these have {}; \
             give the rules and packs that it was made with",
            id.rules, id.level, own.rules
        ))
    }

    /// What [`verify`](Prepared::verify) finds in a level's JSON, as a person or an editor saved it.
    pub fn verify_json(&self, json: &str) -> Result<Vec<Fault>> {
        Ok(self.verdict_on_json(json)?.faults)
    }

    /// The same as a [`verdict`](Prepared::verdict).
    pub fn verdict_on_json(&self, json: &str) -> Result<Verdict> {
        let (seed, level, content) = crate::rules::read_level(G::NAME, json)?;
        Ok(self.verdict_at(Place { seed, level }, &content))
    }

    /// The same rules under another seed, without preparing them again.
    #[must_use]
    pub fn with_seed(&self, seed: impl Into<Seed>) -> Self {
        Self { rules: self.rules.clone(), prepared: self.prepared.with_seed(seed) }
    }

    /// The rules, with their packs.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// A generator that must be asked for no other levels, and so is quick to make under many packs.
    pub(crate) fn within(rules: Rules, seed: Seed, levels: LevelRange) -> Result<Self> {
        Ok(Self::around(Schedule::within(&rules, levels)?, rules, seed))
    }

    fn around(schedule: Schedule<G>, rules: Rules, seed: Seed) -> Self {
        let (schedule, generator) = (Arc::new(schedule), rules.generator());
        Self { rules, prepared: Prepared { schedule, generator, seed } }
    }
}

impl<G> Deref for Generator<G> {
    type Target = Prepared<G>;

    fn deref(&self) -> &Prepared<G> {
        &self.prepared
    }
}

impl<G> Clone for Generator<G> {
    fn clone(&self) -> Self {
        Self { rules: self.rules.clone(), prepared: self.prepared.clone() }
    }
}

impl<G: Game> fmt::Debug for Generator<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Generator").field("game", &G::NAME).field("seed", &self.seed).finish()
    }
}
