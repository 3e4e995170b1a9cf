//! How the player moves, and the world's edges. Nothing here knows of platforms.

mod body;
mod setup;
mod world;

pub(crate) use body::{Body, Physics};
pub use setup::{Edges, Integrator, Jump, Setup};
pub(crate) use world::World;
