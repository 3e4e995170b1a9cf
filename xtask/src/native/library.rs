//! Building a binding's native library, for this machine or for others.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

#[derive(clap::Args)]
pub struct Targets {
    /// Build for this Rust target instead of this machine. Repeat it for several
    #[arg(long = "target", value_name = "TRIPLE")]
    triples: Vec<String>,
}

pub struct Library {
    /// `None` for this machine.
    triple: Option<String>,
    /// The shared and static libraries, and on Windows the import library.
    pub files: Vec<PathBuf>,
}

impl Targets {
    /// Gives at least one library.
    pub fn build(&self, shell: &Shell, package: &str) -> Result<Vec<Library>> {
        if self.triples.is_empty() {
            return Ok(vec![Library::build(shell, package, None)?]);
        }
        self.triples.iter().map(|triple| Library::build(shell, package, Some(triple))).collect()
    }
}

impl Library {
    /// Apps link it statically on iOS, and load it everywhere else.
    pub fn for_an_app(&self) -> Result<&PathBuf> {
        let ios = is_ios(self.triple.as_deref());
        let wanted: &[&str] = if ios { &["a"] } else { &["so", "dylib", "dll"] };
        let found = self.files.iter().find(|file| has_extension(file, wanted));
        found.context("cargo built no library that an app can use")
    }

    pub fn folder_in(&self, parent: &Path) -> PathBuf {
        parent.join(self.triple.as_deref().unwrap_or(""))
    }

    pub fn android_abi(&self) -> Option<&'static str> {
        match self.triple.as_deref()? {
            "aarch64-linux-android" => Some("arm64-v8a"),
            "armv7-linux-androideabi" => Some("armeabi-v7a"),
            "x86_64-linux-android" => Some("x86_64"),
            "i686-linux-android" => Some("x86"),
            _ => None,
        }
    }

    fn build(shell: &Shell, package: &str, triple: Option<&str>) -> Result<Self> {
        let target = triple.map(|triple| format!("--target={triple}"));
        let verb: &[&str] =
            if is_ios(triple) { &["rustc", "--crate-type=staticlib"] } else { &["build"] };
        cmd!(shell, "cargo {verb...} --release --locked -p {package} {target...}").run()?;
        let built = target_folder(shell).join(triple.unwrap_or("")).join("release");
        let name = package.replace('-', "_") + ".";
        let mut files = shell.read_dir(built)?;
        files.retain(|file| {
            file.file_name().is_some_and(|file| file.to_string_lossy().contains(&name))
                && has_extension(file, &["so", "dylib", "dll", "a", "lib"])
        });
        Ok(Self { triple: triple.map(Into::into), files })
    }
}

fn is_ios(triple: Option<&str>) -> bool {
    triple.is_some_and(|triple| triple.contains("-ios"))
}

fn target_folder(shell: &Shell) -> PathBuf {
    shell.var_os("CARGO_TARGET_DIR").unwrap_or("target".into()).into()
}

fn has_extension(file: &Path, extensions: &[&str]) -> bool {
    file.extension().is_some_and(|extension| extensions.iter().any(|wanted| extension == *wanted))
}
