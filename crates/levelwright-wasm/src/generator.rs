//! What every game has: rules, levels, ids, verification and diffs.

use levelwright::updates::Diff;
use levelwright::{
    AnyGenerator, ErrorKind, LevelId, LevelRange, Pack, Rules, Seed, each_game, preset,
};
use wasm_bindgen::prelude::*;

use crate::error::{Result, level_number, refuse};
use crate::wire::wire;

/// Nothing can interrupt a call, and an open range would take years.
const MAX_COMPARED: u64 = 100_000;

#[wasm_bindgen]
pub struct Generator(pub(crate) AnyGenerator);

#[wasm_bindgen]
impl Generator {
    #[wasm_bindgen(constructor)]
    pub fn new(rules: &str, seed: &str, packs: Vec<String>) -> Result<Self> {
        let packs: levelwright::Result<Vec<_>> =
            packs.iter().map(|text| Pack::from_toml(text)).collect();
        Ok(Self(AnyGenerator::new(Rules::from_toml(rules)?.with_packs(packs?)?, seed)?))
    }

    pub fn game(&self) -> String {
        self.0.rules().game().into()
    }

    pub fn rules(&self) -> String {
        self.0.rules().text().into()
    }

    pub fn packs(&self) -> Vec<String> {
        self.0.rules().packs().iter().flat_map(Pack::texts_in_force).collect()
    }

    pub fn seed(&self) -> u64 {
        self.0.seed().bits()
    }

    pub fn with_seed(&self, seed: &str) -> Self {
        Self(match &self.0 {
            AnyGenerator::Tower(it) => AnyGenerator::Tower(it.with_seed(seed)),
            AnyGenerator::Adventure(it) => AnyGenerator::Adventure(it.with_seed(seed)),
        })
    }

    pub fn level(&self, level: f64) -> Result<JsValue> {
        wire(&self.0.level(level_number(level)?)?)
    }

    pub fn id(&self, level: f64) -> Result<String> {
        Ok(self.0.id(level_number(level)?)?.to_string())
    }

    pub fn show(&self, id: &str) -> Result<JsValue> {
        wire(&self.0.show(&id.parse()?)?)
    }

    pub fn content_hash(&self, level: f64) -> Result<u64> {
        let level = level_number(level)?;
        Ok(each_game!(&self.0, generator => generator.content_hash(level))?)
    }

    pub fn verify(&self, level: f64) -> Result<JsValue> {
        wire(&self.0.verify(level_number(level)?)?)
    }

    pub fn diff(&self, new: &Self, levels: &str) -> Result<JsValue> {
        let levels: LevelRange = levels.parse()?;
        if levels.count() > MAX_COMPARED {
            let message =
                format!("a diff compares at most {MAX_COMPARED} levels; split {levels} into parts");
            return Err(refuse(ErrorKind::Argument, message));
        }
        let diff = match (&self.0, &new.0) {
            (AnyGenerator::Tower(old), AnyGenerator::Tower(new)) => Diff::between(old, new, levels),
            (AnyGenerator::Adventure(old), AnyGenerator::Adventure(new)) => {
                Diff::between(old, new, levels)
            }
            _ => return Err(new.not_for(self.0.rules().game())),
        };
        wire(&diff?)
    }
}

impl Generator {
    pub(crate) fn not_for(&self, game: &str) -> crate::error::Thrown {
        let message = format!("these rules are for `{}`, not for `{game}`", self.0.rules().game());
        refuse(ErrorKind::Rules, message)
    }
}

#[wasm_bindgen]
pub fn preset_text(game: &str) -> Result<String> {
    Ok(preset(game)?.into())
}

#[wasm_bindgen]
pub fn seed_bits(seed: &str) -> u64 {
    Seed::from(seed).bits()
}

#[wasm_bindgen]
pub fn id_parts(id: &str) -> Result<JsValue> {
    let id: LevelId = id.parse()?;
    wire(&(&id.game, id.generator, id.seed, id.level))
}

#[wasm_bindgen]
pub fn range_ends(levels: &str) -> Result<JsValue> {
    let levels: LevelRange = levels.parse()?;
    wire(&(levels.first(), levels.last()))
}
