//! The tower's stream, simulation and proof.

use levelwright::ErrorKind;
use levelwright::tower::{self, Input, Recording, Steer, Tower};
use wasm_bindgen::prelude::*;

use crate::error::{Result, level_number};
use crate::generator::Generator;
use crate::wire::{unwire, wire};

#[wasm_bindgen]
pub struct Stream(tower::Stream);

#[wasm_bindgen]
pub struct Climb(tower::Climb);

#[wasm_bindgen]
pub struct Proof(tower::Proof);

#[wasm_bindgen]
impl Generator {
    pub fn setup(&self) -> Result<JsValue> {
        wire(&self.tower()?.setup())
    }

    pub fn stream(&self, level: f64, every: Option<f64>) -> Result<Stream> {
        let stream = self.tower()?.stream(level_number(level)?)?;
        Ok(Stream(match every {
            Some(distance) => stream.every(distance)?,
            None => stream,
        }))
    }

    pub fn climb(&self, level: f64) -> Result<Climb> {
        Ok(Climb(self.tower()?.climb(level_number(level)?)?))
    }

    pub fn proof(&self, level: f64) -> Result<Proof> {
        Ok(Proof(self.tower()?.proof(level_number(level)?)?))
    }

    pub fn route(&self, level: f64) -> Result<JsValue> {
        wire(&self.tower()?.route(level_number(level)?)?)
    }

    pub fn solve(&self, levels: &str) -> Result<String> {
        Ok(self.tower()?.solve(levels.parse()?)?.to_json())
    }

    pub fn replay(&self, recording: &str) -> Result<JsValue> {
        wire(&self.tower()?.replay(&Recording::from_json(recording)?)?)
    }

    fn tower(&self) -> Result<&Tower> {
        self.0.as_tower().ok_or_else(|| self.not_for("tower"))
    }
}

#[wasm_bindgen]
impl Stream {
    pub fn advance(&mut self, player_y: f64) -> Result<JsValue> {
        wire(&self.0.advance(player_y)?)
    }

    pub fn level(&self) -> f64 {
        self.0.level() as f64
    }
}

#[wasm_bindgen]
impl Climb {
    pub fn step(&mut self, steer: &str, jump: bool, swap: bool) -> Result<JsValue> {
        let steer: Steer = unwire(ErrorKind::Argument, "a way to steer", steer)?;
        wire(&self.0.step(Input { steer, jump, swap }))
    }

    pub fn state(&self) -> Result<JsValue> {
        wire(&self.0.state())
    }

    pub fn scene(&self) -> Result<JsValue> {
        wire(&self.0.scene())
    }
}

#[wasm_bindgen]
impl Proof {
    pub fn next_input(&mut self) -> Result<JsValue> {
        wire(&self.0.next())
    }
}
