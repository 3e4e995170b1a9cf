//! The game's rules, one tick at a time, and pilots who climb by them. Play, proofs, the verifier and
//! the bots all run this. Placing never does.

mod arch;
mod flight;
mod input;
mod jump_plan;
mod leap;
mod leaper;
mod live;
mod pilot;
mod steering;
mod thrown;
mod tick;

pub(crate) use arch::Arch;
pub(crate) use flight::{Flight, Flights};
pub(crate) use input::HeldInput;
pub use input::{Ending, Events, Input, Steer};

pub(crate) use leap::{Approach, Gate, Leap, Wait, Ways};
pub(crate) use leaper::Leaper;
pub(crate) use live::{LiveItem, LivePlatform};
pub(crate) use pilot::Pilot;
pub(crate) use steering::{Arrival, Outcome, Steerer};
pub(crate) use tick::Simulation;
