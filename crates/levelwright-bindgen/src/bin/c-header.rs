//! Prints the C header. Run it from the repository's root.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let config = cbindgen::Config::from_file("crates/levelwright-ffi/cbindgen.toml")?;
    let builder = cbindgen::Builder::new().with_src("crates/levelwright-ffi/src/lib.rs");
    builder.with_config(config).generate()?.write(std::io::stdout());
    Ok(())
}
