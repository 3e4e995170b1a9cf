//! The ways in which a game plays the tower: a whole climb, a stream for its own physics, the proof,

mod climb;
mod movement;
mod proof;
mod recording;
mod replay;
mod route;
mod scene;
mod stream;
mod words;

pub use climb::{Climb, State};
pub use proof::Proof;
pub use recording::Recording;
pub use replay::Replay;
pub use route::{Route, RoutePoint};
pub use scene::{Scene, Sprite, SpriteKind};
pub use stream::{Change, Stream};
