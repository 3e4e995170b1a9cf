//! A run's inputs, stored so that anyone can play them back.

use std::fmt::Write;

use serde::{Deserialize, Serialize};

use super::pilot::Held;
use super::{Input, State, Steer, Tower};
use crate::{Error, ErrorKind, LevelRange, Pin, Result, Seed};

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
    seed: Seed,
    levels: LevelRange,
    rules: String,
    inputs: Vec<Held>,
}

/// How a recording ends.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[non_exhaustive]
pub struct Replay {
    /// Whether the player landed above the recording's last level.
    pub cleared: bool,
    /// The run after its last input. Its score includes any pickup on the entry where it ends, which
    /// belongs to the level above the recording's.
    pub state: State,
}

#[derive(Serialize, Deserialize)]
struct File {
    format: u32,
    game: String,
    seed: Seed,
    levels: LevelRange,
    rules: String,
    inputs: String,
}

impl Tower {
    /// Writes the proof: one run from the first level's entry to the last one's exit.
    pub fn solve(&self, levels: LevelRange) -> Result<Recording> {
        let mut recording = self.record(levels, [])?;
        let (mut proof, mut ticks) = (self.proof(levels.first())?, 0);
        for _ in levels {
            let before = recording.inputs.len();
            proof.solve_level(&mut recording.inputs);
            ticks += total_ticks(&recording.inputs[before..]);
            check_size(recording.inputs.len(), ticks)?;
        }
        Ok(recording)
    }

    /// Stores a player's own inputs, one per tick, for a run that starts at the first of `levels`.
    pub fn record(
        &self,
        levels: LevelRange,
        inputs: impl IntoIterator<Item = Input>,
    ) -> Result<Recording> {
        let (rules, mut held) = (self.rules_over(levels)?, Vec::<Held>::new());
        for (tick, input) in (1..).zip(inputs) {
            match held.last_mut() {
                Some(last) if last.input == input => last.ticks += 1,
                _ => held.push(Held { input, ticks: 1 }),
            }
            check_size(held.len(), tick)?;
        }
        Ok(Recording { seed: self.seed(), levels, rules, inputs: held })
    }

    /// Plays a recording through the simulation, under the recording's own seed.
    pub fn replay(&self, recording: &Recording) -> Result<Replay> {
        let (tower, levels) = (self.with_seed(recording.seed), recording.levels);
        if tower.rules_over(levels)? != recording.rules {
            return Err(refuse(format!(
                "the recording was made under other rules for levels {levels}; give the rules \
                 and packs that it was made with, or solve again"
            )));
        }
        let mut climb = tower.climb(levels.first())?;
        for held in &recording.inputs {
            if (0..held.ticks).any(|_| climb.step(held.input).ended.is_some()) {
                break;
            }
        }
        let state = climb.state();
        Ok(Replay { cleared: state.level > levels.last(), state })
    }

    /// One hash for the rules in force over some levels.
    fn rules_over(&self, levels: LevelRange) -> Result<String> {
        if levels.count() > Recording::MAX_LEVELS {
            return Err(refuse(format!(
                "a recording holds at most {} levels, not {}; split the range",
                Recording::MAX_LEVELS,
                levels.count()
            )));
        }
        let (mut pin, mut previous) = (Pin::default(), None);
        for level in levels {
            let hash = self.game_at(level)?.0.hash;
            if previous.replace(hash) != Some(hash) {
                pin.integer(level.cast_signed()).text(&hash.to_string());
            }
        }
        Ok(format!("{:016x}", pin.finish()))
    }
}

impl Recording {
    /// The newest format that this release reads.
    pub const FORMAT: u32 = 1;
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
        if format != Self::FORMAT {
            return Err(refuse(format!(
                "the recording has format {format}, and this release reads {}; update Levelwright",
                Self::FORMAT
            )));
        }
        let File { seed, levels, rules, inputs, .. } =
            serde_json::from_str(text).map_err(unreadable)?;
        let words = inputs.split_ascii_whitespace().take(Self::MAX_CHANGES + 1);
        let inputs = words.enumerate().map(parse_held).collect::<Result<Vec<_>>>()?;
        check_size(inputs.len(), total_ticks(&inputs))?;
        Ok(Self { seed, levels, rules, inputs })
    }

    /// The recording as JSON.
    pub fn to_json(&self) -> String {
        let mut inputs = String::new();
        for Held { input, ticks } in &self.inputs {
            let steer = ["L", "N", "R"][(input.steer as i8 + 1) as usize];
            let (jump, swap) =
                (if input.jump { "J" } else { "" }, if input.swap { "S" } else { "" });
            _ = write!(inputs, "{steer}{jump}{swap}{ticks} ");
        }
        inputs.pop();
        let Self { seed, levels, .. } = *self;
        let file = File {
            format: Self::FORMAT,
            game: "tower".into(),
            seed,
            levels,
            rules: self.rules.clone(),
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

    /// Its inputs, one per tick.
    pub fn inputs(&self) -> impl Iterator<Item = Input> {
        self.inputs.iter().flat_map(Held::each_tick)
    }
}

fn parse_held((index, word): (usize, &str)) -> Result<Held> {
    let parse = || {
        let (keys, ticks) = word.split_at(word.find(|letter: char| letter.is_ascii_digit())?);
        let mut input = Input::default();
        for key in keys.bytes() {
            match key.to_ascii_uppercase() {
                b'L' => input.steer = Steer::Left,
                b'R' => input.steer = Steer::Right,
                b'N' => input.steer = Steer::None,
                b'J' => input.jump = true,
                b'S' => input.swap = true,
                _ => return None,
            }
        }
        Some(Held { input, ticks: ticks.parse().ok()? })
    };
    parse().ok_or_else(|| {
        refuse(format!(
            "input {} of the recording is `{word:.20}`; one looks like R12 or NS1",
            index + 1
        ))
    })
}

fn total_ticks(inputs: &[Held]) -> u64 {
    inputs.iter().map(|held| u64::from(held.ticks)).sum()
}

fn check_size(changes: usize, ticks: u64) -> Result<()> {
    if changes <= Recording::MAX_CHANGES && ticks <= Recording::MAX_TICKS {
        return Ok(());
    }
    Err(refuse(format!(
        "the recording is over the limit of {} ticks or {} changes of input; split the range",
        Recording::MAX_TICKS,
        Recording::MAX_CHANGES
    )))
}

fn refuse(message: String) -> Error {
    Error::new(ErrorKind::Recording, message)
}
