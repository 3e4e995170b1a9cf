//! From an edited level's JSON to a tree of nodes, which is then read as tolerantly as rules are.

use serde_json::Value as Json;

use super::node::{Node, Value, composed};
use crate::{Error, ErrorKind, Level, Result, Seed};

/// Bounds the tree's memory. The largest generated level has about half as many.
const MAX_VALUES: usize = 600_000;

/// A level's seed, number and content. Its id says nothing that a verifier needs.
pub(crate) fn read_level<C: serde::de::DeserializeOwned>(
    game: &str,
    text: &str,
) -> Result<(Seed, u64, C)> {
    #[derive(serde::Deserialize)]
    struct Identity {
        game: String,
        seed: Seed,
        level: u64,
    }

    let refuse = |message: &str| Error::new(ErrorKind::Level, message);
    if text.len() > Level::<C>::MAX_BYTES
        || text.bytes().filter(|byte| b",[{".contains(byte)).count() > MAX_VALUES
    {
        return Err(refuse(&format!(
            "the level is over the limit of {} bytes or {MAX_VALUES} values",
            Level::<C>::MAX_BYTES
        )));
    }
    let json = serde_json::from_str(text.trim_start_matches('\u{feff}'));
    let json = json.map_err(|error| refuse(&format!("this is not JSON: {error}")))?;
    let level = node(String::new(), json).ok_or_else(|| refuse("found null, expected a level"))?;
    let identity: Identity = level.read().map_err(|error| refuse(error.message()))?;
    if !identity.game.eq_ignore_ascii_case(game) {
        return Err(refuse(&format!("its `game` is `{:.64}`", identity.game)));
    }
    Ok((identity.seed, identity.level, level.read().map_err(|error| refuse(error.message()))?))
}

/// A null is a key that is left out.
fn node(key: String, json: Json) -> Option<Node> {
    let value = match json {
        Json::Null => return None,
        Json::Bool(value) => Value::Boolean(value),
        Json::Number(number) => {
            number.as_i64().map(Value::Integer).or(number.as_f64().map(Value::number))?
        }
        Json::String(text) => Value::Text(composed(&text)),
        Json::Array(items) => Value::List(
            items.into_iter().filter_map(|item| node(format!("{key:.64}"), item)).collect(),
        ),
        Json::Object(entries) => Value::Table(
            entries
                .into_iter()
                .filter_map(|(key, value)| node(composed(&key), value))
                .map(|node| (node.key.to_lowercase(), node))
                .collect(),
        ),
    };
    Some(Node::new(key, value, None))
}
