//! From a map in the shape of Tiled's JSON to TMX.

use std::fmt::Write;

use serde_json::Value;

use crate::picture::escape;

pub fn write(map: &Value) -> String {
    let mut xml = String::from("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    write_element(&mut xml, "map", map, 0);
    xml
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
