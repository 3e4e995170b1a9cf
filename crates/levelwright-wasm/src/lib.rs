//! The library as WebAssembly. Its exports are generated from `levelwright-api`, and so are the
//! classes in `bindings/js` that wrap them.

mod arguments;
mod error;
mod generated;
mod tape;
