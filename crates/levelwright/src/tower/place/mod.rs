//! Builds a level that is beatable by construction. docs/architecture.md has the whole argument.

pub(crate) mod generator_1;
pub(crate) mod generator_2;
mod joins;
mod kinds;
mod mix;
mod patrol;
mod placer;
mod tuning;

pub(crate) use patrol::patrol;
pub(crate) use placer::{AnyReach, Placer};
pub(crate) use tuning::{
    CellDial, EnemyKind, ItemKind, MILLION, OwnPlatform, Patrol, PickupKind, Piece, Placing, Tuning,
};
