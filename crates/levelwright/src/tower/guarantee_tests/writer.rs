//! Writes random rules, a key at a time.

use std::fmt::{Display, Write};

use crate::Draws;

pub(super) struct Writer {
    draws: Draws,
    pub text: String,
}

impl Writer {
    pub fn new(bits: u64) -> Self {
        Self { draws: Draws::from_bits(bits), text: "game = 'tower'\n".into() }
    }

    pub fn once_in(&mut self, times: u64) -> bool {
        self.next().below(times) == 0
    }

    /// Later keys are the revision's.
    pub fn revise_from(&mut self, level: u64) {
        _ = writeln!(self.text, "[[revisions]]\nlevels = '{level}-'");
    }

    fn next(&mut self) -> Draws {
        self.draws = self.draws.named("next");
        self.draws
    }

    /// Every order of magnitude is as likely as another.
    pub fn spread(&mut self, low: f64, high: f64) -> f64 {
        low * libm::pow(high / low, self.next().unit())
    }

    pub fn set(&mut self, key: &str, value: impl Display) {
        _ = writeln!(self.text, "{key} = {value}");
    }

    pub fn between(&mut self, key: &str, unit: f64, low: f64, high: f64) {
        let value = unit * self.spread(low, high);
        self.set(key, value);
    }

    pub fn maybe(&mut self, key: &str, unit: f64, low: f64, high: f64) {
        if self.once_in(2) {
            self.between(key, unit, low, high);
        }
    }

    pub fn one_of(&mut self, key: &str, values: &[&str]) {
        let value = self.next().pick(values).unwrap();
        self.set(key, value);
    }
}
