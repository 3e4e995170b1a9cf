//! Reading files within a limit, and replacing them in one step.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Read, Write};
use std::path::{Component, Path, PathBuf, Prefix};
use std::thread;
use std::time::Duration;

use levelwright::Error;

/// Replaces a file so that a crash, or an error from `write`, leaves the old or the new one whole.
///
/// An existing file keeps its permissions, and a symbolic link keeps pointing at it. Anything that
/// is not a regular file, such as `/dev/stdout` on a pipe, is written straight through.
pub fn write_atomically(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    if is_stream(path)? {
        return write_buffered(&File::options().append(true).open(path)?, write);
    }
    let path = follow_links(path)?;
    // `tempfile`'s own way of creating it would make it private to its owner.
    let new = tempfile::Builder::new()
        .prefix(".levelwright-")
        .make_in(folder_of(&path)?, |name| File::create_new(name))?;
    fill(new.as_file(), &path, write)?;
    let mut new = new.into_temp_path();
    patiently(|| fs::rename(&new, &path))?;
    new.disable_cleanup(true);
    sync_folder(&path)
}

/// Whether a path names a device or a pipe, which [`write_atomically`] writes straight through.
pub fn is_stream(path: &Path) -> io::Result<bool> {
    // These lead to a regular file when the shell redirects them, but are not ours to replace.
    let is_ours = ["/dev/stdout", "/dev/stderr", "/dev/fd"].iter().any(|s| path.starts_with(s));
    // Windows has no metadata for devices such as `NUL`. Their full paths start with `\\.\`.
    let is_device = matches!(
        std::path::absolute(path)?.components().next(),
        Some(Component::Prefix(prefix)) if matches!(prefix.kind(), Prefix::DeviceNS(_))
    );
    Ok(is_ours
        || is_device
        || unless_missing(fs::metadata(path))?.is_some_and(|old| !old.is_file()))
}

/// Writes a new file that only its owner can read, through to the disk. A failure leaves no file.
pub fn create_private(path: &Path, text: &str) -> io::Result<()> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let mut file = options.write(true).create_new(true).open(path)?;
    let written = file.write_all(text.as_bytes()).and_then(|()| sync(&file));
    drop(file);
    written
        .and_then(|()| sync_folder(&std::path::absolute(path)?))
        .inspect_err(|_| _ = fs::remove_file(path))
}

/// Reads a UTF-8 file, and refuses one over `max_bytes` without reading the rest of it.
pub fn read_text(path: &Path, max_bytes: usize) -> io::Result<String> {
    let mut bytes = Vec::new();
    patiently(|| File::open(path))?
        .take((max_bytes as u64).saturating_add(1))
        .read_to_end(&mut bytes)?;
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

/// Windows cannot replace a file while a reader or a virus scanner has it open, nor open one while it
/// is being replaced. Either lasts a moment, so the step is tried again for about two seconds.
pub(crate) fn patiently<T>(step: impl Fn() -> io::Result<T>) -> io::Result<T> {
    const ERROR_ACCESS_DENIED: i32 = 5;
    const ERROR_SHARING_VIOLATION: i32 = 32;

    for wait_ms in (1..=64).filter(|_| cfg!(windows)) {
        match step() {
            Err(error)
                if matches!(
                    error.raw_os_error(),
                    Some(ERROR_ACCESS_DENIED | ERROR_SHARING_VIOLATION)
                ) =>
            {
                thread::sleep(Duration::from_millis(wait_ms));
            }
            result => return result,
        }
    }
    step()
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
        // Some network drives give every file the same permissions, and refuse to set any.
        if new.metadata()?.permissions() != old.permissions() {
            new.set_permissions(old.permissions())?;
        }
    }
    write_buffered(new, write)?;
    sync(new)
}

/// A rename is durable only once its folder is. Windows cannot open a folder as a file, and nor
/// can someone who may write in it but not list it.
pub(crate) fn sync_folder(path: &Path) -> io::Result<()> {
    match File::open(folder_of(path)?) {
        Err(error) if cfg!(windows) || error.kind() == ErrorKind::PermissionDenied => Ok(()),
        folder => sync(&folder?),
    }
}

/// Some file systems, such as SMB's, cannot sync. What was written is there all the same.
fn sync(file: &File) -> io::Result<()> {
    match file.sync_all() {
        // The last two are one number on Linux, and two on Apple's systems.
        #[cfg(unix)]
        Err(error)
            if [libc::EINVAL, libc::ENOTSUP, libc::EOPNOTSUPP]
                .map(Some)
                .contains(&error.raw_os_error()) =>
        {
            Ok(())
        }
        result => result,
    }
}

fn write_buffered(
    file: &File,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let mut buffer = BufWriter::with_capacity(1 << 16, file);
    write(&mut buffer)?;
    buffer.flush()
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn a_folder_that_cannot_be_synced_is_no_error() {
        let refusal = File::open("/proc").unwrap().sync_all().unwrap_err();
        assert_eq!(refusal.raw_os_error(), Some(libc::EINVAL));
        sync_folder(Path::new("/proc/version")).unwrap();
    }
}
