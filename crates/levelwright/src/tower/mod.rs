//! The tower: an endless climb on two layers.
//!
//! ```
//! use levelwright::{Rules, Seed, tower::{PRESET, Tower}};
//!
//! let tower = Tower::new(Rules::from_toml(PRESET)?, Seed::from("launch day"))?;
//! let level = tower.level(42)?;
//! assert!(level.platforms.len() > 10);
//! assert_eq!(tower.verify(&level), []);
//! # Ok::<(), levelwright::Error>(())
//! ```
//!
//! A game with its own physics takes levels one by one, or from a [`Stream`].
//! A game without runs a [`Climb`].

mod body;
mod bot;
mod climb;
mod flight;
mod frame;
mod generate;
#[cfg(test)]
mod guarantee_tests;
mod layout;
mod level;
mod per_tick;
mod pilot;
mod recording;
mod replay;
mod route;
mod rules;
mod setup;
mod simulation;
mod stream;
mod tuning;
mod verify;

use std::sync::OnceLock;

pub use bot::{Bot, Climber};
pub use climb::{Climb, Scene, Sprite, SpriteKind, State};
pub use level::{
    Content, Enemy, Falling, Layer, Method, Motion, Pickup, Platform, PlatformKind, Properties,
    Spot,
};
pub use recording::Recording;
pub use replay::Replay;
pub use route::{Proof, Route, RoutePoint};
pub use setup::{Edges, Integrator, Jump, Setup};
pub use simulation::{Ending, Events, Input, Steer};
pub use stream::{Change, Stream};

use crate::{
    Branch, Error, Fault, Game, Generator, LAST_LEVEL, Odds, Pin, Place, Result, RulesHash,
};
use flight::Flights;
use frame::Frame;
use generate::Reach;
use layout::Layout;
use tuning::Tuning;

#[cfg(doctest)]
#[doc = include_str!("../../../../docs/tower.md")]
struct Manual;

/// The built-in rules, as commented TOML.
pub const PRESET: &str = include_str!("../../presets/tower.toml");

/// Gives any level of one tower.
pub type Tower = Generator<TowerGame>;

/// One stretch of the tower, a few screens tall.
pub type Level = crate::Level<Content>;

/// The tower under one set of resolved rules. Use it through [`Tower`].
#[derive(Debug)]
pub struct TowerGame {
    frame: Frame,
    reach: Reach,
    tuning: Tuning,
    hash: RulesHash,
    /// Why the physics is probably not the game's own.
    per_tick: Option<String>,
    /// Only proofs need these, and a game may have thousands of packs.
    flights: OnceLock<Flights>,
}

impl Game for TowerGame {
    const NAME: &'static str = "tower";
    const DEFAULTS: &'static str = "pickups = [{ name = 'cheese' }]\nenemies = [{ name = 'wasp' }]";
    const FROZEN: &'static [&'static str] = &["physics", "world", "player", "margin"];
    type Rules = rules::TowerRules;
    type Content = Content;

    fn prepare(rules: Self::Rules) -> Result<Self> {
        let per_tick = per_tick::problem(&rules, &Setup::before_stepping(&rules)?);
        // Where such physics is refused, its units are the likely cause.
        let noted = |error| per_tick.iter().fold(error, Error::with_note);
        let frame = Frame::new(&rules).map_err(noted)?;
        let reach = Reach::new(&frame).map_err(noted)?;
        let tuning = Tuning::new(rules, &frame, &reach)?;
        let mut setup = Pin::default();
        frame.setup.pin(&mut setup);
        let hash = RulesHash::of(&(setup.finish(), &frame, &tuning));
        Ok(Self { frame, reach, tuning, hash, per_tick, flights: OnceLock::new() })
    }

    fn rules_hash(&self, _: Place) -> RulesHash {
        self.hash
    }

    fn generate(&self, place: Place) -> Content {
        generate::layout(self, place).to_content(self)
    }

    fn verify(&self, place: Place, content: &Content) -> Vec<Fault> {
        if let Some(problem) = &self.per_tick {
            return vec![Fault::new(place, "physics", problem)];
        }
        let join = verify::Join {
            entry: generate::join_x(self, place.seed, place.level),
            exit: generate::join_x(self, place.seed, place.level + 1),
            gap: self.reach.highest_gap,
        };
        let problems = verify::check(&self.frame, self.flights(), &join, content);
        problems.into_iter().map(|(object, reason)| Fault::new(place, object, reason)).collect()
    }

    fn pin(content: &Content, pin: &mut Pin) {
        content.pin(pin);
    }

    /// A tower has no modes or tiers, so one thing can come up.
    fn odds(&self, _: u64) -> Option<Odds<'_>> {
        let outcomes = vec![(Branch { mode: "", tier: "" }, self.hash)];
        Some(Odds { draw: self.hash, outcomes, last: LAST_LEVEL })
    }

    fn vocabulary(&self) -> Vec<(String, &'static str)> {
        let pickups = self.tuning.pickups.iter().map(|kind| format!("pickup `{}`", kind.name));
        let enemies = self.tuning.enemies.iter().map(|kind| format!("enemy `{}`", kind.name));
        pickups.chain(enemies).map(|name| (name, "a name")).collect()
    }
}

impl TowerGame {
    fn flights(&self) -> &Flights {
        self.flights.get_or_init(|| Flights::new(&self.frame))
    }
}

impl Tower {
    /// The physics, world and player, with defaults filled in. No level changes them.
    pub fn setup(&self) -> Setup {
        self.frozen().frame.setup
    }

    /// If the physics looks as if it was typed per tick, a message with the numbers per second. Such
    /// rules give levels, but every one of them fails [`verify`](Self::verify).
    pub fn units_problem(&self) -> Option<&str> {
        self.frozen().per_tick.as_deref()
    }

    /// The chances of a pickup and of an enemy that the rules ask for at a level.
    pub(crate) fn chances(&self, level: u64) -> [f64; 2] {
        let tuning = &self.unchecked(level).0.tuning;
        [tuning.pickup_chance, tuning.enemy_chance].map(|chance| {
            let (low, high) = chance.at(level).into_inner();
            low.midpoint(high) as f64 / tuning::WHOLE as f64
        })
    }

    /// Any level's game will do for what overlays cannot change.
    fn frozen(&self) -> &TowerGame {
        self.unchecked(1).0
    }

    /// The last level's exit needs a floor, so this goes on past the last level.
    fn unchecked(&self, level: u64) -> (&TowerGame, Place) {
        let (game, place) =
            self.game_at(level.clamp(1, LAST_LEVEL)).expect("the level is in range");
        (game, Place { level, ..place })
    }

    fn layout(&self, level: u64) -> Layout {
        let (game, place) = self.unchecked(level);
        generate::layout(game, place)
    }
}
