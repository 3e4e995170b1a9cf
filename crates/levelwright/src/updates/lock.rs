//! Locks: a hash of each shipped level's content, in a file that reads well in git.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use serde::Serialize;

use crate::range::push_range;
use crate::{Error, ErrorKind, Game, Generator, LevelRange, Result, Seed};

const FORMAT: u32 = 1;
const PER_LINE: u64 = 10;

/// Pins the content of levels, under any number of seeds. It parses from and displays as its file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lock {
    game: String,
    pins: BTreeMap<(Seed, u64), u32>,
}

/// The pinned levels of one seed that the rules no longer give.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Broken {
    /// The seed.
    pub seed: Seed,
    /// The levels, in order.
    pub levels: Vec<LevelRange>,
}

impl Lock {
    /// The most levels in one lock.
    pub const MAX_LEVELS: u64 = 1_000_000;
    /// The largest lock file, in bytes.
    pub const MAX_BYTES: usize = 64 << 20;

    /// Pins levels as the generator gives them now.
    pub fn of<G: Game>(
        generator: &Generator<G>,
        levels: impl IntoIterator<Item = u64>,
    ) -> Result<Self> {
        let mut lock = Self { game: G::NAME.into(), pins: BTreeMap::new() };
        for level in levels {
            lock.insert(generator.seed(), level, (generator.content_hash(level)? >> 32) as u32)?;
        }
        Ok(lock)
    }

    /// The pinned levels that the generator's rules no longer give, under the lock's own seeds.
    pub fn check<G: Game>(&self, generator: &Generator<G>) -> Result<Vec<Broken>> {
        let mut now = Self::of(generator, [])?;
        self.same_game(&now)?;
        for (seed, levels) in self.ranges() {
            now.extend(Self::of(&generator.with_seed(seed), levels)?)?;
        }
        self.compare(&now)
    }

    /// The levels that both locks pin, but to different content.
    pub fn compare(&self, other: &Self) -> Result<Vec<Broken>> {
        self.same_game(other)?;
        let mut broken = BTreeMap::new();
        for (&(seed, level), pin) in &other.pins {
            if self.pins.get(&(seed, level)).is_some_and(|own| own != pin) {
                push_range(broken.entry(seed).or_default(), LevelRange::new(level, level)?);
            }
        }
        Ok(broken.into_iter().map(|(seed, levels)| Broken { seed, levels }).collect())
    }

    /// Adds another lock's pins. Where both pin a level, the other's wins.
    pub fn extend(&mut self, other: Self) -> Result<()> {
        self.same_game(&other)?;
        (other.pins.into_iter())
            .try_for_each(|((seed, level), pin)| self.insert(seed, level, pin).map(drop))
    }

    /// Each run of pinned levels, in order of seed and level.
    pub fn ranges(&self) -> Vec<(Seed, LevelRange)> {
        let places = Vec::from_iter(self.pins.keys().copied());
        let runs = places.chunk_by(|a, b| (a.0, a.1 + 1) == *b);
        runs.filter_map(|run| Some((run[0].0, LevelRange::new(run[0].1, run.last()?.1).ok()?)))
            .collect()
    }

    fn same_game(&self, other: &Self) -> Result<()> {
        if self.game == other.game {
            return Ok(());
        }
        Err(wrong(format!(
            "the lock is for `{}`, but the rules are for `{}`",
            self.game, other.game
        )))
    }

    fn insert(&mut self, seed: Seed, level: u64, pin: u32) -> Result<Option<u32>> {
        let old = self.pins.insert((seed, level), pin);
        if self.pins.len() as u64 > Self::MAX_LEVELS {
            return Err(wrong(format!("a lock holds at most {} levels", Self::MAX_LEVELS)));
        }
        Ok(old)
    }

    fn read_line(&mut self, line: &str, seed: &mut Option<Seed>) -> Result<()> {
        let unreadable = || wrong("expected `seed N`, or levels and their hashes");
        let (head, rest) = line.split_once(char::is_whitespace).ok_or_else(unreadable)?;
        if head.eq_ignore_ascii_case("seed") {
            *seed = Some(rest.trim().parse::<u64>().map_err(|_| unreadable())?.into());
            return Ok(());
        }
        let levels: LevelRange = head.parse().map_err(|_| unreadable())?;
        let seed = seed.ok_or_else(|| wrong("expected `seed N` before any levels"))?;
        if rest.split_whitespace().count() as u64 != levels.count() {
            return Err(wrong(format!("expected one hash for each of the levels {levels}")));
        }
        for (level, hash) in levels.into_iter().zip(rest.split_whitespace()) {
            let pin = u32::from_str_radix(hash, 16).ok().filter(|_| hash.len() == 8);
            let pin = pin.ok_or_else(|| wrong("expected hashes of 8 hexadecimal digits"))?;
            if self.insert(seed, level, pin)?.is_some_and(|old| old != pin) {
                return Err(wrong(format!("level {level} is pinned twice, differently")));
            }
        }
        Ok(())
    }
}

impl fmt::Display for Lock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "# Shipped levels, one hash each. `levelwright check` fails if any changes.")?;
        writeln!(f, "format {FORMAT}\ngame {}", self.game)?;
        let pins = Vec::from_iter(self.pins.iter().map(|(&(seed, level), pin)| (seed, level, pin)));
        for of_seed in pins.chunk_by(|a, b| a.0 == b.0) {
            writeln!(f, "\nseed {}", of_seed[0].0)?;
            // Lines break at fixed level numbers, so that pinning more levels moves no others.
            for line in of_seed.chunk_by(|a, b| a.1 + 1 == b.1 && a.1 % PER_LINE != 0) {
                write!(f, "{:<9}", format!("{}-{}", line[0].1, line[line.len() - 1].1))?;
                line.iter().try_for_each(|(.., pin)| write!(f, " {pin:08x}"))?;
                writeln!(f)?;
            }
        }
        Ok(())
    }
}

impl FromStr for Lock {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let lines = text.trim_start_matches('\u{feff}').lines();
        let lines = lines.map(|line| line.split('#').next().unwrap_or_default().trim());
        let mut lines = (1_usize..).zip(lines).filter(|(_, line)| !line.is_empty());
        let mut header = |key: &str| {
            let value = lines.next().and_then(|(_, line)| {
                Some(line.to_lowercase().strip_prefix(key)?.trim().to_owned())
            });
            value.ok_or_else(|| wrong(format!("this is not a lock file: it has no `{key}` line")))
        };
        let format = header("format")?;
        if format != FORMAT.to_string() {
            return Err(wrong(format!(
                "the lock has format {format:.20}, and this release reads {FORMAT}; update Levelwright"
            )));
        }
        let (mut lock, mut seed) = (Self { game: header("game")?, pins: BTreeMap::new() }, None);
        for (number, line) in lines {
            lock.read_line(line, &mut seed).map_err(|error| {
                wrong(format!("line {number}: {error}; restore the lock from version control"))
            })?;
        }
        if lock.pins.is_empty() {
            return Err(wrong("the lock pins no levels; restore it from version control"));
        }
        Ok(lock)
    }
}

fn wrong(message: impl Into<String>) -> Error {
    Error::new(ErrorKind::Lock, message)
}
