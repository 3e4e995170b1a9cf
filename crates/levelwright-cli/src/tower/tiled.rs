//! Tower levels as one Tiled map of object layers, in JSON or in XML.
//!
//! Both follow Tiled 1.8's reference. Its `y` runs down, and a rectangle is placed by its top left.

use std::fmt::Write;

use levelwright::LevelRange;
use levelwright::tower::{Layer, Level, Motion, Properties, Tower};
use serde_json::{Value, json};

use super::drawing::SKY;
use crate::failure::{Failure, Outcome};
use crate::picture::escape;

/// Engines read positions as `f32`, which is too coarse for a taller map.
const MAX_LEVELS: u64 = 1_000;
const TILE: f64 = 16.0;
/// Names and colours, in the order that they are drawn.
const LAYERS: [(&str, &str); 5] = [
    ("back", "#8f9bd0"),
    ("front", "#5fd6a2"),
    ("pickups", "#ffd23f"),
    ("enemies", "#ff5d6c"),
    ("levels", "#e9edff"),
];

/// A map, in the shape of Tiled's JSON.
pub struct Map(Value);

/// An object in pixels, with `top` measured up from the first level's floor.
struct Object {
    layer: &'static str,
    class: &'static str,
    name: String,
    left: f64,
    top: f64,
    size: [f64; 2],
    properties: Vec<Value>,
}

impl Map {
    pub fn new(tower: &Tower, levels: LevelRange) -> Outcome<Self> {
        if levels.count() > MAX_LEVELS {
            return Err(Failure::bad_input(format_args!(
                "a Tiled map holds at most {MAX_LEVELS} levels, not {}; narrow --levels",
                levels.count()
            )));
        }
        let setup = tower.setup();
        let (scale, mut objects, mut floor) = (pixels_per_unit(setup.width), Vec::new(), 0.0);
        for number in levels {
            let level = tower.level(number)?;
            objects.extend(objects_of(&level, floor, scale));
            floor += level.height;
        }

        let highest = objects.iter().map(|it| it.top).fold(floor * scale, f64::max);
        let lowest = objects.iter().map(|it| it.top - it.size[1]).fold(0.0, f64::min);
        let (above, below) = ((highest / TILE).ceil(), (-lowest / TILE).ceil());
        let layers = (1..).zip(LAYERS).map(|(id, (name, colour))| {
            let own = (1..).zip(&objects).filter(|(_, it)| it.layer == name);
            json!({
                "id": id, "name": name, "type": "objectgroup", "color": colour,
                "x": 0, "y": 0, "opacity": 1, "visible": true, "draworder": "index",
                "objects": Vec::from_iter(own.map(|(id, it)| it.to_json(id, above * TILE))),
            })
        });
        Ok(Self(json!({
            "type": "map", "version": "1.8", "orientation": "orthogonal",
            "renderorder": "right-down", "infinite": false, "backgroundcolor": SKY,
            "width": (setup.width * scale / TILE).ceil() as u64, "height": (above + below) as u64,
            "tilewidth": TILE as u64, "tileheight": TILE as u64, "tilesets": [],
            "nextlayerid": LAYERS.len() + 1, "nextobjectid": objects.len() + 1,
            "layers": Vec::from_iter(layers),
            "properties": [
                property("seed", tower.seed().to_string()),
                property("pixels_per_unit", scale),
                property("floor_y", above * TILE),
                property("world_width", setup.width * scale),
                property("edges", json!(setup.edges)),
                property("ticks_per_second", setup.ticks_per_second),
            ],
        })))
    }

    pub fn tmj(&self) -> String {
        format!("{:#}\n", self.0)
    }

