//! From Tiled's XML to the shape of its JSON, so that one reader serves both.
//!
//! The `tiled` crate reads no JSON, and has no tileset's `objectalignment`.

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};
use serde_json::{Value, json};

const MAX_DEPTH: usize = 50;
/// The attributes that JSON has as numbers, among those that are read.
const NUMBERS: [&str; 11] = [
    "firstgid",
    "gid",
    "height",
    "id",
    "offsetx",
    "offsety",
    "rotation",
    "tilewidth",
    "width",
    "x",
    "y",
];

/// A map, a tileset or a template.
pub fn read(xml: &str) -> Result<Value, String> {
    let mut reader = Reader::from_str(xml);
    reader.config_mut().expand_empty_elements = true;
    let mut open = Vec::<(String, Value)>::new();
    loop {
        let event = reader.read_event();
        let at_line = |problem: &dyn std::fmt::Display| {
            let before = xml.bytes().take(reader.buffer_position() as usize);
            format!("line {}: {problem}", 1 + before.filter(|&byte| byte == b'\n').count())
        };
        match event.map_err(|error| at_line(&error))? {
            Event::Start(_) if open.len() == MAX_DEPTH => {
                return Err(at_line(&format_args!("it is nested over {MAX_DEPTH} deep")));
            }
            Event::Start(start) => {
                let tag = String::from_utf8_lossy(start.name().as_ref()).into_owned();
                open.push((tag, attributes(&start).map_err(|error| at_line(&error))?));
            }
            Event::End(_) => match (open.pop(), open.last_mut()) {
                (Some((tag, child)), Some((parent_tag, parent))) => {
                    adopt((parent_tag, parent), &tag, child);
                }
                (Some((tag, mut root)), None) => {
                    root["type"] = tag.into();
                    return Ok(root);
                }
                (None, _) => return Err(at_line(&"it closes an element that is not open")),
            },
            Event::Eof => return Err("it ends too soon".to_owned()),
            _ => {}
        }
    }
}

fn attributes(start: &BytesStart<'_>) -> Result<Value, Box<dyn std::error::Error>> {
    let mut element = json!({});
    for attribute in start.attributes() {
        let attribute = attribute?;
        let (name, text) = (str::from_utf8(attribute.key.as_ref())?, attribute.unescape_value()?);
        element[name] = match name {
            "visible" | "infinite" => (text != "0").into(),
            _ if NUMBERS.contains(&name) => {
                let number = text.trim().parse().map(Value::Number);
                number.map_err(|_| format!("`{name}` is {text:.40?}, which is not a number"))?
            }
            _ => text.into(),
        };
    }
    Ok(element)
}

/// Puts an element where JSON has it in its parent.
fn adopt((parent_tag, parent): (&str, &mut Value), tag: &str, mut child: Value) {
    let list = match tag {
        "object" | "tileset" if parent_tag == "template" => return parent[tag] = child,
        "tileoffset" | "polygon" | "polyline" | "text" => return parent[tag] = child,
        "properties" => return parent[tag] = child[tag].take(),
        "objectgroup" | "group" => "layers",
        "object" => "objects",
        "tileset" => "tilesets",
        "tile" if parent_tag == "tileset" => "tiles",
        "property" => "properties",
        _ => return,
    };
    match &mut parent[list] {
        Value::Array(items) => items.push(child),
        empty => *empty = json!([child]),
    }
}
