//! The JavaScript package and the studio.

mod npm;
mod package;

use anyhow::Result;
use npm::{install, npm};
use xshell::Shell;

#[derive(clap::Subcommand)]
pub enum Task {
    /// Build the JavaScript package into dist/js
    Js {
        /// Then measure it beside the native library
        #[arg(long)]
        bench: bool,
    },
    /// Build the studio into dist/studio, and serve it on this computer
    Studio {
        /// Stop once it is built
        #[arg(long)]
        build_only: bool,
        /// The port to serve on, or the next free one
        #[arg(long, default_value_t = 4173)]
        port: u16,
    },
}

impl Task {
    pub fn run(self, shell: &Shell) -> Result<()> {
        package::build(shell)?;
        match self {
            Self::Js { bench: false } => Ok(()),
            Self::Js { bench: true } => package::bench(shell),
            Self::Studio { build_only, port } => {
                let _studio = shell.push_dir("studio");
                install(shell)?;
                npm(shell, &["run", "--silent", "build"])?;
                if !build_only {
                    npm(shell, &["run", "--silent", "preview", "--", "--port", &port.to_string()])?;
                }
                Ok(())
            }
        }
    }
}
