//! The forms in which the rules can write a number.

use std::fmt;

use serde::de::{self, MapAccess};
use serde::{Deserialize, Deserializer};

use super::curve::{Curve, Tunable, Written};
use super::difficulty::Difficulty;
use super::line::{Ease, Line};
use crate::{LAST_LEVEL, LevelRange};

/// Tells the rules' reader that a key takes a curve or a range, which overlays replace whole.
pub(crate) const SERDE_NAME: &str = "levelwright::Tunable";

const MAX_POINTS: usize = 10_000;
const MAX_LINES: usize = 4;
/// The last two make a range.
const KEYS: &[&str] =
    &["from", "to", "levels", "points", "ease", "repeat", "plus", "easy", "hard", "min", "max"];
const FORMS: &str = "a number, a curve { from = 1, to = 2, levels = \"1-100\" } or \
    { points = [[1, 5], [100, 9]] }, { easy = 1, hard = 2 }, or a range { min = 1, max = 2 }";

#[derive(Default, PartialEq, Deserialize)]
struct Keys {
    from: Option<f64>,
    to: Option<f64>,
    levels: Option<LevelRange>,
    points: Option<Vec<Point>>,
    ease: Option<Ease>,
    repeat: Option<bool>,
    plus: Option<Curve>,
    easy: Option<Tunable>,
    hard: Option<Tunable>,
    min: Option<Curve>,
    max: Option<Curve>,
}

impl Keys {
    fn tunable(mut self) -> Result<Tunable, String> {
        let (easy, hard, min, max) =
            (self.easy.take(), self.hard.take(), self.min.take(), self.max.take());
        match (easy, hard, min, max, self == Self::default()) {
            (None, None, None, None, _) => self.curve().map(Tunable::from),
            (None, None, Some(min), Some(max), true) => Ok(Tunable { min, max }),
            (Some(easy), Some(hard), None, None, true) => {
                Ok(Tunable::range(ends(&easy.min, &hard.min)?, ends(&easy.max, &hard.max)?))
            }
            (None, None, min, max, _) => {
                Err(unpaired(["min", "max"], [min.is_some(), max.is_some()]))
            }
            (easy, hard, ..) => Err(unpaired(["easy", "hard"], [easy.is_some(), hard.is_some()])),
        }
    }

    fn curve(self) -> Result<Curve, String> {
        let points = match (self.from, self.to, self.levels, self.points) {
            (Some(from), Some(to), Some(levels), None) => {
                if levels.count() == 1 || levels.last() == LAST_LEVEL {
                    return Err(format!(
                        "a curve needs a first and a later last level, such as \"1-100\", not \"{levels}\""
                    ));
                }
                vec![(levels.first(), from), (levels.last(), to)]
            }
            (None, None, None, Some(points)) => checked_points(&points)?,
            (None, None, None, None) if self.plus.is_some() => {
                return Err(
                    "`plus` needs a curve to add to; a revision or pack replaces a curve whole"
                        .into(),
                );
            }
            (None, None, None, None) => return Err(format!("write {FORMS}")),
            (.., Some(_)) => {
                return Err("it has `points`, so leave out `from`, `to` and `levels`".into());
            }
            _ => {
                return Err(r#"a curve needs all of { from = 1, to = 2, levels = "1-100" }"#.into());
            }
        };
        let (ease, repeats) = (self.ease.unwrap_or_default(), self.repeat.unwrap_or(false));
        let mut lines = vec![Line { points, ease, repeats }];
        if let Some(plus) = self.plus {
            lines.extend_from_slice(
                &plus.lines().ok_or("`plus` takes a curve, not `easy` and `hard`")?,
            );
        }
        match lines.len() {
            ..=MAX_LINES => Ok(Curve(Written::Lines(lines.into()))),
            _ => Err(format!("`plus` adds up over the limit of {MAX_LINES} curves")),
        }
    }
}

fn unpaired([first, second]: [&str; 2], given: [bool; 2]) -> String {
    let form = format!("write {{ {first} = 1, {second} = 2 }}");
    match given {
        [true, true] => format!("`{first}` and `{second}` take no other key beside them; {form}"),
        [true, false] => format!("`{second}` is missing; {form}"),
        _ => format!("`{first}` is missing; {form}"),
    }
}

/// `[level, value]`, whose length is checked with the others'.
#[derive(PartialEq)]
struct Point(Vec<f64>);

impl<'de> Deserialize<'de> for Point {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let wrong = |_| {
            de::Error::custom(
                "each point is two numbers; write [[level, value], ...], such as [[1, 0], [50, 0.4]]",
            )
        };
        Vec::deserialize(deserializer).map(Self).map_err(wrong)
    }
}

fn ends(easy: &Curve, hard: &Curve) -> Result<Curve, String> {
    let constant = |curve: &Curve| match curve.0 {
        Written::Straight { from, to, .. } if from == to => Ok(to),
        _ => Err(
            "`easy` and `hard` each take a number or a range of numbers; `difficulty` is their curve",
        ),
    };
    Ok(Curve::by_difficulty(constant(easy)?, constant(hard)?))
}

fn checked_points(written: &[Point]) -> Result<Vec<(u64, f64)>, String> {
    if !(1..=MAX_POINTS).contains(&written.len()) {
        return Err(format!("it has {} points, but a curve has 1 to {MAX_POINTS}", written.len()));
    }
    let mut points: Vec<(u64, f64)> = Vec::new();
    for (number, point) in (1..).zip(written) {
        let &[level, value] = &point.0[..] else {
            return Err(format!("point {number} must be [level, value], such as [50, 0.4]"));
        };
        if level.fract() != 0.0 || !LevelRange::ALL.contains(level as u64) {
            return Err(format!(
                "point {number} is at level {level}, but levels are whole numbers from 1 to {LAST_LEVEL}; write [level, value]"
            ));
        }
        if let Some((before, _)) = points.last().filter(|before| before.0 >= level as u64) {
            return Err(format!(
                "point {number} is at level {level}, after one at {before}; list them by rising level"
            ));
        }
        points.push((level as u64, value));
    }
    Ok(points)
}

impl<'de> Deserialize<'de> for Tunable {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_struct(SERDE_NAME, KEYS, Visitor)
    }
}

impl<'de> Deserialize<'de> for Curve {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match deserializer.deserialize_struct(SERDE_NAME, &KEYS[..KEYS.len() - 2], Visitor)? {
            Tunable { min, max } if min == max => Ok(min),
            _ => Err(de::Error::custom("it takes a number or a curve, not a range")),
        }
    }
}

impl<'de> Deserialize<'de> for Difficulty {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_newtype_struct("Difficulty", DifficultyVisitor)
    }
}

/// As a newtype, so that the rules' reader gives its errors their key and line.
struct DifficultyVisitor;

impl<'de> de::Visitor<'de> for DifficultyVisitor {
    type Value = Difficulty;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a number from 0 to 1, or a curve")
    }

    fn visit_newtype_struct<D: Deserializer<'de>>(self, curve: D) -> Result<Difficulty, D::Error> {
        Difficulty::checked(&Curve::deserialize(curve)?).map_err(de::Error::custom)
    }
}

struct Visitor;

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
        let keys = Keys::deserialize(de::value::MapAccessDeserializer::new(map))?;
        keys.tunable().map_err(de::Error::custom)
    }
}
