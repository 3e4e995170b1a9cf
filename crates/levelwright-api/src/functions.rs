//! The calls that need no generator.

use levelwright::{LevelId, LevelRange, Result, Rules, adventure};

use crate::wire::{Bits, Colour, IdParts, LevelEnds, Levels, Seed, Vision};

/// Built-in rules, as commented TOML: `mouse`, `bouncer`, `climber`, `colours`, `tower` or `adventure`.
pub fn preset(game: &str) -> Result<String> {
    levelwright::preset(game).map(Into::into)
}

/// The game that the text of a rules file is for: `tower` or `adventure`.
pub fn game_of(rules: &str) -> Result<String> {
    let rules = Rules::from_toml(rules)?;
    levelwright::built_in_game(rules.game()).map(Into::into)
}

/// What a level's id says. A typo in it is an error.
pub fn parse_id(id: &str) -> Result<IdParts> {
    let LevelId { game, generator, seed, level, .. } = id.parse()?;
    Ok(IdParts { game: game.into(), generator, seed, level })
}

/// The ends of a range of levels: `42`, `1-20` or `501-`.
pub fn parse_levels(levels: &Levels) -> Result<LevelEnds> {
    let levels: LevelRange = levels.parse()?;
    Ok(LevelEnds { first: levels.first(), last: levels.last() })
}

/// The 64 bits that a seed stands for.
pub fn seed_bits(seed: Seed) -> Bits {
    seed.bits()
}

/// The colour of a day under generator 1. Write it `2027-01-31`, and give the player's local date.
#[cfg_attr(api, default(seed = "0"))]
pub fn daily_colour(date: &str, seed: Seed) -> Result<Colour> {
    Ok(adventure::daily_colour(date.parse()?, seed))
}

/// The same under generator 1 or 2. Under 2 it is clearly apart from the 32 days' before it.
pub fn daily_colour_under(date: &str, seed: Seed, generator: u32) -> Result<Colour> {
    adventure::daily_colour_under(date.parse()?, seed, generator)
}

/// The number of the level that is a day's round, for playing it without a save.
pub fn level_of_day(date: &str) -> Result<u64> {
    date.parse().map(adventure::Date::level)
}

/// A preview, for normal vision, of how a colour looks with this vision.
pub fn seen_with(colour: Colour, vision: Vision) -> Colour {
    colour.seen_with(vision)
}

/// The CIEDE2000 difference as someone with this vision sees it. About 1 is just noticeable.
#[cfg_attr(api, default(vision = Normal))]
pub fn colour_difference(first: Colour, second: Colour, vision: Vision) -> f64 {
    first.difference(second, vision)
}
