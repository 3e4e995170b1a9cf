//! A game's prepared rules under a seed: all that generating and playing need.

use std::collections::BTreeSet;
use std::fmt;
use std::sync::Arc;

use crate::order::gather;
use crate::range::check_level;
use crate::schedule::Schedule;
use crate::{Fault, Game, Level, LevelId, Pin, Place, Result, Seed, Verdict};

/// The newest generator version that this release has.
pub const GENERATOR: u32 = 2;

/// Gives any level of a game at once. Clones are cheap and share their tables.
///
/// A [`Generator`](crate::Generator) reads a rules file into one of these, and dereferences to it.
/// Nothing here reads rules, so it builds without the `rules` feature.
pub struct Prepared<G> {
    pub(crate) schedule: Arc<Schedule<G>>,
    /// The version that the rules ask for, which goes into ids.
    pub(crate) generator: u32,
    pub(crate) seed: Seed,
}

impl<G: Game> Prepared<G> {
    /// One [prepared](Game::prepare) game at every level, with no revisions, under generator 1.
    pub fn of(game: G, seed: impl Into<Seed>) -> Self {
        Self { schedule: Arc::new(Schedule::of(game)), generator: 1, seed: seed.into() }
    }

    /// The same rules under another seed, without preparing them again.
    #[must_use]
    pub fn with_seed(&self, seed: impl Into<Seed>) -> Self {
        Self { seed: seed.into(), ..self.clone() }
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

    /// The guarantees that a level breaks, judged by the rules at its own seed and number.
    pub fn verify(&self, level: &Level<G::Content>) -> Vec<Fault> {
        self.verdict(level).faults
    }

    /// What [`verify`](Self::verify) finds, and whether it could prove such a level at all.
    pub fn verdict(&self, level: &Level<G::Content>) -> Verdict {
        self.verdict_at(Place { seed: level.seed, level: level.level }, &level.content)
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

    /// What the rules' `difficulty` is at a level, from 0 to 1. Generator 1 has none unless its rules give one.
    pub fn difficulty(&self, level: u64) -> Result<Option<f64>> {
        Ok(self.game_at(level)?.0.difficulty().map(|curve| curve.at(level)))
    }

    /// The seed.
    pub fn seed(&self) -> Seed {
        self.seed
    }

    /// The game as it is prepared for each set of revisions and packs.
    pub(crate) fn games(&self) -> &[G] {
        &self.schedule.games
    }

    /// The game as it is prepared for one level.
    pub(crate) fn game_at(&self, level: u64) -> Result<(&G, Place)> {
        check_level(level)?;
        let place = Place { seed: self.seed, level };
        Ok((self.schedule.at(place), place))
    }

    pub(crate) fn verdict_at(&self, place: Place, content: &G::Content) -> Verdict {
        let faults = match check_level(place.level) {
            Ok(()) => self.schedule.at(place).verify(place, content),
            Err(error) => vec![Fault::new(place, "level", error.message())],
        };
        Verdict { faults, is_provable: G::is_provable(content) }
    }

    fn id_under(&self, game: &G, place: Place) -> LevelId {
        LevelId {
            game: G::NAME.into(),
            generator: self.generator,
            rules: game.rules_hash(place),
            seed: place.seed,
            level: place.level,
        }
    }
}

impl<G> Clone for Prepared<G> {
    fn clone(&self) -> Self {
        Self { schedule: Arc::clone(&self.schedule), ..*self }
    }
}

impl<G: Game> fmt::Debug for Prepared<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Prepared").field("game", &G::NAME).field("seed", &self.seed).finish()
    }
}
