//! Running npm in the current folder.

use anyhow::Result;
use xshell::{Shell, cmd};

/// Installs the current folder's packages, unless those of this lock file are there.
pub fn install(shell: &Shell) -> Result<()> {
    let (lock, stamp) = (shell.read_file("package-lock.json")?, "node_modules/.installed-lock");
    if shell.read_file(stamp).ok().as_ref() != Some(&lock) {
        npm(shell, &["ci", "--ignore-scripts"])?;
        shell.write_file(stamp, lock)?;
    }
    Ok(())
}

pub fn npm(shell: &Shell, args: &[&str]) -> Result<()> {
    let npm = if cfg!(windows) { "npm.cmd" } else { "npm" };
    Ok(cmd!(shell, "{npm} {args...}").run()?)
}
