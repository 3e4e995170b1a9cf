//! The tower as a [`Game`].

use std::sync::{Arc, OnceLock};

use super::hashed::rules_hash;
use super::level::{ExactLevel, LevelData};
use super::movement::{Setup, World};
use super::piece_proof;
use super::place::Placer;
use super::prepare::{Preparation, TowerRules, Unproven, prepare};
use super::simulation::Ways;
use super::verify::{self, Reckoning};
use crate::{
    Branch, Context, Difficulty, Fault, Game, LAST_LEVEL, LevelRange, Odds, Pin, Place, Prepared,
    Result, RulesHash,
};

/// The tower under one set of resolved rules. Use it through [`Tower`](super::Tower).
#[derive(Debug)]
pub struct TowerGame {
    pub(super) placer: Placer,
    hash: RulesHash,
    /// Generator 1 has none, unless its rules give one.
    difficulty: Option<Difficulty>,
    /// Why the physics is probably not the game's own.
    per_tick: Option<String>,
    /// Only proofs need it. No revision or pack changes it, so they all share one.
    reckoning: Arc<OnceLock<Reckoning>>,
    /// Kept so that the next revision need not prove the same ones again.
    proven_pieces: Arc<Vec<Unproven>>,
}

impl Game for TowerGame {
    const NAME: &'static str = "tower";
    const DEFAULTS: &'static str = "pickups = [{ name = 'cheese' }]\nenemies = [{ name = 'wasp' }]";
    const NEWEST_GENERATOR: u32 = 2;
    const FROZEN: &'static [&'static str] = &["physics", "world", "player", "margin"];
    type Rules = TowerRules;
    type Content = LevelData;

    fn prepare(rules: Self::Rules) -> Result<Self> {
        Self::prepare_in(rules, Context::of_generator_1(LevelRange::ALL))
    }

    fn prepare_in(rules: Self::Rules, context: Context<'_, Self>) -> Result<Self> {
        let Context { generator, levels, sibling, .. } = context;
        let difficulty =
            rules.difficulty.clone().or_else(|| (generator > 1).then(Difficulty::default));
        let Preparation { placer, per_tick, pieces } =
            prepare(rules, generator, levels, sibling.map(|it| &it.placer))?;
        let reckoning: Arc<OnceLock<_>> =
            sibling.map(|it| Arc::clone(&it.reckoning)).unwrap_or_default();
        let proven = sibling.map(|it| Arc::clone(&it.proven_pieces)).unwrap_or_default();
        piece_proof::prove(&pieces, &proven, &placer, || {
            reckoning.get_or_init(|| Reckoning::new(&placer.world))
        })?;
        let proven_pieces = if *proven == pieces { proven } else { Arc::new(pieces) };
        Ok(Self {
            hash: rules_hash(&placer),
            placer,
            difficulty,
            per_tick,
            reckoning,
            proven_pieces,
        })
    }

    fn rules_hash(&self, _: Place) -> RulesHash {
        self.hash
    }

    fn generate(&self, place: Place) -> LevelData {
        self.placer.level_data(place)
    }

    fn verify(&self, place: Place, content: &LevelData) -> Vec<Fault> {
        if let Some(problem) = &self.per_tick {
            return vec![Fault::new(place, "physics", problem)];
        }
        let problems =
            verify::check(&self.placer.world, self.reckoning(), &self.placer.join(place), content);
        problems.into_iter().map(|(object, reason)| Fault::new(place, object, reason)).collect()
    }

    fn pin(content: &LevelData, pin: &mut Pin) {
        content.pin(pin);
    }

    fn difficulty(&self) -> Option<&Difficulty> {
        self.difficulty.as_ref()
    }

    /// A tower has no modes or tiers, so one thing can come up.
    fn odds(&self, _: u64) -> Option<Odds<'_>> {
        let outcomes = vec![(Branch { mode: "", tier: "" }, self.hash)];
        Some(Odds { draw: self.hash, outcomes, last: LAST_LEVEL })
    }

    fn vocabulary(&self) -> Vec<(String, &'static str)> {
        let pickups =
            self.placer.tuning.pickups.iter().map(|kind| format!("pickup `{}`", kind.label.name));
        let enemies =
            self.placer.tuning.enemies.iter().map(|kind| format!("enemy `{}`", kind.label.name));
        let platforms = self
            .placer
            .tuning
            .platforms
            .iter()
            .map(|kind| format!("platform `{}`", kind.label.name));
        pickups.chain(enemies).chain(platforms).map(|name| (name, "a name")).collect()
    }
}

impl TowerGame {
    pub(super) fn hash(&self) -> RulesHash {
        self.hash
    }

    pub(super) fn reckoning(&self) -> &Reckoning {
        self.reckoning.get_or_init(|| Reckoning::new(&self.placer.world))
    }

    /// The way up from each platform of a level, for one of the envelope's players. Generator 1 has none.
    pub(super) fn leaps(&self, place: Place, player: usize) -> Ways {
        let (Reckoning::Leaps(tables), placer) = (self.reckoning(), &self.placer) else {
            return Ways::default();
        };
        verify::leaps(&placer.world, tables, &placer.join(place), placer.exact_level(place), player)
    }
}

impl Prepared<TowerGame> {
    /// The physics, world and player, with defaults filled in. No level changes them.
    pub fn setup(&self) -> Setup {
        self.world().setup
    }

    /// If the physics looks as if it was typed per tick, a message with the numbers per second. Such
    /// rules give levels, but every one of them fails [`verify`](Self::verify).
    pub fn units_problem(&self) -> Option<&str> {
        self.any_game().per_tick.as_deref()
    }

    pub(super) fn world(&self) -> &Arc<World> {
        &self.any_game().placer.world
    }

    /// For what no revision or pack can change.
    pub(super) fn any_game(&self) -> &TowerGame {
        &self.games()[0]
    }

    /// The last level's exit needs a floor, so the rules of that level go on above it.
    pub(super) fn game_even_past_the_end(&self, level: u64) -> &TowerGame {
        self.schedule.at(Place { seed: self.seed(), level: level.min(LAST_LEVEL) })
    }

    pub(super) fn exact_level(&self, level: u64) -> ExactLevel {
        self.game_even_past_the_end(level).placer.exact_level(Place { seed: self.seed(), level })
    }
}
