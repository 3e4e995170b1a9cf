//! An adventure level as plain structs.

use std::ffi::c_char;
use std::ptr::null;

use levelwright::adventure::{Puzzle, Round, Value};
use levelwright::colour::Colour;

use crate::memory::{Arena, LwList};

/// What an adventure level holds. All its puzzles but one are NULL. Colours are 0xrrggbb.
#[repr(C)]
pub struct LwRound {
    mode: *const c_char,
    /// Such as `rush`, or NULL.
    variant: *const c_char,
    tier: *const c_char,
    mix: *const LwMix,
    matching: *const LwMatch,
    odd_one_out: *const LwOddOneOut,
    gradient: *const LwGradient,
    which_one: *const LwWhichOne,
    /// The parameters of a mode of your own, sorted by name.
    own: *const LwList<LwParameter>,
    /// What the first clear pays.
    coins: u32,
}

/// Blend the sources to reach the target. Each has a slider from 0 to `steps`.
#[repr(C)]
pub struct LwMix {
    /// The points lost for each unit of CIEDE2000.
    penalty: f64,
    sources: LwList<u32>,
    start: LwList<u32>,
    solution: LwList<u32>,
    target: u32,
    pass_score: u32,
    steps: u32,
}

/// Reach the target with hue (0 to `hue_steps`), saturation and value (0 to `steps`).
#[repr(C)]
pub struct LwMatch {
    /// The points lost for each unit of CIEDE2000.
    penalty: f64,
    start: LwList<u32>,
    solution: LwList<u32>,
    target: u32,
    pass_score: u32,
    /// The time limit of a Rush, or 0.
    seconds: u32,
    hue_steps: u32,
    steps: u32,
}

/// Find the one tile that differs. They run row by row.
#[repr(C)]
pub struct LwOddOneOut {
    tiles: LwList<u32>,
    columns: u32,
    answer: u32,
}

/// Put the tiles in order. Those whose indices are in `fixed` cannot move.
#[repr(C)]
pub struct LwGradient {
    tiles: LwList<u32>,
    solution: LwList<u32>,
    fixed: LwList<u32>,
}

/// Pick the target among the options.
#[repr(C)]
pub struct LwWhichOne {
    options: LwList<u32>,
    target: u32,
    answer: u32,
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

impl LwRound {
    pub(crate) fn new(round: &Round, arena: &Arena) -> Self {
        let numbers = |numbers: &[u32]| arena.list(numbers.iter().copied());
        let mut this = Self {
            mode: arena.text(&round.mode),
            variant: round.variant.as_ref().map_or(null(), |variant| arena.text(variant)),
            tier: arena.text(&round.tier),
            mix: null(),
            matching: null(),
            odd_one_out: null(),
            gradient: null(),
            which_one: null(),
            own: null(),
            coins: round.coins,
        };
        match &round.puzzle {
            Puzzle::Mix(it) => {
                this.mix = arena.one(LwMix {
                    penalty: it.penalty,
                    sources: colours(&it.sources, arena),
                    start: numbers(&it.start),
                    solution: numbers(&it.solution),
                    target: it.target.bits(),
                    pass_score: it.pass_score,
                    steps: it.steps,
                });
            }
            Puzzle::Match(it) => {
                this.matching = arena.one(LwMatch {
                    penalty: it.penalty,
                    start: numbers(&it.start),
                    solution: numbers(&it.solution),
                    target: it.target.bits(),
                    pass_score: it.pass_score,
                    seconds: it.seconds.unwrap_or(0),
                    hue_steps: it.hue_steps,
                    steps: it.steps,
                });
            }
            Puzzle::OddOneOut(it) => {
                this.odd_one_out = arena.one(LwOddOneOut {
                    tiles: colours(&it.tiles, arena),
                    columns: it.columns,
                    answer: it.answer,
                });
            }
            Puzzle::Gradient(it) => {
                this.gradient = arena.one(LwGradient {
                    tiles: colours(&it.tiles, arena),
                    solution: colours(&it.solution, arena),
                    fixed: numbers(&it.fixed),
                });
            }
            Puzzle::WhichOne(it) => {
                this.which_one = arena.one(LwWhichOne {
                    options: colours(&it.options, arena),
                    target: it.target.bits(),
                    answer: it.answer,
                });
            }
            Puzzle::Own(it) => {
                let each = it.parameters.iter().map(|(name, value)| parameter(name, value, arena));
                this.own = arena.one(arena.list(each));
            }
        }
        this
    }
}

pub(super) fn colours(colours: &[Colour], arena: &Arena) -> LwList<u32> {
    arena.list(colours.iter().map(|colour| colour.bits()))
}

fn parameter(name: &str, value: &Value, arena: &Arena) -> LwParameter {
    let (kind, number, choice) = match value {
        &Value::Boolean(yes) => (LwParameterKind::Boolean, f64::from(yes), null()),
        // The rules keep integers within 10^12, so this is exact.
        &Value::Integer(integer) => (LwParameterKind::Integer, integer as f64, null()),
        &Value::Number(number) => (LwParameterKind::Number, number, null()),
        Value::Choice(choice) => (LwParameterKind::Choice, 0.0, arena.text(choice)),
    };
    LwParameter { number, name: arena.text(name), choice, kind }
}
