//! Starting a save from progress that has a balance and no ledger.

use super::history::History;
use super::purse::Purse;
use super::state::Save;
use super::tracks::Tracks;
use crate::Generator;
use crate::rounds::payment::Payment;
use crate::rounds::puzzle_set::Play;
use crate::rounds::{Progress, Reward, RoundsGame};

impl Save {
    /// Starts from progress that your game already has. Its levels count as cleared under `current`.
    pub fn from_progress<P: Play>(
        mut progress: Progress,
        current: &Generator<RoundsGame<P>>,
    ) -> Self {
        let mut history = History::default();
        for levels in progress.track.results.cleared.iter() {
            history.remember(Self::CAMPAIGN, levels, current);
            history.add_seed(Self::CAMPAIGN, current.seed());
        }
        // A merge has to know which way each score is better, and what its stars have paid. Only the
        // levels can tell, and generator 1's have no rewards.
        let mut star_payments = Vec::new();
        let scores = progress.best_scores().filter(|_| current.rules().generator() > 1);
        for (level, score) in Vec::from_iter(scores) {
            let Some(rewards) = current.level(level).ok().and_then(|it| it.content.rewards) else {
                continue;
            };
            progress.track.results.add_score(level, score, Some(&rewards));
            let paid = rewards.star_coins.saturating_mul(progress.track.stars(level));
            let coins = progress.coins.min(paid.into()) as u32;
            progress.coins -= u64::from(coins);
            let reward = Reward { coins, ..Reward::default() };
            star_payments
                .push((level, Payment { reward, is_first_clear: false, star_coins: coins }));
        }
        let mut save = Self::opened_with(progress, history);
        for (level, payment) in star_payments {
            save.change_purse(|purse| purse.earn(Self::CAMPAIGN, level, payment));
        }
        save
    }

    pub(super) fn opened_with(campaign: Progress, history: History) -> Self {
        let last_level = campaign.track.results.unbroken_clears();
        let purse = Purse::opened_with(campaign.coins, last_level);
        Self { tracks: Tracks::new(campaign), purse, history, ..Self::default() }
    }
}
