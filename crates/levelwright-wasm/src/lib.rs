//! The library as WebAssembly. `bindings/js` wraps these exports, and is the public interface.

mod adventure;
mod content;
mod draws;
mod error;
mod generator;
mod playtest;
mod tape;
mod tower;
mod wire;
