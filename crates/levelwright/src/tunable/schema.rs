//! The JSON Schema of the forms that `read` takes.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};

use super::curve::{Curve, Tunable};
use super::difficulty::Difficulty;
use super::line::Ease;
use crate::LevelRange;

impl JsonSchema for Curve {
    fn schema_name() -> Cow<'static, str> {
        "Curve".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let number = json_schema!({ "type": "number" });
        let end = json_schema!({ "anyOf": [number, pair(["min", "max"], &number)] });
        json_schema!({ "anyOf": [number, pair(["easy", "hard"], &end), {
            "type": "object",
            "properties": {
                "from": number,
                "to": number,
                "levels": generator.subschema_for::<LevelRange>(),
                "points": {
                    "description": "Each is [level, value], by rising level.",
                    "type": "array",
                    "items": { "type": "array", "items": number, "minItems": 2, "maxItems": 2 },
                },
                "ease": generator.subschema_for::<Ease>(),
                "repeat": { "description": "Starts again after its last level.", "type": "boolean" },
                "plus": generator.subschema_for::<Self>(),
            },
            "oneOf": [{ "required": ["from", "to", "levels"] }, { "required": ["points"] }],
            "additionalProperties": false,
        }]})
    }
}

impl JsonSchema for Tunable {
    fn schema_name() -> Cow<'static, str> {
        "Tunable".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let curve = generator.subschema_for::<Curve>();
        json_schema!({ "anyOf": [curve, pair(["min", "max"], &curve)] })
    }
}

impl JsonSchema for Difficulty {
    fn schema_name() -> Cow<'static, str> {
        "Difficulty".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        generator.subschema_for::<Curve>()
    }
}

fn pair(keys: [&str; 2], each: &Schema) -> Schema {
    json_schema!({
        "type": "object",
        "properties": { (keys[0]): each, (keys[1]): each },
        "required": keys,
        "additionalProperties": false,
    })
}
