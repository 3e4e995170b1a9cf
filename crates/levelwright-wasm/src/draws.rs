//! Named draws. JavaScript holds an address as a BigInt, so there is nothing to free.

use levelwright::{Draws, ErrorKind, LevelId};
use wasm_bindgen::prelude::*;

use crate::error::{Result, count, integer, refuse};

#[wasm_bindgen]
pub fn draws_of(id: &str, name: &str) -> Result<u64> {
    Ok(id.parse::<LevelId>()?.draws(name).bits())
}

#[wasm_bindgen]
pub fn draws_named(address: u64, name: &str) -> u64 {
    Draws::from_bits(address).named(name).bits()
}

#[wasm_bindgen]
pub fn draws_at(address: u64, index: f64) -> Result<u64> {
    Ok(Draws::from_bits(address).at(count("the index", index)?).bits())
}

#[wasm_bindgen]
pub fn draws_unit(address: u64) -> f64 {
    Draws::from_bits(address).unit()
}

#[wasm_bindgen]
pub fn draws_integer(address: u64, min: f64, max: f64) -> Result<f64> {
    Ok(Draws::from_bits(address).integer(integer("min", min)?..=integer("max", max)?) as f64)
}

#[wasm_bindgen]
pub fn draws_chance(address: u64, probability: f64) -> Result<bool> {
    if !(0.0..=1.0).contains(&probability) {
        let message = format!("the chance is {probability}, but must be from 0 to 1");
        return Err(refuse(ErrorKind::Argument, message));
    }
    Ok(Draws::from_bits(address).chance((probability * 1e6).round() as i64))
}

#[wasm_bindgen]
pub fn draws_weighted(address: u64, weights: &[f64]) -> Result<Option<usize>> {
    let weights: Result<Vec<_>> = weights.iter().map(|&it| count("a weight", it)).collect();
    Ok(Draws::from_bits(address).weighted(weights?.iter().copied()))
}

#[wasm_bindgen]
pub fn draws_order(address: u64, length: u32) -> Vec<u32> {
    let mut order = Vec::from_iter(0..length);
    Draws::from_bits(address).shuffle(&mut order);
    order
}
