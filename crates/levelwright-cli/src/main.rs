//! The `levelwright` command.

mod adventure;
mod commands;
mod failure;
mod folder_lock;
mod input;
mod irreplaceable;
mod level_file;
mod output;
mod pacing;
mod picture;
mod present;
mod report;
mod signals;
mod sweep;
mod tally;
mod tower;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use commands::{daily, generate, init, measure, piece, proof, verify};

/// Endless game levels that are proven beatable and the same on every platform.
#[derive(Parser)]
#[command(
    name = "levelwright",
    version,
    after_help = "\
Examples:
  levelwright generate mouse --levels 1-3 -o tower.png
  levelwright init tower -o my-game.toml
  levelwright verify my-game.toml --levels 1-10000

Exit codes: 0 fine, 1 a check or a sync failed, 2 bad input."
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Init(init::Init),
    Measure(measure::Measure),
    Piece(piece::Piece),
    Generate(generate::Generate),
    Verify(verify::Verify),
    Solve(proof::Solve),
    Replay(proof::Replay),
    Daily(daily::Daily),
    Playtest(commands::playtest::Command),
    #[command(flatten)]
    Updates(commands::updates::Command),
    Schema(init::Schema),
    Completions(init::Completions),
}

fn main() -> ExitCode {
    let outcome = match Cli::parse().command {
        Command::Init(command) => command.run(),
        Command::Measure(command) => command.run(),
        Command::Piece(command) => command.run(),
        Command::Generate(command) => command.run(),
        Command::Verify(command) => command.run(),
        Command::Solve(command) => command.run(),
        Command::Replay(command) => command.run(),
        Command::Daily(command) => command.run(),
        Command::Playtest(command) => command.run(),
        Command::Updates(command) => command.run(),
        Command::Schema(command) => command.run(),
        Command::Completions(command) => command.run::<Cli>(),
    };
    outcome.map_or_else(failure::Failure::report, |()| ExitCode::SUCCESS)
}
