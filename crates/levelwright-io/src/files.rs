//! Reading files within a limit, and replacing them in one step.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use levelwright::Error;

/// Replaces a file so that a crash, or an error from `write`, leaves the old or the new one whole.
///
/// An existing file keeps its permissions, and a symbolic link keeps pointing at it. Anything that
/// is not a regular file, such as `/dev/stdout` on a pipe, is written straight through.
pub fn write_atomically(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    // These lead to a regular file when the shell redirects them, but are not ours to replace.
    let is_stream = ["/dev/stdout", "/dev/stderr", "/dev/fd"].iter().any(|s| path.starts_with(s));
    if is_stream || unless_missing(fs::metadata(path))?.is_some_and(|old| !old.is_file()) {
        return write_buffered(&File::options().append(true).open(path)?, write);
    }
    let path = follow_links(path)?;
    // `tempfile`'s own way of creating it would make it private to its owner.
    let new = tempfile::Builder::new()
        .prefix(".levelwright-")
        .make_in(folder_of(&path)?, |name| File::create_new(name))?;
    fill(new.as_file(), &path, write)?;
    new.persist(&path)?;
    sync_folder(&path)
}

/// Reads a UTF-8 file, and refuses one over `max_bytes` without reading the rest of it.
pub fn read_text(path: &Path, max_bytes: usize) -> io::Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?.take((max_bytes as u64).saturating_add(1)).read_to_end(&mut bytes)?;
    if bytes.len() > max_bytes {
        let message = format!("the file is over the limit of {max_bytes} bytes");
        return Err(io::Error::new(ErrorKind::FileTooLarge, message));
    }
    String::from_utf8(bytes).map_err(|_| {
        io::Error::new(ErrorKind::InvalidData, "the file is not UTF-8 text; save it as UTF-8")
    })
}

pub(crate) fn unless_missing<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        result => result.map(Some),
    }
}

/// An error that names the file.
pub(crate) fn file_error(kind: levelwright::ErrorKind, path: &Path, error: impl Display) -> Error {
    Error::new(kind, format!("{}: {error}", path.display()))
}

/// Unlike `canonicalize`, this follows a link to a file that does not exist yet.
pub(crate) fn follow_links(path: &Path) -> io::Result<PathBuf> {
    // This refuses a loop of links.
    unless_missing(fs::metadata(path))?;
    let mut path = std::path::absolute(path)?;
    while path.is_symlink() {
        path = path.with_file_name(fs::read_link(&path)?);
    }
    Ok(path)
}

pub(crate) fn folder_of(path: &Path) -> io::Result<&Path> {
    Ok(path.parent().ok_or(ErrorKind::IsADirectory)?)
}

/// Writes the file that is to replace `old`, through to the disk.
pub(crate) fn fill(
    new: &File,
    old: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    if let Some(old) = unless_missing(fs::metadata(old))? {
        if old.permissions().readonly() {
            return Err(io::Error::new(ErrorKind::PermissionDenied, "the file is read-only"));
        }
        new.set_permissions(old.permissions())?;
    }
    write_buffered(new, write)?;
    new.sync_all()
}

/// A rename is durable only once its folder is. Windows cannot open a folder as a file.
pub(crate) fn sync_folder(path: &Path) -> io::Result<()> {
    if cfg!(unix) { File::open(folder_of(path)?)?.sync_all() } else { Ok(()) }
}

fn write_buffered(
    file: &File,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let mut buffer = BufWriter::with_capacity(1 << 16, file);
    write(&mut buffer)?;
    buffer.flush()
}
