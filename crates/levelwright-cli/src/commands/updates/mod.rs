//! The commands for changing shipped levels safely.

mod diff;
mod keygen;
mod lock;
mod publish;
mod show;
mod site;
mod sync;

use std::path::Path;
use std::str::FromStr;

use crate::failure::{Failure, Outcome};

/// How many levels a sweep has in memory at once.
const BATCH: usize = 2048;

#[derive(clap::Subcommand)]
pub enum Command {
    Show(show::Show),
    Diff(diff::Compare),
    Lock(lock::Pin),
    Check(lock::Check),
    /// Publish and fetch signed packs, which change levels between releases
    #[command(subcommand)]
    Pack(PackCommand),
}

#[derive(clap::Subcommand)]
pub enum PackCommand {
    Keygen(keygen::Keygen),
    Publish(publish::Publish),
    Withdraw(site::Withdraw),
    Sync(sync::SyncContent),
}

impl Command {
    pub fn run(self) -> Outcome {
        match self {
            Self::Show(command) => command.run(),
            Self::Diff(command) => command.run(),
            Self::Lock(command) => command.run(),
            Self::Check(command) => command.run(),
            Self::Pack(PackCommand::Keygen(command)) => command.run(),
            Self::Pack(PackCommand::Publish(command)) => command.run(),
            Self::Pack(PackCommand::Withdraw(command)) => command.run(),
            Self::Pack(PackCommand::Sync(command)) => command.run(),
        }
    }
}

fn read(path: &Path, max_bytes: usize) -> Outcome<String> {
    levelwright_io::read_text(path, max_bytes).map_err(|error| Failure::in_file(path, error))
}

fn read_key<K: FromStr<Err = levelwright::Error>>(path: &Path) -> Outcome<K> {
    read(path, 4096)?.parse().map_err(|error| Failure::in_file(path, error))
}

fn write(path: &Path, text: &str) -> Outcome {
    levelwright_io::write_atomically(path, |out| out.write_all(text.as_bytes()))
        .map_err(|error| Failure::in_file(path, error))
}

/// Makes other runs wait while a file in this one's folder is read, changed and replaced.
///
/// The folder itself is locked, so nothing is left in a user's repository or site. Windows and some
/// network drives cannot do that, and have only the shortness of the step to guard them.
fn hold_folder_of(path: &Path) -> Option<std::fs::File> {
    let folder = std::fs::File::open(std::path::absolute(path).ok()?.parent()?).ok()?;
    folder.lock().ok().map(|()| folder)
}

/// "1 level", "2 levels".
fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn listed(items: impl IntoIterator<Item = impl ToString>) -> String {
    Vec::from_iter(items.into_iter().map(|item| item.to_string())).join(", ")
}
