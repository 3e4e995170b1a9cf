//! A file that several threads or processes may read, change and replace.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use crate::files::{fill, folder_of, follow_links, patiently, sync_folder, unless_missing};

/// The sole right to replace a file. The system frees it if the process dies. Readers need none.
pub(crate) struct Locked {
    path: PathBuf,
    /// A file of its own, since the other one is replaced.
    _lock: File,
}

impl Locked {
    /// Creates the folder if need be, and waits for any other holder.
    pub fn take(path: &Path) -> io::Result<Self> {
        let path = follow_links(path)?;
        fs::create_dir_all(folder_of(&path)?)?;
        let lock = File::options()
            .create(true)
            .truncate(false)
            .write(true)
            .open(path.with_added_extension("lock"))?;
        fs4::FileExt::lock(&lock)?;
        Ok(Self { path, _lock: lock })
    }

    /// The draft always has the same name, so that crashes do not pile them up.
    pub fn replace(&self, text: &str) -> io::Result<()> {
        let draft = self.path.with_added_extension("new");
        unless_missing(fs::remove_file(&draft))?;
        fill(&File::create_new(&draft)?, &self.path, |out| out.write_all(text.as_bytes()))?;
        patiently(|| fs::rename(&draft, &self.path))?;
        sync_folder(&self.path)
    }
}
