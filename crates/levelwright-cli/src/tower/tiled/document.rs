//! The parts of Tiled's maps, tilesets and templates that a piece needs, as Tiled saves them.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Deserializer};
use serde_json::Value;

use super::tmx_reader;
use crate::failure::{Failure, Outcome};
use crate::input::read_file;

const MAX_BYTES: usize = 16 << 20;

#[derive(Deserialize)]
pub struct Map {
    pub orientation: Option<String>,
    #[serde(default)]
    pub infinite: bool,
    /// In tiles.
    pub width: f64,
    pub tilewidth: f64,
    #[serde(default)]
    pub layers: Vec<Layer>,
    #[serde(default)]
    pub tilesets: Vec<Tileset>,
    #[serde(default)]
    pub properties: Properties,
}

/// A layer of any sort. Only a group has `layers`, and only an object layer has `objects`.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Layer {
    pub name: String,
    pub visible: Option<bool>,
    pub offsetx: f64,
    pub offsety: f64,
    pub layers: Vec<Layer>,
    pub objects: Vec<Object>,
}

/// What an instance of a template leaves out is the template's.
#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct Object {
    pub id: u32,
    pub x: f64,
    pub y: f64,
    pub template: Option<PathBuf>,
    pub name: Option<String>,
    /// Tiled 1.9 writes `class`, and the releases before and after it `type`.
    #[serde(alias = "type")]
    pub class: Option<String>,
    pub width: Option<f64>,
    pub height: Option<f64>,
    pub rotation: Option<f64>,
    pub visible: Option<bool>,
    pub gid: Option<u32>,
    pub polygon: Option<IgnoredAny>,
    pub polyline: Option<IgnoredAny>,
    pub text: Option<IgnoredAny>,
    pub properties: Properties,
}

#[derive(Clone, Deserialize)]
pub struct Template {
    pub object: Object,
    pub tileset: Option<Tileset>,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct Tileset {
    pub firstgid: u32,
    /// The file that has all the rest.
    pub source: Option<PathBuf>,
    pub objectalignment: String,
    pub tileoffset: Offset,
    pub tiles: Vec<Tile>,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default)]
pub struct Offset {
    pub x: f64,
    pub y: f64,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct Tile {
    pub id: u32,
    #[serde(alias = "type")]
    pub class: Option<String>,
    pub properties: Properties,
}

/// Custom properties, by their names in lower case. The values are text, as they are in XML.
#[derive(Clone, Default)]
pub struct Properties(pub BTreeMap<String, String>);

/// Reads XML or JSON, whatever the file is called. `what` is `map`, `tileset` or `template`.
pub fn read<T: DeserializeOwned>(path: &Path, what: &str) -> Outcome<T> {
    let text = read_file(path, MAX_BYTES)?;
    let text = text.trim_start_matches('\u{feff}');
    let tree = match text.trim_start().starts_with('<') {
        true => tmx_reader::read(text),
        false => serde_json::from_str(text).map_err(|error| error.to_string()),
    };
    let document = tree.and_then(|tree: Value| match tree["type"].as_str() {
        Some(other) if other != what => Err(format!("it is a {other:.40?}")),
        _ => serde_json::from_value(tree).map_err(|error| error.to_string()),
    });
    document.map_err(|problem| {
        let advice = "save it from Tiled, as XML or JSON";
        Failure::in_file(path, format_args!("this is not a Tiled {what}: {problem:.300}; {advice}"))
    })
}

impl Properties {
    pub fn text(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(|text| text.trim()).filter(|text| !text.is_empty())
    }

    pub fn number(&self, name: &str) -> Result<Option<f64>, String> {
        let number = |text: &str| {
            let number = text.parse().ok().filter(|it: &f64| it.is_finite());
            number.ok_or_else(|| format!("has {text:.40?} for `{name}`; make that a number"))
        };
        self.text(name).map(number).transpose()
    }

    pub fn flag(&self, name: &str) -> Result<Option<bool>, String> {
        let flag = |text: &str| {
            let flag = text.to_lowercase().parse();
            flag.map_err(|_| format!("has {text:.40?} for `{name}`; make that true or false"))
        };
        self.text(name).map(flag).transpose()
    }

    /// Adds those of a template or a tile that these do not replace.
    pub fn inherit(&mut self, from: &Self) {
        for (name, value) in &from.0 {
            self.0.entry(name.clone()).or_insert_with(|| value.clone());
        }
    }
}

impl<'de> Deserialize<'de> for Properties {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        struct Property {
            name: String,
            value: Option<Value>,
        }

        let as_text = |Property { name, value }| match value? {
            Value::String(text) => Some((name.to_lowercase(), text)),
            other => Some((name.to_lowercase(), other.to_string())),
        };
        let listed = Option::<Vec<Property>>::deserialize(deserializer)?;
        Ok(Self(listed.into_iter().flatten().filter_map(as_text).collect()))
    }
}
