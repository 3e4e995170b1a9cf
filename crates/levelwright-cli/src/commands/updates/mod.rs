//! The commands for changing shipped levels safely.

mod diff;
mod files;
mod keygen;
mod lock;
mod publish;
mod record;
mod show;
mod site;
mod sync;
mod words;

use crate::failure::Outcome;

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
