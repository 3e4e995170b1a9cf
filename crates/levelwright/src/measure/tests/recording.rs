//! Playing a game by a script, and writing its trace as a real game might.

use std::fmt::Write;

use super::controller::{Controller, State};
use super::games::{Dice, plain};
use crate::Result;
use crate::measure::{Measurement, Trace, measure};

/// For how many seconds the steering and the button are held.
pub(super) type Hold = (f64, f64, bool);

pub const JUMP: &[Hold] = &[(0.2, 0.0, false), (1.4, 0.0, true), (0.1, 0.0, false)];
pub const RUN: &[Hold] = &[(0.2, 0.0, false), (1.2, 1.0, false), (1.2, 0.0, false)];
pub const AIR_STEERING: &[Hold] =
    &[(0.1, 0.0, false), (0.07, 0.0, true), (1.2, -1.0, true), (0.1, -1.0, false)];
/// A turn, a turn in the air, a coast in the air and a short press.
pub const OPTIONAL: &[Hold] = &[
    (1.1, 1.0, false),
    (0.1, 1.0, true),
    (1.2, -1.0, true),
    (0.4, -1.0, false),
    (0.1, -1.0, true),
    (1.6, 0.0, true),
    (0.4, 0.0, false),
    (0.1, 0.0, true),
    (1.0, 0.0, false),
];

pub fn all_moves() -> Vec<Hold> {
    [JUMP, RUN, AIR_STEERING, OPTIONAL].concat()
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Dirt {
    None,
    /// Times that scatter about a fixed step.
    Jitter,
    /// Times that are the sum of wobbly frames, in a game with a fixed step.
    Drift,
    /// Physics that follows the length of each frame, some of which are twice as long.
    VariableStep,
    MissingRows,
    Pixels,
    /// `y` down from another origin, `x` round a screen, and a start in the air.
    Screen,
}

pub fn record(game: &Controller, script: &[Hold], dirt: Dirt) -> String {
    let (mut state, dice) = (State::default(), &mut Dice::new("dirt", game.top.to_bits()));
    let (mut csv, mut seconds, mut clock) = ("seconds,x,y,steer,jump\n".to_owned(), 0.0, 0.0);
    let lead_in: &[Hold] = if dirt == Dirt::Screen {
        &[(0.1, 1.0, true), (1.2, 0.0, true), (0.8, 0.0, false)]
    } else {
        &[]
    };
    let stick: &[Hold] =
        if game.is_analogue { &[(0.6, 0.4, false), (0.6, -0.7, false)] } else { &[] };
    for &(length, steer, held) in [lead_in, script, stick].into_iter().flatten() {
        for _ in 0..(length * game.rate).round() as usize {
            let wobble = dice.between(-1.0, 1.0);
            let is_dropped = dice.between(0.0, 1.0) < 0.03;
            let ticks = match dirt {
                Dirt::VariableStep if is_dropped => 2.0,
                Dirt::VariableStep => 1.0 + 0.2 * wobble,
                _ => 1.0,
            };
            let held = held && !game.bounces;
            game.step(&mut state, steer, held, ticks / game.rate);
            seconds += ticks / game.rate;
            clock += (1.0 + 0.15 * wobble) / game.rate;
            let State { x, y, .. } = state;
            let (time, x, y) = match dirt {
                Dirt::Jitter => (seconds + 0.3 * wobble / game.rate, x, y),
                Dirt::Drift => (clock, x, y),
                Dirt::MissingRows if is_dropped => continue,
                Dirt::Pixels => (seconds, x.round(), y.round()),
                Dirt::Screen if seconds < 0.15 => continue,
                Dirt::Screen => (seconds + 100.0, x.rem_euclid(0.9 * game.top), 480.0 - y),
                _ => (seconds, x, y),
            };
            writeln!(csv, "{time:.5},{x:.5},{y:.5},{steer},{}", u8::from(held)).unwrap();
        }
    }
    csv
}

/// The plain game's trace with each row's seconds, x, y, steer and jump changed.
pub fn changed(mut change: impl FnMut(usize, &mut [f64; 5])) -> String {
    let mut csv = "seconds,x,y,steer,jump\n".to_owned();
    for (index, row) in record(&plain(), &all_moves(), Dirt::None).lines().skip(1).enumerate() {
        let mut cells =
            Vec::from_iter(row.split(',').map(|it| it.parse().unwrap())).try_into().unwrap();
        change(index, &mut cells);
        writeln!(csv, "{}", cells.map(|it| it.to_string()).join(",")).unwrap();
    }
    csv
}

pub fn measured(csv: &str) -> Result<Measurement> {
    measure(&[Trace::from_csv("player.csv", csv)?])
}
