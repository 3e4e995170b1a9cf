//! Level numbers and ranges of them.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{Error, ErrorKind, Result};

/// The highest level number. Levels count from 1.
pub const LAST_LEVEL: u64 = 1_000_000_000_000;

/// One or more levels in a row, written `42`, `1-20` or, open at the top, `501-`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct LevelRange {
    first: u64,
    last: u64,
}

impl LevelRange {
    /// Every level.
    pub const ALL: Self = Self { first: 1, last: LAST_LEVEL };

    /// The levels from `first` to `last`, both included.
    pub fn new(first: u64, last: u64) -> Result<Self> {
        check_level(first)?;
        check_level(last)?;
        if first > last {
            let message = format!("the levels {first}-{last} are reversed; write {last}-{first}");
            return Err(Error::new(ErrorKind::Level, message));
        }
        Ok(Self { first, last })
    }

    /// The lowest level.
    pub const fn first(self) -> u64 {
        self.first
    }

    /// The highest level.
    pub const fn last(self) -> u64 {
        self.last
    }

    /// How many levels there are.
    pub const fn count(self) -> u64 {
        self.last - self.first + 1
    }

    /// The levels that are in both ranges, if there are any.
    pub fn shared_with(self, other: Self) -> Option<Self> {
        let (first, last) = (self.first.max(other.first), self.last.min(other.last));
        (first <= last).then_some(Self { first, last })
    }

    /// The two ranges as one, if `next` starts where this stops.
    pub(crate) fn joined_to(self, next: Self) -> Option<Self> {
        (self.last + 1 == next.first).then_some(Self { first: self.first, last: next.last })
    }

    /// Whether the level is one of these.
    pub const fn contains(self, level: u64) -> bool {
        self.first <= level && level <= self.last
    }
}

impl LevelRange {
    /// The one of some ranges, which are in order, that holds a level.
    pub(crate) fn around(ranges: &[Self], level: u64) -> Option<Self> {
        let next = ranges.partition_point(|levels| levels.last < level);
        ranges.get(next).copied().filter(|levels| levels.contains(level))
    }

    /// What it shares with each of some ranges, which are in order.
    pub(crate) fn parts_in(self, ranges: &[Self]) -> impl Iterator<Item = Self> {
        let first = ranges.partition_point(|range| range.last < self.first);
        ranges[first..].iter().map_while(move |range| range.shared_with(self))
    }

    /// The same levels in order, in as few ranges as can hold them.
    pub(crate) fn union(ranges: impl Iterator<Item = Self>) -> Vec<Self> {
        let (mut ranges, mut joined) = (Vec::from_iter(ranges), Vec::<Self>::new());
        crate::order::sort_by_key(&mut ranges, |levels| levels.first.cast_signed());
        for next in ranges {
            match joined.last_mut().filter(|last| next.first <= last.last + 1) {
                Some(last) => last.last = last.last.max(next.last),
                None => joined.push(next),
            }
        }
        joined
    }

    /// What is left of this range without some ranges, which are in order.
    pub(crate) fn without(self, ranges: &[Self]) -> Vec<Self> {
        let parts = Vec::from_iter(self.parts_in(ranges));
        let firsts = [self.first].into_iter().chain(parts.iter().map(|part| part.last + 1));
        let lasts = parts.iter().map(|part| part.first - 1).chain([self.last]);
        firsts.zip(lasts).filter_map(|(first, last)| Self::new(first, last).ok()).collect()
    }
}

/// Adds levels to the end of a list of ranges, lengthening the last one if it can.
pub(crate) fn push_range(ranges: &mut Vec<LevelRange>, next: LevelRange) {
    match ranges.last_mut().and_then(|last| Some((last.joined_to(next)?, last))) {
        Some((both, last)) => *last = both,
        None => ranges.push(next),
    }
}

pub(crate) fn greatest_common_divisor(first: u64, second: u64) -> u64 {
    if second == 0 { first } else { greatest_common_divisor(second, first % second) }
}

/// It stops at the largest number, which is far beyond the last level.
pub(crate) fn least_common_multiple(first: u64, second: u64) -> u64 {
    (first / greatest_common_divisor(first, second)).saturating_mul(second)
}

pub(crate) fn check_level(level: u64) -> Result<()> {
    if LevelRange::ALL.contains(level) {
        return Ok(());
    }
    let message = format!("there is no level {level}: levels run from 1 to {LAST_LEVEL}");
    Err(Error::new(ErrorKind::Level, message))
}

impl IntoIterator for LevelRange {
    type Item = u64;
    type IntoIter = RangeInclusive<u64>;

    fn into_iter(self) -> RangeInclusive<u64> {
        self.first..=self.last
    }
}

impl FromStr for LevelRange {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let number = |digits: &str| {
            without_separators(digits.trim()).parse::<u64>().map_err(|_| {
                let message = format!("`{text}` is not a range of levels; write 42, 1-20 or 501-");
                Error::new(ErrorKind::Level, message)
            })
        };
        match text.split_once(['-', '–']).unwrap_or((text, text)) {
            (first, last) if last.trim().is_empty() => Self::new(number(first)?, LAST_LEVEL),
            (first, last) => Self::new(number(first)?, number(last)?),
        }
    }
}

/// Commas count only between thousands, so that a list such as `1,2,3` is not read as one number.
fn without_separators(digits: &str) -> String {
    let mut groups = digits.split(',');
    let first = groups.next().unwrap_or_default();
    let is_grouped = (1..=3).contains(&first.len()) && groups.all(|group| group.len() == 3);
    digits.replace(|it| it == '_' || (it == ',' && is_grouped), "")
}

impl fmt::Display for LevelRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.first, self.last) {
            (first, last) if first == last => write!(f, "{first}"),
            (first, LAST_LEVEL) => write!(f, "{first}-"),
            (first, last) => write!(f, "{first}-{last}"),
        }
    }
}

impl Serialize for LevelRange {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for LevelRange {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Visitor;

        impl de::Visitor<'_> for Visitor {
            type Value = LevelRange;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(r#"levels such as 42, "1-20" or "501-""#)
            }

            fn visit_str<E: de::Error>(self, text: &str) -> Result<LevelRange, E> {
                let hint = if text.contains(',') {
                    "; a revision or pack also takes a list, such as [10, 20]"
                } else {
                    ""
                };
                let levels: LevelRange =
                    text.parse().map_err(|error| E::custom(format_args!("{error}{hint}")))?;
                // Shipped games cannot read commas, and one such pack would stop their whole sync.
                match text.contains(',') {
                    true => Err(E::custom(format_args!("leave out the commas: \"{levels}\""))),
                    false => Ok(levels),
                }
            }

            fn visit_f64<E: de::Error>(self, level: f64) -> Result<LevelRange, E> {
                self.visit_str(&level.to_string())
            }

            fn visit_i64<E: de::Error>(self, level: i64) -> Result<LevelRange, E> {
                self.visit_str(&level.to_string())
            }

            fn visit_u64<E: de::Error>(self, level: u64) -> Result<LevelRange, E> {
                self.visit_str(&level.to_string())
            }
        }

        deserializer.deserialize_any(Visitor)
    }
}

#[cfg(feature = "schema")]
impl schemars::JsonSchema for LevelRange {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "LevelRange".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        schemars::json_schema!({
            "description": "Levels, both ends included: 42, \"1-20\" or \"501-\".",
            "type": ["string", "integer"],
        })
    }
}
