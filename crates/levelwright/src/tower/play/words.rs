//! One held input as a word of a recording, such as `R12`, `NS1` or `35LJ8`.
//!
//! The letters are the direction and the buttons, and the number after them is the ticks. A number
//! before them says that the direction is a tilt of so many hundredths, and no key.

use std::fmt::Write;

use crate::tower::movement::Steering;
use crate::tower::simulation::{HeldInput, Input, Steer};

/// An input that plays the same under any rules, with its tilt in range and none beside a held key.
pub(super) fn as_played(input: Input) -> Input {
    match input.steer {
        Steer::None => Input { tilt: input.steering(Steering::Analogue) as i32, ..input },
        _ => Input { tilt: 0, ..input },
    }
}

pub(super) fn write(held: &HeldInput, text: &mut String) {
    let Input { steer, jump, swap, tilt } = as_played(held.input);
    if tilt != 0 {
        _ = write!(text, "{}", tilt.abs());
    }
    let direction = ["L", "N", "R"][(steer as i32 + tilt.signum() + 1) as usize];
    let (jump, swap) = (if jump { "J" } else { "" }, if swap { "S" } else { "" });
    _ = write!(text, "{direction}{jump}{swap}{}", held.ticks);
}

pub(super) fn read(word: &str) -> Option<HeldInput> {
    let is_digit = |letter: char| letter.is_ascii_digit();
    let (head, ticks) = word.split_at(word.trim_end_matches(is_digit).len());
    let (tilt, keys) = head.split_at(head.len() - head.trim_start_matches(is_digit).len());
    let mut input = Input::default();
    for key in keys.bytes() {
        match key.to_ascii_uppercase() {
            b'L' => input.steer = Steer::Left,
            b'R' => input.steer = Steer::Right,
            b'N' => input.steer = Steer::None,
            b'J' => input.jump = true,
            b'S' => input.swap = true,
            _ => return None,
        }
    }
    if !tilt.is_empty() {
        let tilt = tilt.parse::<i32>().ok()? * input.steer as i32;
        input = Input { steer: Steer::None, tilt, ..input };
        if tilt == 0 || as_played(input) != input {
            return None;
        }
    }
    Some(HeldInput { input, ticks: ticks.parse().ok()? })
}
