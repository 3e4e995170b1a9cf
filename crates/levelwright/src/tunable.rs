//! Numbers in the rules that can change with the level or be drawn from a range.

use std::fmt;
use std::ops::RangeInclusive;

use serde::de::{self, MapAccess};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Draws, Error, LAST_LEVEL, LevelRange, Result};

/// Tells the rules' reader that a key takes a curve or a range, which overlays replace whole.
pub(crate) const SERDE_NAME: &str = "levelwright::Tunable";

/// A number as the rules write it: a constant, a curve, or a range between two of those.
///
/// ```toml
/// constant = 3
/// curve = { from = 65, to = 88, levels = "1-61" }
/// range = { min = 2, max = { from = 3, to = 6, levels = "1-200" } }
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tunable {
    min: Curve,
    max: Curve,
}

/// Moves in a straight line from one value to another over some levels, and holds outside them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Curve<T = f64> {
    from: T,
    to: T,
    first: u64,
    last: u64,
}

/// A [`Tunable`] in whole numbers. Like a dial, it has a reading at every level: a lowest and a
/// highest value, between which [`draw`](Self::draw) picks.
///
/// It has been checked, and is ready for [`RulesHash::of`](crate::RulesHash::of).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dial {
    min: Curve<i64>,
    max: Curve<i64>,
}

impl Curve {
    /// A value that goes from `from` at the first of `levels` to `to` at the last.
    pub const fn new(from: f64, to: f64, levels: RangeInclusive<u64>) -> Self {
        Self { from, to, first: *levels.start(), last: *levels.end() }
    }

    fn quantised(self, scale: f64) -> Curve<i64> {
        let [from, to] = [self.from, self.to].map(|value| (value * scale).round() as i64);
        // A flat curve must hash like the constant that it is.
        let (first, last) = if from == to { (1, 1) } else { (self.first, self.last) };
        Curve { from, to, first, last }
    }
}

impl From<f64> for Curve {
    fn from(value: f64) -> Self {
        Self::new(value, value, 1..=1)
    }
}

impl Curve<i64> {
    #[inline]
    fn at(&self, level: u64) -> i64 {
        if level >= self.last {
            return self.to;
        }
        if level <= self.first {
            return self.from;
        }
        let rise = i128::from(self.to) - i128::from(self.from);
        let span = i128::from(self.last - self.first);
        let doubled = 2 * rise * i128::from(level - self.first) + span;
        // Dividing 128 bits is several times slower, and only vast curves need it.
        let nearest = match i64::try_from(doubled) {
            Ok(doubled) => doubled.div_euclid(2 * span as i64).into(),
            Err(_) => doubled.div_euclid(2 * span),
        };
        (i128::from(self.from) + nearest) as i64
    }
}

impl Tunable {
    /// A value drawn between two constants or curves.
    pub fn range(min: impl Into<Curve>, max: impl Into<Curve>) -> Self {
        Self { min: min.into(), max: max.into() }
    }

    /// Checks that every value is `allowed`, and counts it in steps of `1 / scale`.
    ///
    /// `key` names the number in errors.
    pub fn dial(self, key: &str, allowed: RangeInclusive<f64>, scale: f64) -> Result<Dial> {
        let values = [self.min.from, self.min.to, self.max.from, self.max.to];
        if let Some(value) = values.into_iter().find(|value| !allowed.contains(value)) {
            let (low, high) = allowed.into_inner();
            return Err(Error::rules(key, format!("is {value}, but must be from {low} to {high}")));
        }
        let dial = Dial { min: self.min.quantised(scale), max: self.max.quantised(scale) };
        if let Some(level) = dial.corners().find(|&level| dial.min.at(level) > dial.max.at(level)) {
            let [min, max] = [dial.min, dial.max].map(|curve| curve.at(level) as f64 / scale);
            let problem = format!("is reversed: at level {level}, min is {min} and max is {max}");
            return Err(Error::rules(key, problem));
        }
        Ok(dial)
    }
}

impl From<Curve> for Tunable {
    fn from(curve: Curve) -> Self {
        Self::range(curve, curve)
    }
}

impl From<f64> for Tunable {
    fn from(value: f64) -> Self {
        Self::range(value, value)
    }
}

impl Dial {
    /// The value at a level. Only a range uses the draw.
    #[inline(always)] // A constant then skips the mixing that made its draw, too.
    pub fn draw(&self, level: u64, draws: Draws) -> i64 {
        let (low, high) = self.at(level).into_inner();
        if low == high { low } else { draws.integer(low..=high) }
    }

    /// The lowest and highest value at a level.
    #[inline]
    pub fn at(&self, level: u64) -> RangeInclusive<i64> {
        let min = self.min.at(level);
        min..=self.max.at(level).max(min)
    }

    /// The lowest value at any level.
    pub fn lowest(&self) -> i64 {
        self.min.from.min(self.min.to)
    }

    /// The highest value at any level.
    pub fn highest(&self) -> i64 {
        self.max.from.max(self.max.to)
    }

