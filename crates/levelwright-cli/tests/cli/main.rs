//! The command, as a user runs it.

mod adventure;
mod docs;
mod files;
mod generators;
#[cfg(target_os = "linux")]
mod limits;
mod locks;
mod measure;
mod own_kinds;
mod pacing;
mod packs;
mod pieces;
mod playtest;
mod project;
mod sites;
mod tower;
