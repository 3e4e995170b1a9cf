//! How the player moves, and the world's edges. Nothing here knows of platforms.

mod body;
mod coast;
mod details;
mod envelope;
mod landing;
mod lift;
mod physics;
mod run;
mod setup;
mod throw;
mod world;

pub(crate) use body::{Body, FULL_TILT, Footing};
pub use details::{Movement, RunRate, Running, Steering};
pub(crate) use envelope::Envelope;
pub(crate) use landing::{Landing, Landings};
pub(crate) use lift::Lift;
pub(crate) use physics::Physics;
pub(crate) use run::Run;
pub use setup::{Edges, Integrator, Jump, Setup};
pub(crate) use throw::Throw;
pub(crate) use world::World;
