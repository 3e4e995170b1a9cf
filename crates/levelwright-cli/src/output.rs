//! Where data goes: stdout, or a file that is replaced atomically.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

use clap::ValueEnum;
use levelwright_io::{is_stream, write_atomically};

use crate::failure::{Failure, Outcome};
use crate::irreplaceable::Kind;
use crate::signals;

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
        self.write_over(None, write)
    }

    /// The same for a command that makes files of this kind, and so may replace one.
    pub fn write_over(
        &self,
        own: Option<Kind>,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Outcome {
        let written = match self.file() {
            Some(path) => refuse_irreplaceable(path, own).and_then(|()| write_file(path, write)),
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

    /// Whether what is written piles up on a disk, with no reader who could stop it.
    pub fn fills_a_disk(&self) -> bool {
        match self.file() {
            Some(path) => path.is_file() || !is_stream(path).unwrap_or(false),
            None => is_stdout_a_file(),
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

/// Replaces a file in one step. A signal stops the work, and its draft is deleted.
pub fn write_file(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    // A pipe leaves no draft, and can block for as long as its reader likes.
    if is_stream(path)? {
        return write_atomically(path, write);
    }
    signals::held_back(|| write_atomically(path, |out| write(&mut signals::Stoppable(out))))
}

fn refuse_irreplaceable(path: &Path, own: Option<Kind>) -> io::Result<()> {
    if is_stream(path)? || !path.exists() {
        return Ok(());
    }
    match Kind::of(path)?.filter(|&kind| Some(kind) != own) {
        Some(kind) => Err(io::Error::other(format!(
            "exists already and looks like {}, which -o never replaces; choose another name, or delete it",
            kind.name()
        ))),
        None => Ok(()),
    }
}

#[cfg(unix)]
fn is_stdout_a_file() -> bool {
    let stdout = std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned();
    stdout.and_then(|it| std::fs::File::from(it).metadata()).is_ok_and(|it| it.is_file())
}

#[cfg(windows)]
fn is_stdout_a_file() -> bool {
    winapi_util::file::typ(winapi_util::HandleRef::stdout()).is_ok_and(|it| it.is_disk())
}

/// Writes to stdout.
pub fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Outcome {
    Output::default().write(write)
}

pub fn write_json(out: &mut dyn Write, value: &impl serde::Serialize) -> io::Result<()> {
    serde_json::to_writer_pretty(&mut *out, value)?;
    writeln!(out)
}
