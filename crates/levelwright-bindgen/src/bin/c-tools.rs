//! `c-tools HEADER CSHARP` has cbindgen write the C header, and csbindgen the same declarations in C#.
//! Run it from the repository's root.

use std::path::PathBuf;

use levelwright_bindgen::{Api, c};

const FFI: &str = "crates/levelwright-ffi";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut paths = std::env::args_os().skip(1).map(PathBuf::from);
    let (header, csharp) = paths.next().zip(paths.next()).ok_or("usage: c-tools HEADER CSHARP")?;
    let generated = csharp.with_extension("rs");
    std::fs::write(&generated, c::rust(&Api::read(c::FEATURES)))?;
    let by_hand = ["boundary", "memory", "by_hand", "generated"]
        .map(|file| format!("{FFI}/src/{file}.rs").into());
    let sources = [&by_hand[..], std::slice::from_ref(&generated)].concat();

    let config = cbindgen::Config::from_file(format!("{FFI}/cbindgen.toml"))?;
    let builder = sources.iter().fold(cbindgen::Builder::new(), cbindgen::Builder::with_src);
    builder.with_config(config).generate()?.write_to_file(header);

    (sources.iter().fold(csbindgen::Builder::new(), csbindgen::Builder::input_extern_file))
        .csharp_namespace("Levelwright")
        .csharp_class_name("Native")
        .csharp_dll_name("levelwright_ffi")
        .csharp_dll_name_if("UNITY_IOS && !UNITY_EDITOR", "__Internal")
        .generate_csharp_file(csharp)?;
    Ok(std::fs::remove_file(generated)?)
}
