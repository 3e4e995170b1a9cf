//! The five colour puzzles: their keys in the rules, their checks, and how each is dealt.

mod gradient;
mod ladder;
mod matching;
mod mix;
mod odd_one_out;
mod palette;
mod settings;
mod start;
mod which_one;

use serde::Serialize;

pub(super) use gradient::GradientRules;
pub(super) use matching::MatchRules;
pub(super) use mix::MixRules;
pub(super) use odd_one_out::OddOneOutRules;
pub(super) use palette::Tone;
use settings::TierTables;
pub(super) use settings::{Fairness, Shared, TIERS};
pub(super) use which_one::WhichOneRules;

use super::Puzzle;
use super::parameters::{self, Parameters};
use super::rules::{AdventureRules, TierRules};
use super::setting::THOUSAND;
use crate::{Dial, Draws, Place, Result};

/// A mode whose puzzles the library makes and judges.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum BuiltIn {
    Mix,
    Match,
    OddOneOut,
    Gradient,
    WhichOne,
}

/// All that shapes the puzzles of one mode, variant and tier. It is hashed into ids as it stands.
#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Recipe {
    Mix(Box<mix::Recipe>),
    Match(Box<matching::Recipe>),
    OddOneOut(Box<odd_one_out::Recipe>),
    Gradient(Box<gradient::Recipe>),
    WhichOne(Box<which_one::Recipe>),
    Own(Parameters),
}

/// The result of a bounded search, or of its fallback.
pub(super) struct Found<T> {
    pub value: T,
    pub fell_back: bool,
}

impl BuiltIn {
    const ALL: [Self; 5] =
        [Self::Mix, Self::Match, Self::OddOneOut, Self::Gradient, Self::WhichOne];

    /// Also knows `Odd One Out` and `odd-one-out`, lest they become empty modes of the user's own.
    pub fn named(name: &str) -> Option<Self> {
        let plain = name.trim().to_lowercase().replace([' ', '-'], "_");
        Self::ALL.into_iter().find(|mode| mode.name() == plain)
    }

    /// One slip away from a long name. Words that near to the short ones, such as `math`, are real.
    pub fn nearly_named(name: &str) -> Option<Self> {
        let letters = |name: &str| name.to_lowercase().replace([' ', '-', '_'], "");
        let is_near =
            |mode: &Self| strsim::osa_distance(&letters(name), &letters(mode.name())) <= 1;
        [Self::OddOneOut, Self::Gradient, Self::WhichOne].into_iter().find(is_near)
    }

    pub fn name(self) -> &'static str {
        ["mix", "match", "odd_one_out", "gradient", "which_one"][self as usize]
    }

    pub fn unlock(self) -> u64 {
        [0, 5, 15, 20, 25][self as usize]
    }

    pub fn recipe(
        self,
        rules: &AdventureRules,
        shared: &Shared,
        tier: &TierRules,
        rush: bool,
    ) -> Result<Recipe> {
        let name = self.name();
        Ok(match self {
            Self::Mix => Recipe::Mix(
                mix::Recipe::new(&TierTables::new(name, &rules.mix, tier), shared)?.into(),
            ),
            Self::Match => {
                let tables = TierTables::new(name, &rules.matching, tier);
                Recipe::Match(matching::Recipe::new(&tables, shared, rush)?.into())
            }
            Self::OddOneOut => {
                let tables = TierTables::new(name, &rules.odd_one_out, tier);
                Recipe::OddOneOut(odd_one_out::Recipe::new(&tables, shared)?.into())
            }
            Self::Gradient => {
                let tables = TierTables::new(name, &rules.gradient, tier);
                Recipe::Gradient(gradient::Recipe::new(&tables, shared)?.into())
            }
            Self::WhichOne => {
                let tables = TierTables::new(name, &rules.which_one, tier);
                Recipe::WhichOne(which_one::Recipe::new(&tables, shared)?.into())
            }
        })
    }
}

impl Recipe {
    pub fn deal(&self, place: Place) -> Found<Puzzle> {
        let dealer = Dealer { level: place.level, draws: place.draws().named("puzzle") };
        match self {
            Self::Mix(recipe) => recipe.deal(dealer).map(Puzzle::Mix),
            Self::Match(recipe) => recipe.deal(dealer).map(Puzzle::Match),
            Self::OddOneOut(recipe) => recipe.deal(dealer).map(Puzzle::OddOneOut),
            Self::Gradient(recipe) => recipe.deal(dealer).map(Puzzle::Gradient),
            Self::WhichOne(recipe) => recipe.deal(dealer).map(Puzzle::WhichOne),
            Self::Own(own) => {
                Found { value: Puzzle::Own(parameters::resolve(own, place)), fell_back: false }
            }
        }
    }
}

impl<T> Found<T> {
    fn or_else(searched: Option<T>, fallback: impl FnOnce() -> T) -> Self {
        Self { fell_back: searched.is_none(), value: searched.unwrap_or_else(fallback) }
    }

    fn map<U>(self, change: impl FnOnce(T) -> U) -> Found<U> {
        Found { value: change(self.value), fell_back: self.fell_back }
    }
}

/// Reads dials at one level, each with a draw of its own.
#[derive(Clone, Copy)]
struct Dealer {
    level: u64,
    draws: Draws,
}

impl Dealer {
    fn whole(self, name: &str, dial: &Dial) -> u32 {
        dial.draw(self.level, self.draws.named(name)) as u32
    }

    fn fraction(self, name: &str, dial: &Dial) -> f64 {
        dial.draw(self.level, self.draws.named(name)) as f64 / THOUSAND
    }
}
