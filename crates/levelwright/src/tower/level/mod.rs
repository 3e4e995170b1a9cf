//! What a level is. Users get it in the rules' units. It is made, played and checked in integers,
//! in which each type has a twin whose name starts with `Exact`.

mod behaviour;
mod data;
mod exact;
mod join;
mod pin;
mod publish;

pub use behaviour::{Blinking, Boost, Falling, Motion, VerticalMotion};
pub(crate) use data::PLAIN;
pub use data::{
    Enemy, Layer, LevelData, Method, Pickup, Piece, Platform, PlatformKind, Properties, Spot,
};
pub(crate) use exact::{
    ExactItem, ExactLevel, ExactMotion, ExactPiece, ExactPlatform, Roaming, Role,
};
pub(crate) use join::Join;
pub(crate) use publish::{Label, Labels, first_id};
