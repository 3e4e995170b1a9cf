//! The game's rules, one tick at a time, and a pilot who hops by them. Play, proofs, the verifier and
//! the bots all run this. Placing never does.

mod flight;
mod input;
mod pilot;
mod tick;

pub(crate) use flight::{Flight, Flights};
pub(crate) use input::HeldInput;
pub use input::{Ending, Events, Input, Steer};
pub(crate) use pilot::Pilot;
pub(crate) use tick::Simulation;
