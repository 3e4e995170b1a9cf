//! What a level is. Users get it in the rules' units. It is made, played and checked in integers,
//! in which each type has a twin whose name starts with `Exact`.

mod data;
mod exact;
mod join;
mod pin;

pub use data::{
    Enemy, Falling, Layer, LevelData, Method, Motion, Pickup, Platform, PlatformKind, Properties,
    Spot,
};
pub(crate) use exact::{ExactItem, ExactLevel, ExactMotion, ExactPlatform, Role};
pub(crate) use join::Join;
