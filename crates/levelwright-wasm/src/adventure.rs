//! The adventure's attempts, saves and colours.

use levelwright::ErrorKind;
use levelwright::adventure::{self, Adventure, Progress};
use levelwright::colour::{Colour, Vision};
use levelwright::updates::{self, SaveAttempt};
use wasm_bindgen::prelude::*;

use crate::error::{Result, count, level_number, refuse};
use crate::generator::Generator;
use crate::wire::{unwire, wire};

#[wasm_bindgen]
pub struct Attempt(Origin);

#[wasm_bindgen]
#[derive(Default)]
pub struct Save(updates::Save);

enum Origin {
    Practice(adventure::Attempt),
    Save(SaveAttempt),
}

#[wasm_bindgen]
impl Generator {
    pub fn open_at(&self, level: f64) -> Result<JsValue> {
        wire(&self.adventure()?.open_at(level_number(level)?)?)
    }

    pub fn unlocked_by(&self, level: f64) -> Result<JsValue> {
        wire(&self.adventure()?.unlocked_by(level_number(level)?)?)
    }

    pub fn own_modes(&self) -> Result<Vec<String>> {
        Ok(self.adventure()?.own_modes())
    }

    pub fn practise(&self, level: f64, vision: &str) -> Result<Attempt> {
        let level = self.adventure()?.level(level_number(level)?)?;
        Ok(Attempt(Origin::Practice(adventure::Attempt::new(level, vision_in(vision)?)?)))
    }

    fn adventure(&self) -> Result<&Adventure> {
        self.0.as_adventure().ok_or_else(|| self.not_for("adventure"))
    }
}

#[wasm_bindgen]
impl Attempt {
    pub fn play(&mut self, action: &str) -> Result<JsValue> {
        let action = unwire(ErrorKind::Answer, "an action", action)?;
        wire(&match &mut self.0 {
            Origin::Practice(attempt) => attempt.play(action)?,
            Origin::Save(attempt) => attempt.play(action)?,
        })
    }

    pub fn retry(&self) -> Self {
        Self(match &self.0 {
            Origin::Practice(attempt) => Origin::Practice(attempt.retry()),
            Origin::Save(attempt) => Origin::Save(attempt.retry()),
        })
    }

    pub fn level(&self) -> Result<JsValue> {
        wire(self.inner().level())
    }

    pub fn view(&self) -> Result<JsValue> {
        wire(&self.inner().view())
    }

    pub fn seconds_left(&self) -> Option<f64> {
        self.inner().seconds_left()
    }

    fn inner(&self) -> &adventure::Attempt {
        match &self.0 {
            Origin::Practice(attempt) => attempt,
            Origin::Save(attempt) => attempt,
        }
    }
}

#[wasm_bindgen]
impl Save {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn parse(text: &str) -> Result<Self> {
        Ok(Self(updates::Save::from_json(text)?))
    }

    pub fn from_progress(
        current: &Generator,
        level: f64,
        coins: f64,
        levels_and_scores: &[f64],
    ) -> Result<Self> {
        let best = |pair: &[f64]| {
            let score = u32::try_from(count("a score", pair[1])?)
                .map_err(|_| refuse(ErrorKind::Save, "a score must be below 2^32".into()))?;
            Ok((level_number(pair[0])?, score))
        };
        let scores: Result<Vec<_>> = levels_and_scores.chunks_exact(2).map(best).collect();
        let progress = Progress::from_parts(level_number(level)?, count("coins", coins)?, scores?)?;
        Ok(Self(updates::Save::from_progress(progress, current.adventure()?)))
    }

    pub fn text(&self) -> Result<String> {
        Ok(self.0.to_json()?)
    }

    pub fn current_level(&self) -> f64 {
        self.0.progress().current_level() as f64
    }

    pub fn coins(&self) -> f64 {
        self.0.progress().coins() as f64
    }

    pub fn best_score(&self, level: f64) -> Result<Option<u32>> {
        Ok(self.0.progress().best_score(level_number(level)?))
    }

    pub fn data(&self) -> String {
        self.0.data.clone()
    }

    pub fn set_data(&mut self, data: String) {
        self.0.data = data;
    }

    pub fn level(&self, current: &Generator, level: f64) -> Result<JsValue> {
        wire(&self.0.level(current.adventure()?, level_number(level)?)?)
    }

    pub fn start(&self, current: &Generator, level: f64, vision: &str) -> Result<Attempt> {
        let (level, vision) = (level_number(level)?, vision_in(vision)?);
        Ok(Attempt(Origin::Save(self.0.start(current.adventure()?, level, vision)?)))
    }

    pub fn settle(&mut self, attempt: &mut Attempt) -> Result<JsValue> {
        let Origin::Save(attempt) = &mut attempt.0 else {
            let message = "a practice attempt pays nothing; start it from the save";
            return Err(refuse(ErrorKind::Argument, message.into()));
        };
        wire(&self.0.settle(attempt)?)
    }

    pub fn spend(&mut self, coins: f64) -> Result<()> {
        Ok(self.0.spend(count("coins", coins)?)?)
    }
}

#[wasm_bindgen]
pub fn daily_colour(date: &str, seed: &str) -> Result<String> {
    Ok(adventure::daily_colour(date.parse()?, seed).to_string())
}

#[wasm_bindgen]
pub fn seen_with(colour: &str, vision: &str) -> Result<String> {
    Ok(colour.parse::<Colour>()?.seen_with(vision_in(vision)?).to_string())
}

#[wasm_bindgen]
pub fn colour_difference(first: &str, second: &str, vision: &str) -> Result<f64> {
    Ok(first.parse::<Colour>()?.difference(second.parse()?, vision_in(vision)?))
}

fn vision_in(json: &str) -> Result<Vision> {
    unwire(ErrorKind::Argument, "a kind of vision", json)
}
