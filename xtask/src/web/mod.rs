//! The JavaScript package and the studio.

mod package;

use anyhow::Result;
use xshell::{Shell, cmd};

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

/// Installs the current folder's packages, unless those of this lock file are there.
fn install(shell: &Shell) -> Result<()> {
    let (lock, stamp) = (shell.read_file("package-lock.json")?, "node_modules/.installed-lock");
    if shell.read_file(stamp).ok().as_ref() != Some(&lock) {
        npm(shell, &["ci", "--ignore-scripts"])?;
        shell.write_file(stamp, lock)?;
    }
    Ok(())
}

fn npm(shell: &Shell, args: &[&str]) -> Result<()> {
    let npm = if cfg!(windows) { "npm.cmd" } else { "npm" };
    Ok(cmd!(shell, "{npm} {args...}").run()?)
}
