//! The C interface, as Rust. cbindgen makes the header from it.

mod functions;
pub(crate) mod layout;
mod structs;

pub(crate) use functions::{is_direct, symbol};

use crate::model::Api;
use crate::text::each;

/// C has files. It has no HTTP of its own, which would need a C compiler for every target.
pub const FEATURES: &[&str] = &["files"];

/// The types and functions, for `levelwright-ffi` to include.
pub fn rust(api: &Api) -> String {
    let api = api.with_a_call_for_each_variant();
    structs::all(&api) + &each(&api.calls, |call| functions::function(&api, call))
}

/// The name of each call, one on a line.
pub fn calls(api: &Api) -> String {
    let api = api.with_a_call_for_each_variant();
    each(&api.calls, |call| symbol(&api, call) + "\n")
}
