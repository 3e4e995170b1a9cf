//! The commands, each with its arguments and help.

pub mod daily;
pub mod generate;
pub mod init;
pub mod measure;
pub mod piece;
pub mod playtest;
pub mod proof;
pub mod updates;
pub mod verify;
