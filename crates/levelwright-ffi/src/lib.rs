//! Levelwright's C interface. It converts and forwards, and decides nothing.
//!
//! Doc comments here become the comments of `bindings/c/levelwright.h`.
#![allow(unsafe_code)]
#![allow(clippy::missing_safety_doc, reason = "the header states one contract for every function")]

mod adventure;
mod boundary;
mod draws;
mod generator;
mod memory;
mod tower;
