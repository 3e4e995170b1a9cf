//! The Kotlin, C and C# bindings.

#[cfg(test)]
mod docs;
mod library;

use std::path::{Path, PathBuf};

use anyhow::Result;
use levelwright_bindgen::{Api, c, csharp, uniffi};
use xshell::{Shell, cmd};

use library::Targets;

const HEADER: &str = "bindings/c/levelwright.h";
const DECLARED_IN_CSHARP: &str = "target/calls/Native.g.cs";

#[derive(clap::Subcommand)]
pub enum Task {
    /// Build the C header and libraries into dist/c
    C(Targets),
    /// Build the C# sources and their native library into dist/csharp
    Csharp(Targets),
    /// Build the Kotlin and Swift sources and their native library into dist/kotlin
    Kotlin(Targets),
}

impl Task {
    pub fn run(self, shell: &Shell) -> Result<()> {
        match self {
            Self::C(targets) => c(shell, &targets),
            Self::Csharp(targets) => csharp(shell, &targets),
            Self::Kotlin(targets) => kotlin(shell, &targets),
        }
    }
}

fn c(shell: &Shell, targets: &Targets) -> Result<()> {
    declare_c(shell)?;
    shell.write_file("target/calls/c.txt", c::calls(&Api::read(c::FEATURES)))?;
    let dist = empty_dist(shell, "c")?;
    shell.copy_file(HEADER, shell.create_dir(dist.join("include"))?)?;
    for library in targets.build(shell, "levelwright-ffi")? {
        let folder = shell.create_dir(library.folder_in(&dist.join("lib")))?;
        library.files.iter().try_for_each(|file| shell.copy_file(file, &folder))?;
    }
    Ok(())
}

fn csharp(shell: &Shell, targets: &Targets) -> Result<()> {
    let dist = empty_dist(shell, "csharp")?;
    copy_folder(shell, Path::new("bindings/csharp/Levelwright"), &dist)?;
    declare_c(shell)?;
    shell.copy_file(DECLARED_IN_CSHARP, &dist)?;
    let api = Api::read(c::FEATURES);
    shell.write_file(dist.join("Api.g.cs"), csharp::source(&api))?;
    shell.write_file("target/calls/csharp.txt", csharp::calls(&api))?;
    for library in targets.build(shell, "levelwright-ffi")? {
        let folder = shell.create_dir(library.folder_in(&dist.join("Plugins")))?;
        shell.copy_file(library.for_an_app()?, folder)?;
    }
    Ok(())
}

fn kotlin(shell: &Shell, targets: &Targets) -> Result<()> {
    let dist = empty_dist(shell, "kotlin")?;
    let libraries = targets.build(shell, "levelwright-uniffi")?;
    for library in &libraries {
        let folder = match library.android_abi() {
            Some(abi) => dist.join("jniLibs").join(abi),
            None => library.folder_in(&dist.join("lib")),
        };
        shell.copy_file(library.for_an_app()?, shell.create_dir(folder)?)?;
    }
    for language in ["kotlin", "swift"] {
        bindgen(shell, "uniffi-bindgen")
            .args(["generate", "--no-format", "--config", "bindings/kotlin/uniffi.toml"])
            .args(["--metadata-no-deps", "--language", language, "--out-dir"])
            .args([&dist.join(language), libraries[0].for_an_app()?])
            .run()?;
    }
    shell.write_file("target/calls/kotlin.txt", uniffi::calls(&Api::read(uniffi::FEATURES)))?;
    copy_folder(shell, Path::new("bindings/kotlin/src"), &dist.join("kotlin/levelwright"))?;
    Ok(shell.copy_file("bindings/kotlin/proguard-rules.pro", dist)?)
}

/// Writes the header, and the same declarations in C#.
fn declare_c(shell: &Shell) -> Result<()> {
    shell.create_dir("target/calls")?;
    Ok(bindgen(shell, "c-tools").args([HEADER, DECLARED_IN_CSHARP]).run()?)
}

fn bindgen<'a>(shell: &'a Shell, tool: &str) -> xshell::Cmd<'a> {
    cmd!(
        shell,
        "cargo run --quiet --locked -p levelwright-bindgen --features tools --bin {tool} --"
    )
}

/// A folder in dist/ that holds only the licences.
fn empty_dist(shell: &Shell, name: &str) -> Result<PathBuf> {
    let dist = Path::new("dist").join(name);
    shell.remove_path(&dist)?;
    shell.create_dir(&dist)?;
    ["LICENSE-APACHE", "LICENSE-MIT"].iter().try_for_each(|file| shell.copy_file(file, &dist))?;
    Ok(dist)
}

fn copy_folder(shell: &Shell, from: &Path, to: &Path) -> Result<()> {
    shell.create_dir(to)?;
    for path in shell.read_dir(from)? {
        match path.file_name().filter(|_| path.is_dir()) {
            Some(name) => copy_folder(shell, &path, &to.join(name))?,
            None => shell.copy_file(&path, to)?,
        }
    }
    Ok(())
}
