//! Tiled maps of the tower.

mod export;
mod tmx_writer;

pub use export::Export;
