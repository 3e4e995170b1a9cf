//! Each key and its value, as text.

use crate::measure::keys::Keys;
use crate::tower::Steering;

const HEIGHTS_IN_A_LINE: usize = 10;

/// The margins that the errors call for, where the usual ones are not enough.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Margin {
    pub jump: Option<f64>,
    pub run: Option<f64>,
}

impl Margin {
    pub(super) fn entries(self) -> impl Iterator<Item = (&'static str, f64)> {
        [("jump", self.jump), ("run", self.run)]
            .into_iter()
            .filter_map(|(key, it)| Some((key, it?)))
    }
}

pub(super) fn physics(keys: &Keys) -> Vec<(&'static str, String)> {
    // A choice is spelt and quoted the same way in JSON.
    let mut entries = vec![
        ("ticks_per_second", keys.ticks_per_second.to_string()),
        ("integrator", serde_json::json!(keys.integrator).to_string()),
        ("jump", serde_json::json!(keys.jump).to_string()),
    ];
    if keys.steering != Steering::default() {
        entries.push(("steering", serde_json::json!(keys.steering).to_string()));
    }
    let lines = Vec::from_iter(
        keys.jump_heights
            .chunks(HEIGHTS_IN_A_LINE)
            .map(|heights| Vec::from_iter(heights.iter().map(f64::to_string)).join(", ")),
    );
    match &lines[..] {
        [] => {}
        [only] => entries.push(("jump_heights", format!("[{only}]"))),
        _ => entries.push(("jump_heights", format!("[\n  {},\n]", lines.join(",\n  ")))),
    }
    entries.extend(keys.numbers.iter().map(|(key, value)| (key.name(), value.to_string())));
    entries
}

pub(crate) fn whole_file(keys: &Keys, margin: Margin, comment: &str) -> String {
    let mut text = format!("game = \"tower\"\ngenerator = 2\n\n# {comment}\n[physics]\n");
    text.extend(physics(keys).iter().map(|(key, value)| format!("{key} = {value}\n")));
    let margins = String::from_iter(margin.entries().map(|(key, it)| format!("{key} = {it}\n")));
    if !margins.is_empty() {
        text = format!("{text}\n[margin]\n{margins}");
    }
    text
}