    /// For a dial that is never negative, the levels at which it may be above 0.
    pub(crate) fn above_zero(&self) -> Option<LevelRange> {
        let Curve { from, to, first, last } = self.max;
        let first = if from > 0 { 1 } else { first + 1 };
        let last = if to > 0 { LAST_LEVEL } else { last - 1 };
        LevelRange::new(first, last).ok().filter(|_| self.highest() > 0)
    }

    /// The dial as it is from a level up to its next corner: a curve that holds there is a constant.
    pub(crate) fn near(&self, level: u64) -> Self {
        let [min, max] = [self.min, self.max].map(|curve| match curve.at(level) {
            _ if curve.first < level && level < curve.last => curve,
            value => Curve { from: value, to: value, first: 1, last: 1 },
        });
        Self { min, max }
    }

    /// The last level, from this one on, for which [`near`](Self::near) gives the same.
    pub(crate) fn last_alike(&self, level: u64) -> u64 {
        let ends = [self.min, self.max].into_iter().filter(|curve| curve.from != curve.to);
        let ends = ends.flat_map(|curve| [curve.first, curve.last - 1]);
        ends.filter(|&end| end >= level).fold(LAST_LEVEL, u64::min)
    }

    /// The levels where a slope can change. Values move in straight lines between them.
    pub fn corners(&self) -> impl Iterator<Item = u64> + use<> {
        [1, self.min.first, self.min.last, self.max.first, self.max.last].into_iter()
    }
}

/// Level ids hash this form, so its names and values can never change.
impl Serialize for Dial {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct HashedDial {
            min: HashedCurve,
            max: HashedCurve,
        }
        #[derive(Serialize)]
        struct HashedCurve {
            from: i64,
            to: i64,
            first: u64,
            last: u64,
        }
        let hashed = |Curve { from, to, first, last }| HashedCurve { from, to, first, last };
        HashedDial { min: hashed(self.min), max: hashed(self.max) }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Tunable {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_struct(
            SERDE_NAME,
            &["from", "to", "levels", "min", "max"],
            Visitor,
        )
    }
}

impl<'de> Deserialize<'de> for Curve {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let keys = &["from", "to", "levels"];
        deserializer.deserialize_struct(SERDE_NAME, keys, Visitor).map(|tunable| tunable.min)
    }
}

struct Visitor;

const FORMS: &str =
    r#"a number, a curve { from = 1, to = 2, levels = "1-100" } or a range { min = 1, max = 2 }"#;

impl<'de> de::Visitor<'de> for Visitor {
    type Value = Tunable;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(FORMS)
    }

    fn visit_i64<E>(self, value: i64) -> Result<Tunable, E> {
        Ok((value as f64).into())
    }

    fn visit_f64<E>(self, value: f64) -> Result<Tunable, E> {
        Ok(value.into())
    }

    fn visit_map<M: MapAccess<'de>>(self, map: M) -> Result<Tunable, M::Error> {
        #[derive(Deserialize)]
        struct Keys {
            from: Option<f64>,
            to: Option<f64>,
            levels: Option<LevelRange>,
            min: Option<Curve>,
            max: Option<Curve>,
        }

        let keys = Keys::deserialize(de::value::MapAccessDeserializer::new(map))?;
        match (keys.from, keys.to, keys.levels, keys.min, keys.max) {
            (None, None, None, Some(min), Some(max)) => Ok(Tunable { min, max }),
            (Some(from), Some(to), Some(levels), None, None) => {
                if levels.count() == 1 || levels.last() == LAST_LEVEL {
                    return Err(de::Error::custom(format_args!(
                        "a curve needs a first and a later last level, such as \"1-100\", not \"{levels}\""
                    )));
                }
                Ok(Curve::new(from, to, levels.into_iter()).into())
            }
            _ => Err(de::Error::custom(format_args!("write {FORMS}"))),
        }
    }
}

#[cfg(feature = "schema")]
mod schema {
    use std::borrow::Cow;

    use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};

    use super::{Curve, LevelRange, Tunable};

    impl JsonSchema for Curve {
        fn schema_name() -> Cow<'static, str> {
            "Curve".into()
        }

        fn json_schema(generator: &mut SchemaGenerator) -> Schema {
            json_schema!({ "anyOf": [{ "type": "number" }, {
                "type": "object",
                "properties": {
                    "from": { "type": "number" },
                    "to": { "type": "number" },
                    "levels": generator.subschema_for::<LevelRange>(),
                },
                "required": ["from", "to", "levels"],
                "additionalProperties": false,
            }]})
        }
    }

    impl JsonSchema for Tunable {
        fn schema_name() -> Cow<'static, str> {
            "Tunable".into()
        }

        fn json_schema(generator: &mut SchemaGenerator) -> Schema {
            let curve = generator.subschema_for::<Curve>();
            json_schema!({ "anyOf": [curve, {
                "type": "object",
                "properties": { "min": curve, "max": curve },
                "required": ["min", "max"],
                "additionalProperties": false,
            }]})
        }
    }
}