    pub fn tmx(&self) -> String {
        let mut xml = String::from("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
        write_element(&mut xml, "map", &self.0, 0);
        xml
    }
}

/// Rules in pixels keep their size. Others get a power of two, which loses no precision.
fn pixels_per_unit(world_width: f64) -> f64 {
    let mut scale = 1.0;
    while world_width < 100.0 && world_width * scale < 320.0 {
        scale *= 2.0;
    }
    while world_width * scale > 4096.0 {
        scale /= 2.0;
    }
    scale
}

fn objects_of(level: &Level, floor: f64, scale: f64) -> Vec<Object> {
    let object = |layer, class, kind: &str, [x, top, width, height]: [f64; 4], motion, more| {
        let mut properties = vec![property("kind", kind)];
        if let Some(Motion { from_x, to_x, period_ticks, phase_ticks }) = motion {
            properties.extend([
                property("from_x", (from_x - width / 2.0) * scale),
                property("to_x", (to_x - width / 2.0) * scale),
                property("period_ticks", period_ticks),
                property("phase_ticks", phase_ticks),
            ]);
        }
        properties.extend::<Vec<Value>>(more);
        let (left, top) = ((x - width / 2.0) * scale, (floor + top) * scale);
        let size = [width * scale, height * scale];
        Object { layer, class, name: kind.to_owned(), left, top, size, properties }
    };
    let own = |properties: &Properties| {
        let named =
            |(name, value): (_, &Value)| property(&format!("properties.{name}"), value.clone());
        Vec::from_iter(properties.iter().map(named))
    };

    let platforms = level.platforms.iter().map(|it| {
        let layer = if it.layer == Layer::Front { "front" } else { "back" };
        let bounds = [it.x, it.y, it.width, it.height];
        let mut more = vec![property("method", it.method.name())];
        if let Some(falling) = it.falling {
            more.push(property("hold_ticks", falling.hold_ticks));
            more.push(property("return_ticks", falling.return_ticks.map_or(-1, i64::from)));
        }
        object(layer, "platform", it.kind.name(), bounds, it.motion, more)
    });
    let pickups = level.pickups.iter().map(|it| {
        let mut more = own(&it.properties);
        more.extend([property("layer", json!(it.layer)), property("points", it.points)]);
        let bounds = [it.x, it.y + it.height / 2.0, it.width, it.height];
        object("pickups", "pickup", &it.kind, bounds, it.motion, more)
    });
    let enemies = level.enemies.iter().map(|it| {
        let bounds = [it.x, it.y + it.height / 2.0, it.width, it.height];
        object("enemies", "enemy", &it.kind, bounds, it.motion, own(&it.properties))
    });
    let entry = Object {
        layer: "levels",
        class: "entry",
        // Level numbers outgrow Tiled's 32-bit integers, so this one is text.
        name: level.level.to_string(),
        left: level.entry.x * scale,
        top: (floor + level.entry.y) * scale,
        size: [0.0; 2],
        properties: vec![
            property("level_id", level.id.to_string()),
            property("level_height", level.height * scale),
        ],
    };
    platforms.chain(pickups).chain(enemies).chain([entry]).collect()
}

impl Object {
    fn to_json(&self, id: u32, floor_y: f64) -> Value {
        // Sums of decimals leave noise in the last digits.
        let tidy = |pixels: f64| (pixels * 1e6).round() / 1e6;
        let mut object = json!({
            "id": id, "name": self.name, "type": self.class, "rotation": 0, "visible": true,
            "x": tidy(self.left), "y": tidy(floor_y - self.top),
            "width": self.size[0], "height": self.size[1], "properties": self.properties,
        });
        if self.size == [0.0; 2] {
            object["point"] = true.into();
        }
        object
    }
}

fn property(name: &str, value: impl Into<Value>) -> Value {
    let (kind, value) = match value.into() {
        value @ Value::Bool(_) => ("bool", value),
        value if value.as_i64().is_some_and(|whole| i32::try_from(whole).is_ok()) => ("int", value),
        value @ Value::Number(_) => ("float", value),
        value @ Value::String(_) => ("string", value),
        nested => ("string", nested.to_string().into()),
    };
    json!({ "name": name, "type": kind, "value": value })
}

/// TMX has the JSON's names, with plain values as attributes and lists as children.
fn write_element(xml: &mut String, tag: &str, element: &Value, depth: usize) {
    let indent = " ".repeat(depth);
    _ = write!(xml, "{indent}<{tag}");
    for (name, value) in element.as_object().into_iter().flatten() {
        let text = match value {
            _ if name == "point" || (name == "type" && value == tag && depth < 2) => continue,
            Value::Array(_) => continue,
            Value::Bool(yes) if tag != "property" => u8::from(*yes).to_string(),
            // A reader turns a bare line feed in an attribute into a space.
            Value::String(text) => Vec::from_iter(text.split('\n').map(escape)).join("&#10;"),
            plain => plain.to_string(),
        };
        _ = write!(xml, " {name}=\"{text}\"");
    }
    if tag == "property" {
        return xml.push_str("/>\n");
    }
    xml.push_str(">\n");
    let children = |xml: &mut String, key, tag, depth| {
        for child in element[key].as_array().into_iter().flatten() {
            write_element(xml, tag, child, depth);
        }
    };
    if element["properties"].is_array() {
        _ = writeln!(xml, "{indent} <properties>");
        children(xml, "properties", "property", depth + 2);
        _ = writeln!(xml, "{indent} </properties>");
    }
    children(xml, "layers", "objectgroup", depth + 1);
    children(xml, "objects", "object", depth + 1);
    if element["point"] == true {
        _ = writeln!(xml, "{indent} <point/>");
    }
    _ = writeln!(xml, "{indent}</{tag}>");
}
