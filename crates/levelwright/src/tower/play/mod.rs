//! The ways in which a game plays the tower: a whole climb, a stream for its own physics, the proof,
//! and recordings. The advice on a tower is here too, since it plays the levels.

mod advice;
#[cfg(feature = "playtest")]
mod asked;
mod checkpoint;
mod climb;
mod follower;
mod movement;
mod proof;
mod recording;
mod replay;
mod route;
mod scene;
mod stream;
mod survey;
mod taken;
mod unsteered;
mod words;

pub use advice::{Advice, AdviceKind};
#[cfg(feature = "playtest")]
pub(crate) use asked::Asked;
pub use checkpoint::Checkpoint;
pub use climb::{Climb, State};
#[cfg(test)]
pub(crate) use follower::Follower;
pub use proof::Proof;
pub use recording::Recording;
pub use replay::Replay;
pub use route::{Route, RoutePoint};
pub use scene::{Scene, Sprite, SpriteKind};
pub use stream::{Change, EnteredLevel, Stream};
