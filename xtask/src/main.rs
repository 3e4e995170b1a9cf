//! Project tasks: `cargo xtask --help`.

mod native;
mod web;

use clap::Parser;
use xshell::{Shell, cmd};

/// Builds the studio and the bindings.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    #[command(flatten)]
    Web(web::Task),
    #[command(flatten)]
    Native(native::Task),
    /// Print every ratio in docs/performance.md
    Bench,
}

fn main() -> anyhow::Result<()> {
    let shell = Shell::new()?;
    shell.change_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/.."));
    match Task::parse() {
        Task::Web(task) => task.run(&shell),
        Task::Native(task) => task.run(&shell),
        Task::Bench => bench(&shell),
    }
}

fn bench(shell: &Shell) -> anyhow::Result<()> {
    cmd!(shell, "cargo bench -q --locked -p levelwright --bench ratios").run()?;
    cmd!(shell, "cargo bench -q --locked -p levelwright-cli --bench scaling").run()?;
    web::Task::Js { bench: true }.run(shell)?;
    Ok(cmd!(shell, "bash bindings/cost.sh").run()?)
}
