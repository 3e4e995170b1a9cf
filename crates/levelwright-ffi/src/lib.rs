//! Levelwright's C interface. Nearly all of it is generated from `levelwright-api`.
//!
//! Doc comments here become the comments of `bindings/c/levelwright.h`.

#![allow(unsafe_code)]
#![allow(clippy::missing_safety_doc, reason = "the header states one contract for every function")]

mod boundary;
mod by_hand;
#[allow(
    unused,
    unreachable_patterns,
    clippy::all,
    reason = "generated code is uniform, not minimal"
)]
mod generated;
mod memory;
