//! From traces as they were written to takes: on one clock, with up as up, and cut into flights.

mod clock;
mod flights;
mod grid;
mod rate;
mod session;
mod sideways;
mod ticks;
mod up;

pub(super) use flights::Flight;
pub(super) use session::Session;
pub(super) use ticks::{Source, Tick};
