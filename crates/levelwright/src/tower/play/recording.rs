//! A run's inputs, stored so that anyone can play them back.

use serde::{Deserialize, Serialize};

use super::words;
use crate::tower::game::TowerGame;
use crate::tower::simulation::{HeldInput, Input};
use crate::{Error, ErrorKind, Game, LevelRange, Result, Seed};

/// The first format that can hold a tilt.
const TILT_FORMAT: u32 = 2;

/// The inputs of one continuous run, and the tower that they are for.
///
/// ```
/// # use levelwright::{Rules, tower::*};
/// # let tower = Tower::new(Rules::from_toml(PRESET)?, 0)?;
/// let text = tower.solve("1-20".parse()?)?.to_json();
/// assert!(tower.replay(&Recording::from_json(&text)?)?.cleared);
/// # Ok::<(), levelwright::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recording {
    pub(crate) seed: Seed,
    pub(crate) levels: LevelRange,
    pub(crate) rules: String,
    /// Recordings from the first release have none.
    pub(crate) above: Option<Above>,
    pub(crate) inputs: Vec<HeldInput>,
}

/// The rules from a recording's last level up to the last that differs among those that its run
/// touches. Even a run that just clears its levels ends on the entry of the next.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Above {
    pub levels: LevelRange,
    pub rules: String,
}

#[derive(Serialize, Deserialize)]
struct File {
    format: u32,
    game: String,
    seed: Seed,
    levels: LevelRange,
    rules: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    above: Option<Above>,
    inputs: String,
}

impl Recording {
    /// The newest format that this release reads.
    pub const FORMAT: u32 = 2;
    /// The most levels in a recording.
    pub const MAX_LEVELS: u64 = 100_000;
    /// The most ticks in a recording: 96 days at 60 a second.
    pub const MAX_TICKS: u64 = 500_000_000;
    /// The most changes of input in a recording.
    pub const MAX_CHANGES: usize = 16_000_000;
    /// The longest text that a recording can be.
    pub const MAX_BYTES: usize = 128 << 20;

    /// Reads a recording.
    pub fn from_json(text: &str) -> Result<Self> {
        #[derive(Deserialize)]
        struct Version {
            format: u32,
        }

        if text.len() > Self::MAX_BYTES {
            return Err(refuse(format!(
                "the recording is over the limit of {} bytes",
                Self::MAX_BYTES
            )));
        }
        let text = text.trim_start_matches('\u{feff}');
        let unreadable = |error| refuse(format!("this is not a recording: {error}"));
        let Version { format } = serde_json::from_str(text).map_err(unreadable)?;
        if !(1..=Self::FORMAT).contains(&format) {
            return Err(refuse(format!(
                "the recording has format {format}, and this release reads 1 to {}; update Levelwright",
                Self::FORMAT
            )));
        }
        let File { game, seed, levels, rules, above, inputs, .. } =
            serde_json::from_str(text).map_err(unreadable)?;
        if !game.eq_ignore_ascii_case(TowerGame::NAME) {
            return Err(refuse(format!("the recording's `game` is `{game:.64}`, not `tower`")));
        }
        if above.as_ref().is_some_and(|above| above.levels.first() != levels.last()) {
            return Err(refuse(format!(
                "the recording's `above` must start at level {}",
                levels.last()
            )));
        }
        let words = inputs.split_ascii_whitespace().take(Self::MAX_CHANGES + 1);
        let inputs = words.enumerate().map(|(index, word)| parse_held(format, index, word));
        let inputs = inputs.collect::<Result<Vec<_>>>()?;
        check_size(inputs.len(), total_ticks(&inputs))?;
        Ok(Self { seed, levels, rules, above, inputs })
    }

    /// The recording as JSON. One with no tilt has format 1, so that older releases read it too.
    pub fn to_json(&self) -> String {
        let mut inputs = String::new();
        for held in &self.inputs {
            words::write(held, &mut inputs);
            inputs.push(' ');
        }
        inputs.pop();
        let Self { seed, levels, .. } = *self;
        let file = File {
            format: if self.has_tilt() { TILT_FORMAT } else { 1 },
            game: TowerGame::NAME.into(),
            seed,
            levels,
            rules: self.rules.clone(),
            above: self.above.clone(),
            inputs,
        };
        serde_json::to_string_pretty(&file).expect("a recording is plain data")
    }

    /// The seed of its tower.
    pub fn seed(&self) -> Seed {
        self.seed
    }

    /// The levels that it sets out to climb.
    pub fn levels(&self) -> LevelRange {
        self.levels
    }

    /// How long it is.
    pub fn ticks(&self) -> u64 {
        total_ticks(&self.inputs)
    }

    /// Its inputs, one per tick. A tilt is the one that counted: within its range, and 0 beside a key.
    pub fn inputs(&self) -> impl Iterator<Item = Input> {
        self.inputs.iter().flat_map(HeldInput::each_tick)
    }

    /// Refuses a recording that could be written but not read back. Only the longer words of tilts
    /// can reach the limit on bytes before that on changes.
    pub(super) fn if_it_fits(self) -> Result<Self> {
        if self.has_tilt() && self.to_json().len() > Self::MAX_BYTES {
            return Err(refuse(format!(
                "the recording is over the limit of {} bytes; split the range",
                Self::MAX_BYTES
            )));
        }
        Ok(self)
    }

    fn has_tilt(&self) -> bool {
        self.inputs.iter().any(|held| words::as_played(held.input).tilt != 0)
    }
}

fn parse_held(format: u32, index: usize, word: &str) -> Result<HeldInput> {
    let problem = match words::read(word) {
        Some(held) if held.input.tilt == 0 || format >= TILT_FORMAT => return Ok(held),
        Some(_) => "a tilt needs format 2",
        None if format >= TILT_FORMAT => "one looks like R12, NS1 or, for a tilt of 1 to 100, 35L8",
        None => "one looks like R12 or NS1",
    };
    Err(refuse(format!("input {} of the recording is `{word:.20}`; {problem}", index + 1)))
}

pub(crate) fn total_ticks(inputs: &[HeldInput]) -> u64 {
    inputs.iter().map(|held| u64::from(held.ticks)).sum()
}

pub(crate) fn check_size(changes: usize, ticks: u64) -> Result<()> {
    if changes <= Recording::MAX_CHANGES && ticks <= Recording::MAX_TICKS {
        return Ok(());
    }
    Err(refuse(format!(
        "the recording is over the limit of {} ticks or {} changes of input; split the range",
        Recording::MAX_TICKS,
        Recording::MAX_CHANGES
    )))
}

pub(crate) fn refuse(message: String) -> Error {
    Error::new(ErrorKind::Recording, message)
}
