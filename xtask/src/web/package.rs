//! Building bindings/js into dist/js.

use std::path::Path;

use anyhow::{Context, Result};
use levelwright_bindgen::{Api, js};
use xshell::{Shell, cmd};

use super::npm::{install, npm};

const TARGET: &str = "wasm32-unknown-unknown";
const GENERATED: &str = "bindings/js/src/generated";
/// Named outright, so that the module is in one place whichever compiler builds it.
const TARGET_DIR: &str = "target/wasm";

pub fn build(shell: &Shell) -> Result<()> {
    cmd!(shell, "node --version")
        .quiet()
        .read()
        .context("this needs Node.js 20.19 or later, with npm: https://nodejs.org")?;
    compile(shell)?;
    let wasm = format!("{TARGET_DIR}/{TARGET}/wasm/levelwright_wasm.wasm");
    shell.remove_path(GENERATED)?;
    cmd!(
        shell,
        "cargo run -q --locked -p xtask --features js-glue --bin js-glue {wasm} {GENERATED}"
    )
    .run()?;
    let api = Api::read(js::FEATURES);
    shell.write_file(format!("{GENERATED}/api.ts"), js::typescript(&api))?;
    shell.write_file("target/calls/js.txt", js::calls(&api))?;

    let _package = shell.push_dir("bindings/js");
    install(shell)?;
    npm(shell, &["run", "--silent", "build"])?;
    eprintln!("The package is in dist/js.");
    Ok(())
}

pub fn bench(shell: &Shell) -> Result<()> {
    cmd!(shell, "cargo build -q --release -p levelwright-wasm --example native_cost").run()?;
    Ok(cmd!(shell, "node --expose-gc bindings/js/scripts/bench.js").run()?)
}

fn compile(shell: &Shell) -> Result<()> {
    // Panic messages hold source paths, which would ship the builder's home folder in every game.
    let home = std::env::home_dir().context("there is no home folder")?;
    let flags = format!(
        "target.{TARGET}.rustflags=[{:?}]",
        format!("--remap-path-prefix={}=~", home.display())
    );
    let build = [
        "build",
        "--locked",
        "--package=levelwright-wasm",
        "--profile=wasm",
        "--config",
        &flags,
        &format!("--target={TARGET}"),
        &format!("--target-dir={TARGET_DIR}"),
    ];
    let libraries = cmd!(shell, "rustc --print target-libdir --target {TARGET}").quiet().read()?;
    let add_target = || cmd!(shell, "rustup target add {TARGET}").run().is_ok();
    if Path::new(&libraries).exists() || add_target() {
        return Ok(cmd!(shell, "cargo {build...}").run()?);
    }
    eprintln!("rustup cannot add {TARGET}, so Rust from conda-forge will build it.");
    let script = r#"source .ci/tools.sh && use_cross_rust && exec cargo "$@""#;
    cmd!(shell, "bash -c {script} bash {build...}").run().with_context(|| {
        format!("this needs Rust's {TARGET} target; install it, or install micromamba")
    })
}
