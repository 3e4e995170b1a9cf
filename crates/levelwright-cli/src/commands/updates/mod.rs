//! The commands for changing shipped levels safely.

mod diff;
mod keygen;
mod lock;
mod publish;
mod record;
mod show;
mod site;
mod sync;

use std::path::{Path, PathBuf};

use levelwright::updates::{PublicKey, SecretKey};

use crate::failure::{Failure, Outcome};
use crate::output::write_file;

/// How many levels a sweep has in memory at once.
const BATCH: usize = 2048;
const MAX_KEY_BYTES: usize = 4096;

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

fn read_secret_key(path: &Path) -> Outcome<SecretKey> {
    read(path, MAX_KEY_BYTES)?.parse().map_err(|error| Failure::in_file(path, error))
}

/// Each file may hold several keys.
fn read_public_keys(paths: &[PathBuf]) -> Outcome<Vec<PublicKey>> {
    let keys_in = |path: &PathBuf| {
        PublicKey::list(&read(path, MAX_KEY_BYTES)?).map_err(|error| Failure::in_file(path, error))
    };
    Ok(paths.iter().map(keys_in).collect::<Outcome<Vec<_>>>()?.concat())
}

fn write(path: &Path, text: &str) -> Outcome {
    write_file(path, |out| out.write_all(text.as_bytes()))
        .map_err(|error| Failure::in_file(path, error))
}

/// "1 level", "2 levels".
fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn listed(items: impl IntoIterator<Item = impl ToString>) -> String {
    Vec::from_iter(items.into_iter().map(|item| item.to_string())).join(", ")
}
