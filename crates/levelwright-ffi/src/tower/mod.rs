//! The tower: levels, the stream and the simulation.

mod climb;
mod level;
mod scene;
mod setup;
mod stream;

pub(crate) use level::LwTowerLevel;
