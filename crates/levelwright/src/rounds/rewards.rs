//! What a level of generator 2 pays beside its coins: stars, and less for guessing.

use serde::{Deserialize, Serialize};

use super::setting::{Setting, THOUSAND};
use crate::{Dial, Difficulty, Error, Pin, Place, Result, Tunable};

const MAX_STARS: usize = 10;

/// How a level's score turns into stars and coins.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Rewards {
    /// The score that a clear needs for each star, the easiest first.
    pub stars: Vec<u32>,
    /// Whether a lower score is the better one, as with moves or seconds.
    pub lower_is_better: bool,
    /// What each star pays, the first time that it is earned on this level.
    pub star_coins: u32,
    /// What each failed try leaves of the coins and stars, from 0 to 1, in thousandths.
    pub retry_share: f64,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(deny_unknown_fields))]
pub(crate) struct RewardRules {
    /// The score that a clear needs for each star, the easiest first.
    pub stars: Option<Vec<Tunable>>,
    /// Whether a lower score is the better one, as with moves or seconds.
    pub lower_is_better: Option<bool>,
    /// What each star pays, the first time that it is earned on a level.
    pub star_coins: Option<Tunable>,
    /// What each failed try leaves of the coins and stars, from 0 to 1.
    pub retry_share: Option<Tunable>,
}

/// One mode's rewards, checked.
pub(crate) struct RewardDials {
    pub stars: Vec<Dial>,
    pub lower_is_better: bool,
    pub star_coins: Dial,
    pub retry_share: Dial,
}

impl Rewards {
    /// The stars that a clear with this score earns at the first try.
    pub fn stars_for(&self, score: u32) -> u32 {
        self.stars.iter().filter(|&&needed| !self.is_better(needed, score)).count() as u32
    }

    /// Whether one score beats another.
    pub fn is_better(&self, score: u32, other: u32) -> bool {
        if self.lower_is_better { score < other } else { score > other }
    }

    pub(super) fn pin(&self, pin: &mut Pin) {
        pin.integer(self.stars.len() as i64);
        self.stars.iter().for_each(|&score| _ = pin.integer(score.into()));
        pin.integer(self.lower_is_better.into()).integer(self.star_coins.into());
        pin.number(self.retry_share);
    }
}

impl RewardDials {
    /// `table` is the key of `rules`.
    pub fn new(table: &str, rules: &RewardRules, difficulty: &Difficulty) -> Result<Self> {
        let setting = |key: &str, value| Setting::new(format!("{table}.{key}"), value, difficulty);
        let (written, key) = (rules.stars.as_deref().unwrap_or_default(), format!("{table}.stars"));
        if written.len() > MAX_STARS {
            let problem = format!("has {} scores, over the limit of {MAX_STARS}", written.len());
            return Err(Error::rules(&key, problem));
        }
        let stars =
            written.iter().map(|it| setting("stars", Some(it)).whole(0.0..=u32::MAX.into()));
        let stars = stars.collect::<Result<Vec<_>>>()?;
        let lower_is_better = rules.lower_is_better.unwrap_or(false);
        for (number, pair) in (2..).zip(stars.windows(2)) {
            let (low, high) =
                if lower_is_better { (&pair[1], &pair[0]) } else { (&pair[0], &pair[1]) };
            let levels =
                crate::tunable::key_levels(&key, &[low, high], &[], crate::LevelRange::ALL)?;
            if let Some(level) =
                levels.into_iter().find(|&it| low.at(it).end() > high.at(it).start())
            {
                let problem = format!(
                    "makes star {number} easier than the one before it at level {level}; list the easiest \
                     first, and set `lower_is_better` if a lower score is the better one"
                );
                return Err(Error::rules(&key, problem));
            }
        }
        Ok(Self {
            stars,
            lower_is_better,
            star_coins: setting("star_coins", rules.star_coins.as_ref())
                .or(0.0)
                .whole(0.0..=1e8)?,
            retry_share: setting("retry_share", rules.retry_share.as_ref())
                .or(1.0)
                .scaled(0.0..=1.0, THOUSAND)?,
        })
    }

    pub fn draw(&self, place: Place) -> Rewards {
        let (level, draws) = (place.level, place.draws().named("rewards"));
        let star = |(index, dial): (u64, &Dial)| dial.draw(level, draws.at(index)) as u32;
        Rewards {
            stars: (0..).zip(&self.stars).map(star).collect(),
            lower_is_better: self.lower_is_better,
            star_coins: self.star_coins.draw(level, draws.named("star_coins")) as u32,
            retry_share: self.retry_share.draw(level, draws.named("retry_share")) as f64 / THOUSAND,
        }
    }
}
