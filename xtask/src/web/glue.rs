//! `js-glue WASM FOLDER` writes wasm-bindgen's module, and the wire types as one JSON Schema.

use std::path::PathBuf;

use anyhow::Context;
use levelwright_api::wire;
use schemars::generate::SchemaSettings;
use serde_json::json;

fn main() -> anyhow::Result<()> {
    let mut paths = std::env::args_os().skip(1).map(PathBuf::from);
    let (wasm, folder) = paths.next().zip(paths.next()).context("usage: js-glue WASM FOLDER")?;
    wasm_bindgen_cli_support::Bindgen::new()
        .input_path(wasm)
        .out_name("levelwright")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .generate(&folder)?;

    let mut generator = SchemaSettings::draft07().for_serialize().into_generator();
    include!(concat!(env!("OUT_DIR"), "/generated.rs"));
    let schema = json!({ "definitions": generator.take_definitions(true) });
    Ok(std::fs::write(folder.join("wire.schema.json"), schema.to_string())?)
}
