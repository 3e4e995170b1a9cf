//! One generator for every game: it owns the seed, the overlays and the ids.

use std::collections::BTreeSet;
use std::fmt;
use std::sync::Arc;

use crate::order::gather;
use crate::range::check_level;
use crate::rules::Schedule;
use crate::{
    Error, ErrorKind, Fault, GENERATOR, Game, Level, LevelId, LevelRange, Pin, Place, Result,
    Rules, Seed, Verdict,
};

/// Gives any level of a game at once. Clones are cheap and share their tables.
pub struct Generator<G> {
    rules: Rules,
    schedule: Arc<Schedule<G>>,
    seed: Seed,
}

impl<G: Game> Generator<G> {
    /// Checks the rules, with every revision and pack, and prepares them.
    ///
    /// Rules that are accepted here give a sound level at every level number.
    pub fn new(rules: Rules, seed: impl Into<Seed>) -> Result<Self> {
        let schedule = Arc::new(Schedule::new(&rules)?);
        Ok(Self { rules, schedule, seed: seed.into() })
    }

    /// The level with this number, from 1 to [`LAST_LEVEL`](crate::LAST_LEVEL).
    pub fn level(&self, level: u64) -> Result<Level<G::Content>> {
        let (game, place) = self.game_at(level)?;
        Ok(Level {
            id: self.id_under(game, place),
            game: G::NAME.into(),
            seed: self.seed,
            level,
            content: game.generate(place),
        })
    }

    /// A level's id, without making the level.
    pub fn id(&self, level: u64) -> Result<LevelId> {
        self.game_at(level).map(|(game, place)| self.id_under(game, place))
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

    /// The guarantees that a level breaks, judged by the rules at its own seed and number.
    pub fn verify(&self, level: &Level<G::Content>) -> Vec<Fault> {
        self.verdict(level).faults
    }

    /// The same for a level's JSON, as a person or an editor saved it.
    pub fn verify_json(&self, json: &str) -> Result<Vec<Fault>> {
        Ok(self.verdict_on_json(json)?.faults)
    }

    /// What [`verify`](Self::verify) finds, and whether it could prove such a level at all.
    pub fn verdict(&self, level: &Level<G::Content>) -> Verdict {
        self.verdict_at(Place { seed: level.seed, level: level.level }, &level.content)
    }

    /// The same for a level's JSON.
    pub fn verdict_on_json(&self, json: &str) -> Result<Verdict> {
        let (seed, level, content) = crate::rules::read_level(G::NAME, json)?;
        Ok(self.verdict_at(Place { seed, level }, &content))
    }

    /// A hash of a level's content that stays the same in every later release.
    pub fn content_hash(&self, level: u64) -> Result<u64> {
        let mut pin = Pin::default();
        let (game, place) = self.game_at(level)?;
        G::pin(&game.generate(place), &mut pin);
        Ok(pin.finish())
    }

    /// The [`vocabulary`](Game::vocabulary) of the rules under all their revisions and packs.
    pub fn vocabulary(&self) -> BTreeSet<(String, &'static str)> {
        gather(self.games().iter().flat_map(G::vocabulary))
    }

    /// The same rules under another seed, without preparing them again.
    #[must_use]
    pub fn with_seed(&self, seed: impl Into<Seed>) -> Self {
        Self { seed: seed.into(), ..self.clone() }
    }

    /// The seed.
    pub fn seed(&self) -> Seed {
        self.seed
    }

    /// The rules, with their packs.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// A generator that must be asked for no other levels, and so is quick to make under many packs.
    pub(crate) fn within(rules: Rules, seed: Seed, levels: LevelRange) -> Result<Self> {
        let schedule = Arc::new(Schedule::within(&rules, levels)?);
        Ok(Self { rules, schedule, seed })
    }

    /// The game as it is prepared for each set of revisions and packs.
    pub(crate) fn games(&self) -> &[G] {
        self.schedule.games()
    }

    /// The game as it is prepared for one level.
    pub(crate) fn game_at(&self, level: u64) -> Result<(&G, Place)> {
        check_level(level)?;
        let place = Place { seed: self.seed, level };
        Ok((self.schedule.at(place), place))
    }

    fn verdict_at(&self, place: Place, content: &G::Content) -> Verdict {
        let faults = match check_level(place.level) {
            Ok(()) => self.schedule.at(place).verify(place, content),
            Err(error) => vec![Fault::new(place, "level", error.message())],
        };
        Verdict { faults, is_provable: G::is_provable(content) }
    }

    fn id_under(&self, game: &G, place: Place) -> LevelId {
        LevelId {
            game: G::NAME.into(),
            generator: self.rules.generator(),
            rules: game.rules_hash(place),
            seed: place.seed,
            level: place.level,
        }
    }
}

impl<G> Clone for Generator<G> {
    fn clone(&self) -> Self {
        Self { rules: self.rules.clone(), schedule: Arc::clone(&self.schedule), seed: self.seed }
    }
}

impl<G: Game> fmt::Debug for Generator<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Generator").field("game", &G::NAME).field("seed", &self.seed).finish()
    }
}
