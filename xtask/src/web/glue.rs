//! `js-glue WASM FOLDER` writes wasm-bindgen's module, and the wire types as one JSON Schema.

use std::path::PathBuf;

use anyhow::Context;
use levelwright::{Fault, adventure, colour, playtest, tower, updates};
use schemars::generate::SchemaSettings;
use serde_json::{Map, Value, json};

/// The definitions of these types and of all that they hold.
macro_rules! definitions {
    ($($wire:ty),+ $(,)?) => {{
        let mut generator = SchemaSettings::draft07().for_serialize().into_generator();
        $(generator.subschema_for::<$wire>();)+
        generator.take_definitions(true)
    }};
}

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

    // Each is a file of its own, because the tower and updates both have a `Change`.
    let games = definitions![
        Fault,
        tower::Level,
        tower::Change,
        tower::Events,
        tower::Input,
        tower::Replay,
        tower::Route,
        tower::Scene,
        adventure::AdventureLevel,
        adventure::Action,
        adventure::AttemptView,
        adventure::Reward,
        adventure::Unlock,
        colour::Vision,
        playtest::Report,
    ];
    let updates =
        definitions![updates::Diff, updates::RefreshOutcome, updates::Request, updates::Skipped];
    for (name, definitions) in [("games", games), ("updates", updates)] {
        std::fs::write(
            folder.join(format!("{name}.schema.json")),
            schema(definitions).to_string(),
        )?;
    }
    Ok(())
}

fn schema(definitions: Map<String, Value>) -> Value {
    json!({ "definitions": definitions })
}
