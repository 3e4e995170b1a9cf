//! Bots playing a range of levels, one job at a time.

use levelwright::playtest::{self, Bots, Tally};
use wasm_bindgen::prelude::*;

use crate::error::{Result, count};
use crate::generator::Generator;
use crate::wire::wire;

#[wasm_bindgen]
pub struct Playtest {
    plan: playtest::Playtest,
    tally: Tally,
    done: u64,
}

#[wasm_bindgen]
impl Playtest {
    #[wasm_bindgen(constructor)]
    pub fn new(generator: &Generator, levels: &str, runs: f64, bots: &str) -> Result<Self> {
        let runs = u32::try_from(count("runs", runs)?).unwrap_or(u32::MAX);
        let bots = Bots::from_toml(bots)?;
        let plan = playtest::Playtest::new(generator.0.clone(), levels.parse()?, bots, runs)?;
        Ok(Self { tally: plan.tally(), plan, done: 0 })
    }

    pub fn jobs(&self) -> f64 {
        self.plan.jobs() as f64
    }

    pub fn step(&mut self) -> Result<bool> {
        if self.done < self.plan.jobs() {
            self.tally.add(self.plan.play(self.done)?);
            self.done += 1;
        }
        Ok(self.done < self.plan.jobs())
    }

    pub fn report(&self) -> Result<JsValue> {
        wire(&self.tally.report())
    }
}
