//! Comparing JSON with what is pinned.

use anyhow::{Context, Result, ensure};
use serde_json::Value;

/// Fails at the first pinned value that `actual` lacks. A later release may add fields.
pub fn compare(pinned: &Value, actual: &Value) -> Result<()> {
    match (pinned, actual) {
        (Value::Object(pinned), Value::Object(actual)) => {
            for (key, pinned) in pinned {
                let actual = actual.get(key).with_context(|| format!("`{key}` is missing"))?;
                compare(pinned, actual).with_context(|| format!("in `{key}`"))?;
            }
        }
        (Value::Array(pinned), Value::Array(actual)) => {
            let (then, now) = (pinned.len(), actual.len());
            ensure!(then == now, "{then} items are pinned, but there are {now}");
            for (index, (pinned, actual)) in pinned.iter().zip(actual).enumerate() {
                compare(pinned, actual).with_context(|| format!("in item {index}"))?;
            }
        }
        _ => ensure!(pinned == actual, "{pinned} is pinned, but it is now {actual}"),
    }
    Ok(())
}
