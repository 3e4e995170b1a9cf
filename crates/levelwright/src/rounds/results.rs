//! What a player has done at each level, and what another attempt adds to that.

use serde::{Deserialize, Serialize};

use super::attempt::{Attempt, Outcome, refuse};
use super::by_level::ByLevel;
use super::payment::{Payment, Reward, StarReward, earned};
use super::puzzle_set::Play;
use super::rewards::Rewards;
use super::runs::Runs;
use crate::{LevelRange, Result};

/// Each part only ever improves, which is what lets two devices' results merge in any order.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Results {
    pub cleared: Runs,
    /// The best scores of levels in which higher is better.
    high_scores: ByLevel,
    /// Those of levels in which lower is better.
    low_scores: ByLevel,
    stars: ByLevel,
    /// The tries that failed before a level was cleared, where the rules make them cost something.
    failures: ByLevel,
}

impl Results {
    pub const fn new() -> Self {
        Self {
            cleared: Runs::new(),
            high_scores: ByLevel::new(),
            low_scores: ByLevel::new(),
            stars: ByLevel::new(),
            failures: ByLevel::new(),
        }
    }

    pub fn is_cleared(&self, level: u64) -> bool {
        self.cleared.around(level).is_some()
    }

    /// How many levels are cleared from the first on, without a gap.
    pub fn unbroken_clears(&self) -> u64 {
        self.cleared.around(1).map_or(0, LevelRange::last)
    }

    /// A score that came from a game's own progress is kept as a high one, so a level in which lower
    /// is better can have both kinds.
    pub fn best_score(&self, level: u64) -> Option<u32> {
        let scores = [&self.low_scores, &self.high_scores].map(|scores| scores.get(level));
        scores.into_iter().flatten().min().map(|score| score as u32)
    }

    pub fn best_scores(&self) -> impl Iterator<Item = (u64, u32)> {
        let mut all = self.high_scores.clone();
        all.merge(&self.low_scores, u64::min);
        Vec::from_iter(all.iter().map(|(level, score)| (level, score as u32))).into_iter()
    }

    pub fn stars(&self, level: u64) -> u32 {
        self.stars.get(level).unwrap_or(0) as u32
    }

    pub fn total_stars(&self) -> u64 {
        self.stars.iter().map(|(_, stars)| stars).sum()
    }

    pub fn failures(&self, level: u64) -> u32 {
        self.failures.get(level).unwrap_or(0) as u32
    }

    /// `rewards` are the level's, which say whether lower is better.
    pub fn add_score(&mut self, level: u64, score: u32, rewards: Option<&Rewards>) {
        if rewards.is_some_and(|rewards| rewards.lower_is_better) {
            self.low_scores.improve(level, score.into(), u64::min);
        } else {
            self.high_scores.improve(level, score.into(), u64::max);
        }
    }

    /// Records an attempt that has ended, once. An error changes nothing.
    pub fn settle<P: Play>(&mut self, attempt: &mut Attempt<P>) -> Result<Payment> {
        let Outcome { passed, score, .. } = unsettled_outcome(attempt)?;
        let (round, level) = (attempt.level(), attempt.level().level);
        let (rewards, only) = (round.rewards.as_ref(), LevelRange::new(level, level)?);
        let share = rewards.map_or(1.0, |rewards| rewards.retry_share);
        let failures = self.failures(level).max(attempt.earlier_failures);
        let is_first_clear = !self.is_cleared(level);

        // The count stays with a cleared level, so replaying the known answer wins nothing back.
        let all_failures = failures.saturating_add((!passed).into());
        if is_first_clear && share < 1.0 && all_failures > 0 {
            self.failures.improve(level, all_failures.into(), u64::max);
        }
        if !passed {
            attempt.settled = Some(StarReward::default());
            return Ok(Payment::default());
        }

        self.cleared.add(only);
        let best_before = self.best_score(level);
        self.add_score(level, score, rewards);
        let new_best = self.best_score(level) != best_before;
        let [coins, stars] = earned(round, score, failures);
        let new_stars = stars.saturating_sub(self.stars(level));
        if new_stars > 0 {
            self.stars.improve(level, stars.into(), u64::max);
        }
        let star_coins = rewards.map_or(0, |it| it.star_coins).saturating_mul(new_stars);

        let coins = if is_first_clear { coins } else { coins / 2 }.saturating_add(star_coins);
        attempt.settled = Some(StarReward { stars, new_stars, bonus_coins: star_coins });
        let reward = Reward { coins, advanced: is_first_clear, new_best };
        Ok(Payment { reward, is_first_clear, star_coins })
    }

    pub fn merge(&mut self, other: &Self) {
        // Failures count up to the first clear, so a device that has one knows best, and of two the one with fewer.
        let mut failures = ByLevel::new();
        for (level, _) in self.failures.iter().chain(other.failures.iter()) {
            let both = [&*self, other];
            let at_a_clear =
                both.iter().filter(|it| it.is_cleared(level)).map(|it| it.failures(level)).min();
            let count = at_a_clear.unwrap_or(self.failures(level).max(other.failures(level)));
            if count > 0 {
                failures.improve(level, count.into(), u64::max);
            }
        }
        self.failures = failures;
        other.cleared.iter().for_each(|levels| self.cleared.add(levels));
        self.high_scores.merge(&other.high_scores, u64::max);
        self.low_scores.merge(&other.low_scores, u64::min);
        self.stars.merge(&other.stars, u64::max);
    }

    /// Whether stored results are ones that playing could give, with no clear after `last`.
    pub fn is_whole(&self, last: u64) -> bool {
        let fits = |number| u32::try_from(number).is_ok();
        let of_clears = [&self.high_scores, &self.low_scores, &self.stars];
        let mut of_clears = of_clears.into_iter().flat_map(ByLevel::iter);
        of_clears.all(|(level, number)| self.is_cleared(level) && fits(number))
            && self.failures.iter().all(|(level, count)| level <= last + 1 && fits(count))
            && self.cleared.iter().all(|run| run.last() <= last)
    }
}

fn unsettled_outcome<P: Play>(attempt: &Attempt<P>) -> Result<Outcome> {
    match attempt.outcome() {
        Some(_) if attempt.settled.is_some() => {
            refuse("this attempt is settled already; retry it".into())
        }
        Some(outcome) => Ok(outcome),
        None => refuse("this attempt has not ended, so it cannot be settled".into()),
    }
}
