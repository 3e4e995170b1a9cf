//! Files and HTTP for Levelwright: the content cache, background refresh and saves.
//!
//! Every decision is made in [`levelwright::updates`]. This crate only moves the bytes.

mod cache;
mod files;
mod http;
mod locked;
mod save_file;
#[cfg(feature = "https")]
mod tls;

pub use cache::{ContentCache, Pending};
pub use files::{create_private, is_stream, read_text, write_atomically};
pub use save_file::SaveFile;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/updates.md")]
#[doc = include_str!("../../../docs/packs.md")]
#[doc = include_str!("../../../docs/saves.md")]
mod manual {}
