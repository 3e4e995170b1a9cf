//! Reading files within a limit, and replacing them in one step.

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

/// Replaces a file so that a crash, or an error from `write`, leaves the old or the new one whole.
///
/// An existing file keeps its permissions, and a symbolic link keeps pointing at it. Anything that
/// is not a regular file, such as `/dev/stdout` on a pipe, is written straight through.
pub fn write_atomically(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let old = unless_missing(fs::metadata(path))?;
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return write_buffered(&File::options().write(true).open(path)?, write);
    }
    if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
        return Err(io::Error::new(ErrorKind::PermissionDenied, "the file is read-only"));
    }
    let path = follow_links(path)?;
    let folder = path.parent().ok_or(ErrorKind::IsADirectory)?;
    // `tempfile`'s own way of creating it would make it private to its owner.
    let new = tempfile::Builder::new()
        .prefix(".levelwright-")
        .make_in(folder, |name| File::create_new(name))?;
    if let Some(old) = old {
        new.as_file().set_permissions(old.permissions())?;
    }
    write_buffered(new.as_file(), write)?;
    new.as_file().sync_all()?;
    new.persist(&path)?;
    // The rename is durable only once its folder is. Windows cannot open a folder as a file.
    if cfg!(unix) {
        File::open(folder)?.sync_all()?;
    }
    Ok(())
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

/// Unlike `canonicalize`, this follows a link to a file that does not exist yet.
/// The caller's `metadata` has already refused a loop of links.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = std::path::absolute(path)?;
    while path.is_symlink() {
        path = path.with_file_name(fs::read_link(&path)?);
    }
    Ok(path)
}

fn write_buffered(
    file: &File,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let mut buffer = BufWriter::with_capacity(1 << 16, file);
    write(&mut buffer)?;
    buffer.flush()
}
