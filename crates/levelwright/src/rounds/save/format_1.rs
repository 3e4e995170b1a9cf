//! Reading a save of format 1, which has one track and a balance in place of a ledger.

use std::sync::Arc;

use serde::Deserialize;

use super::history::{History, TrackHistory, merged_seeds};
use super::spans::Span;
use super::state::Save;
use crate::Pin;
use crate::rounds::Progress;
use crate::rules::without_comments;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Stored {
    format: u32,
    checksum: String,
    current_level: u64,
    coins: String,
    data: String,
    best_scores: Vec<Scores>,
    history: StoredHistory,
}

/// The best scores of levels in a row.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Scores {
    first: u64,
    scores: Vec<u32>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredHistory {
    cleared: Vec<Span>,
    rules: Vec<Arc<str>>,
    packs: Vec<Arc<str>>,
}

impl Stored {
    pub fn has_its_checksum(&self) -> bool {
        self.checksum == self.checksum()
    }

    /// Its levels become the campaign, which takes every seed that they were cleared under.
    pub fn into_save(self) -> Option<Save> {
        let Self { current_level, coins, data, best_scores, history, .. } = self;
        let scores = best_scores.into_iter().flat_map(|run| (run.first..=u64::MAX).zip(run.scores));
        let progress = Progress::from_parts(current_level, coins.parse().ok()?, scores).ok()?;

        let StoredHistory { cleared, rules, packs } = history;
        // Saves from the first release hold the designer's comments.
        let [rules, packs] = [rules, packs]
            .map(|texts| texts.iter().map(|text| without_comments(text).into()).collect());
        let mut history = History { rules, packs, ..History::default() };
        if !cleared.is_empty() {
            let seeds = merged_seeds(&Vec::from_iter(cleared.iter().map(|span| span.seed)), &[]);
            history.tracks.get_or_add(Save::CAMPAIGN, || TrackHistory { seeds, cleared });
        }
        Some(Save { data, ..Save::opened_with(progress, history) })
    }

    fn checksum(&self) -> String {
        let StoredHistory { cleared, rules, packs } = &self.history;
        let mut pin = Pin::default();
        pin.integer(self.format.into()).integer(self.current_level.cast_signed());
        pin.text(&self.coins).text(&self.data).integer(self.best_scores.len() as i64);
        for Scores { first, scores } in &self.best_scores {
            pin_list(pin.integer(first.cast_signed()), scores);
        }
        pin.integer(cleared.len() as i64);
        for span in cleared {
            for number in [span.levels.first(), span.levels.last(), span.seed.bits()] {
                pin.integer(number.cast_signed());
            }
            pin_list(pin.integer(span.rules.into()), span.packs.as_flattened());
        }
        for texts in [rules, packs] {
            texts.iter().fold(pin.integer(texts.len() as i64), |pin, text| pin.text(text));
        }
        format!("{:016x}", pin.finish())
    }
}

fn pin_list(pin: &mut Pin, numbers: &[u32]) {
    numbers
        .iter()
        .fold(pin.integer(numbers.len() as i64), |pin, &number| pin.integer(number.into()));
}
