//! Where data goes: stdout, or a file that is replaced atomically.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

use clap::ValueEnum;

use crate::failure::{Failure, Outcome};

#[derive(clap::Args, Default)]
pub struct Output {
    /// Write to this file instead of stdout
    #[arg(short = 'o', long = "output", value_name = "FILE")]
    pub path: Option<PathBuf>,
}

/// For commands that report to a person or to a program.
#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub enum ReportFormat {
    #[default]
    Text,
    Json,
}

impl Output {
    /// A reader that closes the pipe has all that it wants, so that is no failure.
    pub fn write(&self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Outcome {
        if self.file().is_some_and(is_users_own) {
            self.refuse_to_replace()?;
        }
        let written = match self.file() {
            Some(path) => levelwright_io::write_atomically(path, write),
            None => {
                let mut stdout = BufWriter::new(io::stdout().lock());
                write(&mut stdout).and_then(|()| stdout.flush())
            }
        };
        match written {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                Err(Failure::in_file(self.file().unwrap_or(Path::new("stdout")), error))
            }
            _ => Ok(()),
        }
    }

    /// Fails if the file holds anything already.
    pub fn refuse_to_replace(&self) -> Outcome {
        match self.file().filter(|path| path.metadata().is_ok_and(|file| file.len() > 0)) {
            Some(path) => {
                Err(Failure::in_file(path, "exists already; choose another name, or delete it"))
            }
            None => Ok(()),
        }
    }

    /// The format that was asked for, or else the one that the file's extension names.
    pub fn format<F: ValueEnum + Default>(&self, asked: Option<F>) -> Outcome<F> {
        match (asked, self.file().and_then(Path::extension)) {
            (Some(format), _) => Ok(format),
            (None, None) => Ok(F::default()),
            (None, Some(extension)) => {
                F::from_str(&extension.to_string_lossy(), true).map_err(|_| {
                    Failure::bad_input(format_args!(
                        "no format has the extension `{}`; give --format",
                        extension.display()
                    ))
                })
            }
        }
    }

    pub fn is_terminal(&self) -> bool {
        self.file().is_none() && io::stdout().is_terminal()
    }

    pub fn file(&self) -> Option<&Path> {
        self.path.as_deref().filter(|path| *path != Path::new("-"))
    }
}

/// Rules, packs, locks and keys cannot be made again, and a slip of `-o` must not replace one.
fn is_users_own(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    ["toml", "lock", "key", "pub"].iter().any(|own| extension.eq_ignore_ascii_case(own))
}

/// Writes to stdout.
pub fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Outcome {
    Output::default().write(write)
}

pub fn write_json(out: &mut dyn Write, value: &impl serde::Serialize) -> io::Result<()> {
    serde_json::to_writer_pretty(&mut *out, value)?;
    writeln!(out)
}
