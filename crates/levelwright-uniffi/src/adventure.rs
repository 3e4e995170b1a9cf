//! The adventure and its levels.

use levelwright::adventure::{self, Round, Unlock};
use levelwright::colour::{Colour, Vision};

use crate::attempt::Attempt;
use crate::error::Result;
use crate::generator::export_generator;
use crate::puzzle::Puzzle;

/// Gives any level of one adventure.
#[derive(uniffi::Object)]
pub struct Adventure(pub(crate) adventure::Adventure);

/// All that a screen needs to draw one level.
#[derive(uniffi::Record)]
pub struct AdventureLevel {
    /// Names this level for good.
    id: String,
    /// The seed, as an unsigned decimal.
    seed: String,
    /// The level number, from 1.
    level: u64,
    /// `mix`, `match`, `odd_one_out`, `gradient`, `which_one`, or a mode of your own.
    mode: String,
    /// The mode's variant, such as `rush`, if one was drawn.
    variant: Option<String>,
    /// `easy`, `medium`, `hard`, or a tier of your own.
    tier: String,
    /// What the first clear pays. A replay pays half.
    coins: u32,
    puzzle: Puzzle,
}

export_generator!(Adventure, AdventureLevel);

#[uniffi::export]
impl Adventure {
    /// Starts any level, for practice: no save pays for it.
    pub fn practise(&self, level: u64, vision: Vision) -> Result<Attempt> {
        Ok(adventure::Attempt::new(self.0.level(level)?, vision)?.into())
    }

    /// The modes, variants and tiers that are open at a level.
    pub fn open_at(&self, level: u64) -> Result<Vec<Unlock>> {
        Ok(self.0.open_at(level)?)
    }

    /// What opens when this level is cleared, for a notice.
    pub fn unlocked_by(&self, level: u64) -> Result<Vec<Unlock>> {
        Ok(self.0.unlocked_by(level)?)
    }
}

/// The colour of a day, written `2027-01-31`. Give the player's local date.
#[uniffi::export]
pub fn daily_colour(date: &str, seed: &str) -> Result<Colour> {
    Ok(adventure::daily_colour(date.parse()?, seed))
}

impl From<adventure::AdventureLevel> for AdventureLevel {
    fn from(level: adventure::AdventureLevel) -> Self {
        let Round { mode, variant, tier, coins, puzzle, .. } = level.content;
        let (id, seed, level) = (level.id.to_string(), level.seed.to_string(), level.level);
        Self { id, seed, level, mode, variant, tier, coins, puzzle: puzzle.into() }
    }
}
