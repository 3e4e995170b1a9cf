//! A save as JSON.

use serde::{Deserialize, Serialize};

use super::history::History;
use super::state::Save;
use crate::rounds::Progress;
use crate::{Error, ErrorKind, Pin, Result};

const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    format: u32,
    checksum: String,
    current_level: u64,
    /// Text, because a database or JavaScript would round a large number.
    coins: String,
    data: String,
    best_scores: Vec<Scores>,
    history: History,
}

/// The best scores of levels in a row.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Scores {
    first: u64,
    scores: Vec<u32>,
}

/// The one field that every format has.
#[derive(Deserialize)]
struct Header {
    format: u32,
}

impl Save {
    /// The largest save, in bytes.
    pub const MAX_BYTES: usize = 64 << 20;

    /// Reads a save. After an error, tell the player, and leave what is stored as it is.
    pub fn from_json(text: &str) -> Result<Self> {
        refuse_too_large(text)?;
        let text = text.trim_start_matches('\u{feff}');
        let unreadable = |error: serde_json::Error| {
            damaged(&format!(
                "it is unreadable from line {}, column {}",
                error.line(),
                error.column()
            ))
        };
        let Header { format } = serde_json::from_str(text).map_err(unreadable)?;
        if format > FORMAT {
            let message =
                format!("the save is from a newer release (format {format}); update the game");
            return Err(Error::new(ErrorKind::Save, message));
        }
        let stored: Stored = serde_json::from_str(text).map_err(unreadable)?;
        // A fuzzer could never get past the checksum to what lies behind it.
        if stored.checksum != stored.checksum() && !cfg!(fuzzing) {
            return Err(damaged("its checksum does not match"));
        }
        stored.into_save().ok_or_else(|| damaged("its parts do not agree"))
    }

    /// The save as one text. It is an error if that is too large to be read again.
    pub fn to_json(&self) -> Result<String> {
        let scores = Vec::from_iter(self.progress.best_scores());
        let runs = scores.chunk_by(|a, b| a.0 + 1 == b.0).map(|run| Scores {
            first: run[0].0,
            scores: run.iter().map(|&(_, score)| score).collect(),
        });
        let mut stored = Stored {
            format: FORMAT,
            checksum: String::new(),
            current_level: self.progress.current_level(),
            coins: self.progress.coins().to_string(),
            data: self.data.clone(),
            best_scores: runs.collect(),
            history: self.history.clone(),
        };
        stored.checksum = stored.checksum();
        let text = serde_json::to_string(&stored).expect("it holds only text and numbers");
        refuse_too_large(&text).map(|()| text)
    }
}

impl Stored {
    /// It covers the values and not the text, so a store that reformats JSON does no harm.
    fn checksum(&self) -> String {
        let History { cleared, rules, packs } = &self.history;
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

    fn into_save(self) -> Option<Save> {
        let Self { current_level, coins, data, best_scores, mut history, .. } = self;
        history.drop_comments();
        let scores = best_scores.into_iter().flat_map(|run| (run.first..=u64::MAX).zip(run.scores));
        let progress = Progress::from_parts(current_level, coins.parse().ok()?, scores).ok()?;
        let agree = history.is_whole() && history.last_level() + 1 == current_level;
        agree.then_some(Save { progress, history, data, ..Save::default() })
    }
}

fn pin_list(pin: &mut Pin, numbers: &[u32]) {
    numbers
        .iter()
        .fold(pin.integer(numbers.len() as i64), |pin, &number| pin.integer(number.into()));
}

fn refuse_too_large(text: &str) -> Result<()> {
    if text.len() > Save::MAX_BYTES {
        let message = format!("the save is over the limit of {} bytes", Save::MAX_BYTES);
        return Err(Error::new(ErrorKind::Save, message));
    }
    Ok(())
}

fn damaged(sign: &str) -> Error {
    Error::new(ErrorKind::Save, format!("the save is damaged: {sign}; restore it from a backup"))
}
