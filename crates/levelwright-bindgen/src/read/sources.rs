//! The source files that the API is read from.

use std::path::{Path, PathBuf};

/// The paths and texts of two crates' files, in order.
#[derive(Clone)]
pub struct Sources {
    /// Those of `levelwright-api`.
    pub api: Vec<(PathBuf, String)>,
    /// Those of the library, which has most of the wire types.
    pub library: Vec<(PathBuf, String)>,
}

impl Sources {
    /// Reads them from this repository.
    pub fn load() -> Self {
        let [api, library] = Self::folders().map(|folder| files_in(&folder));
        Self { api, library }
    }

    pub(crate) fn folders() -> [PathBuf; 2] {
        let crates = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
        ["levelwright-api/src", "levelwright/src"].map(|folder| crates.join(folder))
    }
}

fn files_in(folder: &Path) -> Vec<(PathBuf, String)> {
    let entries = folder.read_dir().expect("the folder is in the repository");
    let mut paths = Vec::from_iter(entries.map(|entry| entry.expect("it can be listed").path()));
    paths.sort();
    let read = |path: PathBuf| match path.extension() {
        _ if path.is_dir() => files_in(&path),
        Some(it) if it == "rs" => {
            vec![(path.clone(), std::fs::read_to_string(path).expect("it is text"))]
        }
        _ => Vec::new(),
    };
    paths.into_iter().flat_map(read).collect()
}
