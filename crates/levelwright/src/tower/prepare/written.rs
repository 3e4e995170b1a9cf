//! What the file said in `[physics]`, so that an error quotes that and not what it was turned into.

use std::ops::RangeInclusive;

use super::numbers::{self, tidy};
use crate::{Error, Result};

#[derive(Clone, Debug, Default)]
pub(crate) struct Written {
    pub is_per_tick: bool,
    /// The keys that were turned from per tick to per second.
    pub converted: Vec<Converted>,
    /// The keys that give the jump, if its speed or its gravity was worked out from them.
    pub jump: Vec<&'static str>,
    pub jump_height: Option<f64>,
    pub jump_seconds: Option<f64>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Converted {
    pub key: &'static str,
    pub number: f64,
    pub factor: f64,
}

/// What is wrong with a jump, as the end of a sentence.
pub(crate) enum BadJump {
    Time(String),
    Height(String),
}

impl Written {
    fn converted(&self, key: &str) -> Option<&Converted> {
        let key = key.strip_prefix("physics.").unwrap_or(key);
        self.converted.iter().find(|it| it.key == key)
    }

    /// The file's own number for a key that now has this value.
    pub fn number(&self, key: &str, value: f64) -> f64 {
        self.converted(key).map_or(value, |it| it.number)
    }

    /// A limit on a key, in the units that the key was written in.
    pub fn limit(&self, key: &str, limit: f64) -> f64 {
        self.converted(key).map_or(limit, |it| tidy(limit / it.factor))
    }

    /// Whether a key has a value only because other keys of the jump imply it.
    pub fn is_worked_out(&self, key: &str) -> bool {
        ["jump_speed", "gravity"].contains(&key)
            && !self.jump.is_empty()
            && !self.jump.contains(&key)
    }

    pub fn within(&self, key: &str, value: f64, allowed: RangeInclusive<f64>) -> Result<f64> {
        if allowed.contains(&value) || self.converted(key).is_none() {
            return numbers::within(key, value, allowed);
        }
        let [low, high] = [*allowed.start(), *allowed.end()].map(|end| self.limit(key, end));
        let number = self.number(key, value);
        Err(Error::rules(key, format!("is {number}, but must be from {low} to {high} per tick")))
    }

    pub fn positive(&self, key: &str, value: Option<f64>) -> Result<Option<f64>> {
        match value {
            Some(value) if value <= 0.0 => numbers::positive(key, Some(self.number(key, value))),
            Some(value) => numbers::positive(key, Some(self.within(key, value, numbers::SIZES)?)),
            None => Ok(None),
        }
    }

    /// Blames a key that the file gives the jump by. The two numbers are per second.
    pub fn refuse_jump(&self, jump_speed: f64, gravity: f64, bad: BadJump) -> Error {
        let (likeliest, what) = match bad {
            BadJump::Time(what) => ("jump_seconds", what),
            BadJump::Height(what) => ("jump_height", what),
        };
        let number = |key: &str| match key {
            "jump_height" => self.jump_height.unwrap_or_default(),
            "jump_seconds" => self.jump_seconds.unwrap_or_default(),
            "jump_speed" => self.number(key, jump_speed),
            _ => self.number(key, gravity),
        };
        let (key, problem) = match self.jump[..] {
            ["jump_heights", ..] => ("jump_heights", format!("cannot be played: {what}")),
            [first, second] => {
                let [key, other] =
                    if second == likeliest { [second, first] } else { [first, second] };
                (key, format!("is {}, so with `{other}` at {} {what}", number(key), number(other)))
            }
            _ => {
                let hint = match self.is_per_tick {
                    true => "`units` says that both are per tick",
                    false => "give speeds in units/s and gravity in units/s², not per tick",
                };
                let [speed, gravity] = ["jump_speed", "gravity"].map(number);
                ("jump_speed", format!("is {speed}, so with a gravity of {gravity} {what}; {hint}"))
            }
        };
        Error::rules(&format!("physics.{key}"), problem)
    }
}
