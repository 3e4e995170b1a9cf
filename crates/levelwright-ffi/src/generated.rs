//! The generated types and functions, and the few types that C has in a shape of its own.

use std::ffi::c_char;
use std::ptr::null;

use levelwright_api::{self as api, Result, wire};

use crate::boundary::{LwError, call, given, items, text, variant};
use crate::memory::{Arena, own};

include!(concat!(env!("OUT_DIR"), "/generated.rs"));

/// Text that is yours to free.
#[repr(C)]
pub struct LwText {
    text: *const c_char,
    /// In bytes, without the zero at its end.
    length: usize,
}

/// A level as plain structs. One of `tower` and `round` is NULL.
#[repr(C)]
pub struct LwLevel {
    /// Names this level for good.
    id: *const c_char,
    seed: u64,
    number: u64,
    tower: *const LwTowerLevel,
    round: *const LwRound,
}

/// One parameter of a mode of your own.
#[repr(C)]
pub struct LwParameter {
    /// A number, an integer, or 0 or 1 for a boolean.
    number: f64,
    name: *const c_char,
    /// The name that a weighted choice drew, or NULL.
    choice: *const c_char,
    kind: LwParameterKind,
}

/// What a parameter holds.
#[repr(u8)]
pub enum LwParameterKind {
    Boolean,
    Integer,
    Number,
    Choice,
}

impl LwText {
    fn of(text: &str, arena: &Arena) -> Self {
        Self { text: arena.text(text), length: text.len() }
    }
}

impl LwLevel {
    fn of(level: &wire::AnyLevel, arena: &Arena) -> Self {
        match level {
            wire::AnyLevel::Tower(level) => {
                let it @ LwTowerLevel { id, seed, level: number, .. } =
                    LwTowerLevel::of(level, arena);
                Self { id, seed, number, tower: arena.one(it), round: null() }
            }
            wire::AnyLevel::Adventure(level) => {
                let it @ LwRound { id, seed, level: number, .. } = LwRound::of(level, arena);
                Self { id, seed, number, tower: null(), round: arena.one(it) }
            }
        }
    }
}

impl LwParameterList {
    fn of(own: &wire::Own, arena: &Arena) -> Self {
        let parameters = own.parameters.iter().map(|(name, value)| {
            let (kind, number, choice) = match value {
                &wire::Value::Boolean(yes) => (LwParameterKind::Boolean, f64::from(yes), null()),
                // The rules keep integers within 10^12, so this is exact.
                &wire::Value::Integer(whole) => (LwParameterKind::Integer, whole as f64, null()),
                &wire::Value::Number(number) => (LwParameterKind::Number, number, null()),
                wire::Value::Choice(choice) => (LwParameterKind::Choice, 0.0, arena.text(choice)),
            };
            LwParameter { number, name: arena.text(name), choice, kind }
        });
        Self::from_items(parameters, arena)
    }
}

fn colour_to_c(colour: &wire::Colour) -> u32 {
    colour.bits()
}

fn colour_from_c(bits: u32) -> wire::Colour {
    let [_, red, green, blue] = bits.to_be_bytes();
    wire::Colour { red, green, blue }
}

fn steer_to_c(steer: &wire::Steer) -> i8 {
    *steer as i8
}

fn steer_from_c(sign: i8) -> wire::Steer {
    [wire::Steer::Left, wire::Steer::None, wire::Steer::Right][(sign.signum() + 1) as usize]
}
