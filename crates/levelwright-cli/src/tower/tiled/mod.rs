//! Tiled maps: levels go out as one, and a hand-made piece comes in from one.

mod document;
mod export;
mod import;
mod kinds;
mod map;
mod tmx_reader;
mod tmx_writer;

pub use export::Export;
pub use import::import;
