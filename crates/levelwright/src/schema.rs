//! The JSON Schema of a whole rules file.

use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, Schema};
use serde_json::{Value, json};

use crate::{Game, LevelRange};

/// Adds the keys that every game has to a game's own. Draft 7 is what TOML editors read.
pub(crate) fn rules_file<G: Game<Rules: JsonSchema>>() -> Schema {
    let mut generator = SchemaSettings::draft07().into_generator();
    let levels = generator.subschema_for::<LevelRange>();
    let mut schema = generator.into_root_schema_for::<G::Rules>();
    let mut keys = schema.get("properties").and_then(Value::as_object).cloned().unwrap_or_default();

    let mut revision = keys.clone();
    revision.retain(|key, _| !G::FROZEN.contains(&key.as_str()));
    revision.extend([
        ("levels".into(), json!({ "anyOf": [levels, { "type": "array", "items": levels }] })),
("every".into(), json!({ "type": "integer", "minimum": 1, "description": "Only one level in so many, from each range's first." })),
        ("mode".into(), json!({ "type": "string", "description": "Only levels of this mode." })),
        ("tier".into(), json!({ "type": "string", "description": "Only levels of this tier." })),
    ]);
    let revision = json!({ "type": "object", "properties": revision, "required": ["levels"], "additionalProperties": false });
    keys.extend([
        ("game".into(), json!({ "const": G::NAME })),
        ("generator".into(), json!({ "type": "integer", "minimum": 1, "maximum": G::NEWEST_GENERATOR })),
        ("revisions".into(), json!({ "description": "Changes for some levels.", "type": "array", "items": revision })),
    ]);
    schema.insert("properties".into(), keys.into());
    schema.insert("required".into(), json!(["game"]));
    schema
}
