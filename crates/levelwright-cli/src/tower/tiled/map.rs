//! What a Tiled map shows: its objects where they appear, with their templates and tiles filled in.

use std::collections::HashMap;
use std::fmt;
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;

use super::document::{self, Layer, Map, Object, Properties, Template, Tileset};
use crate::failure::{Failure, Outcome};

/// The rest of a tile's number says how it is flipped.
const TILE_BITS: u32 = 0x0fff_ffff;

/// A visible object that is not text, in pixels from the map's top left.
pub struct Shape {
    pub id: u32,
    pub name: String,
    pub class: String,
    /// The name of its layer, and then those of the groups around that.
    pub layers: Vec<String>,
    pub left: f64,
    pub top: f64,
    /// Both are 0 for a point.
    pub width: f64,
    pub height: f64,
    pub is_rotated: bool,
    pub is_a_line: bool,
    pub properties: Properties,
}

pub fn shapes(map: &Map, path: &Path) -> Outcome<Vec<Shape>> {
    let mut walk =
        Walk { map, path, templates: HashMap::new(), tilesets: HashMap::new(), shapes: Vec::new() };
    walk.layers(&map.layers, &[], [0.0; 2])?;
    Ok(walk.shapes)
}

struct Walk<'a> {
    map: &'a Map,
    path: &'a Path,
    templates: HashMap<PathBuf, Template>,
    tilesets: HashMap<PathBuf, Tileset>,
    shapes: Vec<Shape>,
}

impl Walk<'_> {
    fn layers(&mut self, layers: &[Layer], groups: &[String], [x, y]: [f64; 2]) -> Outcome {
        for layer in layers.iter().filter(|it| it.visible != Some(false)) {
            let names = [std::slice::from_ref(&layer.name), groups].concat();
            let offset = [x + layer.offsetx, y + layer.offsety];
            self.layers(&layer.layers, &names, offset)?;
            for object in &layer.objects {
                self.object(object.clone(), &names, offset)?;
            }
        }
        Ok(())
    }

    fn object(&mut self, mut object: Object, layers: &[String], [x, y]: [f64; 2]) -> Outcome {
        // A tile's number counts in the tilesets of the file that gives it.
        let (mut tilesets, mut file) = (&self.map.tilesets[..], self.path.to_owned());
        if let Some(name) = &object.template {
            let path = beside(self.path, name);
            let template = read_once(&mut self.templates, &path, "template")?;
            if object.gid.is_none() {
                (tilesets, file) = (template.tileset.as_slice(), path);
            }
            object = with_template(object, &template.object);
        }
        if object.visible == Some(false) || object.text.is_some() {
            return Ok(());
        }
        let [width, height] = [object.width, object.height].map(Option::unwrap_or_default);
        let mut shape = Shape {
            id: object.id,
            name: object.name.unwrap_or_default(),
            class: object.class.unwrap_or_default(),
            layers: layers.to_vec(),
            left: x + object.x,
            top: y + object.y,
            width,
            height,
            is_rotated: object.rotation.is_some_and(|degrees| degrees % 360.0 != 0.0),
            is_a_line: object.polygon.or(object.polyline).is_some(),
            properties: object.properties,
        };
        if let Some(gid) = object.gid.map(|gid| gid & TILE_BITS) {
            let listed =
                tilesets.iter().filter(|it| it.firstgid <= gid).max_by_key(|it| it.firstgid);
            let listed = listed.ok_or_else(|| {
                let problem = format_args!("{shape} is a tile of no tileset; place it again");
                Failure::in_file(self.path, problem)
            })?;
            let tileset = match &listed.source {
                Some(name) => read_once(&mut self.tilesets, &beside(&file, name), "tileset")?,
                None => listed,
            };
            shape.take_from_tile(tileset, gid - listed.firstgid);
        }
        self.shapes.push(shape);
        Ok(())
    }
}

impl Shape {
    /// Whether `generate` made it.
    pub fn is_exported(&self) -> bool {
        self.properties.text("object_id").is_some()
    }

    /// Its property `layer` decides, or else the name of its layer or of a group around that.
    pub fn is_on_the_back_layer(&self) -> Result<bool, String> {
        match self.properties.text("layer").map(str::to_lowercase).as_deref() {
            Some("back") => Ok(true),
            Some("front") => Ok(false),
            Some(other) => {
                Err(format!("has {other:.40?} for `layer`; make that `front` or `back`"))
            }
            None => Ok(self.layers.iter().any(|name| name.trim().eq_ignore_ascii_case("back"))),
        }
    }

    /// A tile is placed by its bottom left, unless its tileset names another point.
    fn take_from_tile(&mut self, tileset: &Tileset, id: u32) {
        let [across, down] = match &*tileset.objectalignment {
            "topleft" => [0.0, 0.0],
            "top" => [0.5, 0.0],
            "topright" => [1.0, 0.0],
            "left" => [0.0, 0.5],
            "center" => [0.5, 0.5],
            "right" => [1.0, 0.5],
            "bottom" => [0.5, 1.0],
            "bottomright" => [1.0, 1.0],
            _ => [0.0, 1.0],
        };
        self.left += tileset.tileoffset.x - across * self.width;
        self.top += tileset.tileoffset.y - down * self.height;
        if let Some(tile) = tileset.tiles.iter().find(|tile| tile.id == id) {
            self.properties.inherit(&tile.properties);
            if self.class.is_empty() {
                self.class = tile.class.clone().unwrap_or_default();
            }
        }
    }
}

/// What a designer needs to find it in Tiled.
impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "object {}", self.id)?;
        if !self.name.is_empty() {
            write!(f, " {:?}", format!("{:.40}", self.name))?;
        }
        write!(f, " in layer {:?}", format!("{:.40}", self.layers[0]))
    }
}

fn with_template(mut own: Object, template: &Object) -> Object {
    own.properties.inherit(&template.properties);
    Object {
        name: own.name.or_else(|| template.name.clone()),
        class: own.class.filter(|it| !it.is_empty()).or_else(|| template.class.clone()),
        width: own.width.or(template.width),
        height: own.height.or(template.height),
        rotation: own.rotation.or(template.rotation),
        visible: own.visible.or(template.visible),
        gid: own.gid.or(template.gid),
        polygon: own.polygon.or(template.polygon),
        polyline: own.polyline.or(template.polyline),
        text: own.text.or(template.text),
        ..own
    }
}

fn beside(file: &Path, name: &Path) -> PathBuf {
    file.parent().unwrap_or(file).join(name)
}

fn read_once<'a, T: DeserializeOwned>(
    known: &'a mut HashMap<PathBuf, T>,
    path: &Path,
    what: &str,
) -> Outcome<&'a T> {
    if !known.contains_key(path) {
        known.insert(path.to_owned(), document::read(path, what)?);
    }
    Ok(&known[path])
}
