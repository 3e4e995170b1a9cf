//! Project tasks: `cargo xtask --help`.

mod native;
mod web;

use clap::Parser;
use xshell::Shell;

/// Builds the studio and the bindings.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    #[command(flatten)]
    Web(web::Task),
    #[command(flatten)]
    Native(native::Task),
}

fn main() -> anyhow::Result<()> {
    let shell = Shell::new()?;
    shell.change_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/.."));
    match Task::parse() {
        Task::Web(task) => task.run(&shell),
        Task::Native(task) => task.run(&shell),
    }
}
