//! The adventure: rounds and attempts.

mod attempt;
mod round;

pub(crate) use round::LwRound;
