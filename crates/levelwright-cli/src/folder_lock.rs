//! Makes other runs wait while files in a folder are read, changed and replaced.
//!
//! The hold ends when the file that is returned is dropped, or the process dies. Nothing is left in
//! a user's repository or site.

use std::fs::File;
use std::io;
use std::path::Path;

use crate::failure::{Failure, Outcome};

/// Holds the folder that a file is in, or that it is in once links are followed.
pub fn hold_folder_of(path: &Path) -> Outcome<File> {
    let real = path.canonicalize().or_else(|_| std::path::absolute(path));
    real.and_then(|real| hold(real.parent().unwrap_or(&real)))
        .map_err(|error| Failure::in_file(path, format_args!("cannot lock its folder: {error}")))
}

#[cfg(unix)]
fn hold(folder: &Path) -> io::Result<File> {
    let folder = File::open(folder)?;
    // A few network drives have no locks, and then only the shortness of the step guards it.
    _ = folder.lock();
    Ok(folder)
}

/// Windows cannot lock a folder. A file that one process at a time can open stands for it.
#[cfg(windows)]
fn hold(folder: &Path) -> io::Result<File> {
    use std::os::windows::fs::OpenOptionsExt;

    const FILE_FLAG_DELETE_ON_CLOSE: u32 = 0x0400_0000;
    const ERROR_SHARING_VIOLATION: i32 = 32;
    const MOST_DENIALS: u32 = 50;

    let mut options = File::options();
    options.write(true).create(true).share_mode(0).custom_flags(FILE_FLAG_DELETE_ON_CLOSE);
    let mut denials = 0;
    loop {
        match options.open(folder.join(".levelwright-busy")) {
            Err(error) if error.raw_os_error() == Some(ERROR_SHARING_VIOLATION) => denials = 0,
            // Access is denied for a moment too while the last holder's file is being deleted.
            Err(error)
                if error.kind() == io::ErrorKind::PermissionDenied && denials < MOST_DENIALS =>
            {
                denials += 1;
            }
            result => return result,
        }
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
}
