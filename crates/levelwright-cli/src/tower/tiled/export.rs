//! Tower levels as one Tiled map of object layers, in JSON or in XML.
//!
//! Both follow Tiled 1.8's reference. Its `y` runs down, and a rectangle is placed by its top left.

use levelwright::LevelRange;
use levelwright::tower::{Layer, Level, Motion, Platform, Properties, Tower};
use serde_json::{Value, json};

use super::tmx_writer;
use crate::failure::{Failure, Outcome};
use crate::tower::icons::SKY;
use crate::tower::words::PLAIN;

/// Engines read positions as `f32`, which is too coarse for a taller map.
const MAX_LEVELS: u64 = 1_000;
const TILE: f64 = 16.0;
/// Names and colours, in the order that they are drawn.
const LAYERS: [(&str, &str); 6] = [
    ("back", "#8f9bd0"),
    ("front", "#5fd6a2"),
    ("pickups", "#ffd23f"),
    ("enemies", "#ff5d6c"),
    ("levels", "#e9edff"),
    ("marks", "#ffe9a8"),
];

/// A map, in the shape of Tiled's JSON.
pub struct Export(Value);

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

impl Export {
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
            if number == levels.last() {
                objects.push(Object::mark("exit", "exit", level.exit.x * scale, floor * scale));
            }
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
        tmx_writer::write(&self.0)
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

    let platforms = level.platforms.iter().map(|it| {
        let layer = if it.layer == Layer::Front { "front" } else { "back" };
        let (bounds, more) = ([it.x, it.y, it.width, it.height], platform_properties(it, scale));
        let name = if it.name == PLAIN { it.kind.name() } else { &it.name }.to_owned();
        Object { name, ..object(layer, "platform", it.kind.name(), bounds, it.motion, more) }
    });
    let pickups = level.pickups.iter().map(|it| {
        let mut more = own_properties(&it.properties);
        more.extend([property("layer", json!(it.layer)), property("points", it.points)]);
        if let Some(boost) = it.boost {
            more.extend([
                property("boost_speed", boost.speed * scale),
                property("boost_seconds", boost.seconds),
                property("boost_ticks", boost.ticks),
            ]);
        }
        let bounds = [it.x, it.y + it.height / 2.0, it.width, it.height];
        object("pickups", "pickup", &it.kind, bounds, it.motion, more)
    });
    let enemies = level.enemies.iter().map(|it| {
        let mut more = own_properties(&it.properties);
        more.extend([property("crosses", it.crosses), property("walks", it.walks)]);
        more.extend(it.stomp_speed.map(|speed| property("stomp_speed", speed * scale)));
        let bounds = [it.x, it.y + it.height / 2.0, it.width, it.height];
        object("enemies", "enemy", &it.kind, bounds, it.motion, more)
    });
    let ids = (level.platforms.iter().map(|it| it.id))
        .chain(level.pickups.iter().map(|it| it.id))
        .chain(level.enemies.iter().map(|it| it.id));
    // Level numbers outgrow Tiled's 32-bit integers, so this one is text.
    let number = level.level.to_string();
    let things = platforms.chain(pickups).chain(enemies).zip(ids).map(|(mut object, id)| {
        object.properties.extend([property("object_id", id), property("level", &*number)]);
        object
    });

    let mut properties = own_properties(&level.properties);
    properties.extend([
        property("level_id", level.id.to_string()),
        property("level_height", level.height * scale),
    ]);
    let entry = Object::mark("entry", &number, level.entry.x * scale, floor * scale);
    let pieces = level.pieces.iter().map(|it| Object {
        size: [level.setup.width * scale, it.height * scale],
        properties: vec![property("mirrored", it.mirrored), property("level", &*number)],
        ..Object::mark("piece", &it.name, 0.0, (floor + it.y + it.height) * scale)
    });
    things.chain([Object { layer: "levels", properties, ..entry }]).chain(pieces).collect()
}

fn platform_properties(it: &Platform, scale: f64) -> Vec<Value> {
    let mut all = own_properties(&it.properties);
    all.extend([
        property("name", &*it.name),
        property("method", it.method.name()),
        property("decoy", it.decoy),
    ]);
    all.extend(it.launch_speed.map(|speed| property("launch_speed", speed * scale)));
    if let Some(falling) = it.falling {
        all.push(property("hold_ticks", falling.hold_ticks));
        all.push(property("return_ticks", falling.return_ticks.map_or(-1, i64::from)));
    }
    if let Some(blinking) = it.blinking {
        all.extend([
            property("blink_solid_ticks", blinking.solid_ticks),
            property("blink_period_ticks", blinking.period_ticks),
            property("blink_phase_ticks", blinking.phase_ticks),
        ]);
    }
    if let Some(motion) = it.vertical_motion {
        all.extend([
            property("vertical_travel", motion.travel * scale),
            property("vertical_period_ticks", motion.period_ticks),
            property("vertical_phase_ticks", motion.phase_ticks),
        ]);
    }
    all
}

fn own_properties(properties: &Properties) -> Vec<Value> {
    let named = |(name, value): (_, &Value)| property(&format!("properties.{name}"), value.clone());
    properties.iter().map(named).collect()
}

impl Object {
    /// A point, on the layer for what is not a part of the game.
    fn mark(class: &'static str, name: &str, left: f64, top: f64) -> Self {
        let (name, size) = (name.to_owned(), [0.0; 2]);
        Self { layer: "marks", class, name, left, top, size, properties: Vec::new() }
    }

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
