//! Generator 2's placing: hops that use a platform's whole width, a run-up, braking and waiting.
//!
//! When the rules load, `dash`, `aims`, `spans` and `reach` work out how far a hop goes. For each
//! level, `spawns` says what comes next, `rows` and `route` how and where it might go, and `stack`
//! whether it may. `segments` and `gates` add the rows that come together, and `assembly` the hand-made pieces.

mod aims;
mod arch;
mod assembly;
mod boosts;
mod census;
mod dash;
mod decoys;
mod draft;
mod enemies;
mod flight;
mod gates;
mod heights;
mod hop;
mod in_the_air;
mod landing;
mod limits;
mod order;
mod owed;
mod pickups;
mod reach;
mod rises;
mod route;
mod rows;
mod section;
mod segments;
mod shape;
mod spans;
mod spawns;
mod stack;
mod timing;

use std::sync::Arc;

pub(crate) use assembly::level;
pub(crate) use census::{Census, Count, Counts};
pub(crate) use flight::LiftOff;
pub(crate) use limits::Limits;
pub(crate) use reach::{Platforms, Reach};

use crate::tower::movement::{Envelope, World};

/// Gives nothing if a player cannot be sure to get from one such platform to the next.
pub(crate) fn reach(
    world: &Arc<World>,
    envelope: &Envelope,
    limits: Limits,
    platforms: Platforms,
) -> Option<Reach> {
    let mut reach = Reach::new(world, envelope, limits, platforms);
    reach.rises = reach.sound_rises()?;
    Some(reach)
}
