//! Files and HTTP for Levelwright: the content cache, background refresh and saves.

mod files;

pub use files::{read_text, write_atomically};
