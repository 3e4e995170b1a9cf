//! Finds the curves in rules that no game has read, by the keys that curves have.

use super::node::{Node, Value};
use crate::LevelRange;

/// The keys of these tables are the user's own names, which may be `easy` and `hard`.
const OWN_NAMES: [&str; 3] = ["choice", "parameters", "properties"];

impl Node {
    /// Adds the levels over which each curve in it moves. A repeat gives its first round.
    pub fn find_curves(&self, found: &mut Vec<LevelRange>) {
        let levels = self.get("levels").filter(|_| self.has_keys(["from", "to"]));
        found.extend(levels.and_then(|node| node.read::<LevelRange>().ok()));
        let level = |point: &Node| Some(point.read::<(u64, f64)>().ok()?.0);
        for pair in self.points().unwrap_or_default().windows(2) {
            found.extend(
                level(&pair[0]).zip(level(&pair[1])).and_then(|(a, b)| LevelRange::new(a, b).ok()),
            );
        }
        self.children().for_each(|node| node.find_curves(found));
    }

    /// Whether it has a form of curve that the first release cannot read.
    pub fn has_newer_curves(&self) -> bool {
        if OWN_NAMES.iter().any(|name| self.key.eq_ignore_ascii_case(name)) {
            return !self.key.eq_ignore_ascii_case("properties")
                && self.children().any(Self::has_newer_curves);
        }
        let is_shaped = ["ease", "repeat", "plus"].iter().any(|key| self.has_keys(["from", key]));
        is_shaped
            || self.points().is_some()
            || self.has_ends()
            || self.children().any(Self::has_newer_curves)
    }

    fn children(&self) -> impl Iterator<Item = &Self> {
        let (table, items) = match &self.value {
            Value::Table(table) => (Some(table), &[][..]),
            Value::List(items) => (None, &items[..]),
            _ => (None, &[][..]),
        };
        table.into_iter().flat_map(|table| table.values()).chain(items)
    }
}
