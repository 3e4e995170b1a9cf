//! The ways in which a game plays the tower: a whole climb, a stream for its own physics, the proof,
//! and recordings.

mod climb;
mod proof;
mod recording;
mod replay;
mod route;
mod scene;
mod stream;

pub use climb::{Climb, State};
pub use proof::Proof;
pub use recording::Recording;
pub use replay::Replay;
pub use route::{Route, RoutePoint};
pub use scene::{Scene, Sprite, SpriteKind};
pub use stream::{Change, Stream};
