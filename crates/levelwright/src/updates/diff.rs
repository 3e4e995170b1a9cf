//! Which levels differ between two sets of rules, and in what.

use std::collections::BTreeSet;
use std::fmt;

use serde::Serialize;
use serde_json::Value;

use crate::order::gather;
use crate::range::push_range;
use crate::{Game, Generator, Level, LevelRange, Result};

/// The levels that differ between two generators.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Diff {
    /// How many levels were compared.
    pub compared: u64,
    /// Each run of levels whose content differs.
    pub changes: Vec<DiffChange>,
    /// Levels with the same content under another id, because their rules hash differs.
    pub new_ids: Vec<LevelRange>,
}

/// Levels in a row that all differ.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct DiffChange {
    /// The levels.
    pub levels: LevelRange,
    /// The fields that differ in any of them.
    pub fields: Vec<FieldChange>,
}

/// A field that differs, at the first level of a run where it does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct FieldChange {
    /// Its path in the level's JSON, such as `puzzle.pass_score`.
    pub field: String,
    /// The level that the values are from.
    pub level: u64,
    /// The old value as JSON, or the length of a list.
    pub old: String,
    /// The new value as JSON, or the length of a list.
    pub new: String,
}

/// A line for each run of levels, and then the totals.
impl fmt::Display for Diff {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.changes.iter().try_for_each(|change| writeln!(f, "{change}"))?;
        write!(f, "{} compared, {} changed", self.compared, self.changed())?;
        match self.new_ids.iter().map(|levels| levels.count()).sum::<u64>() {
            0 => Ok(()),
            count => write!(f, ", {count} the same under a new id"),
        }
    }
}

impl Diff {
    /// Compares levels, given in rising order.
    pub fn between<G: Game>(
        old: &Generator<G>,
        new: &Generator<G>,
        levels: impl IntoIterator<Item = u64>,
    ) -> Result<Self> {
        let mut diff = Self::default();
        for level in levels {
            diff.compare::<G>(&old.level(level)?, &new.level(level)?)?;
        }
        Ok(diff)
    }

    /// Adds the diff of later levels, so that a long comparison can be made in parts.
    pub fn append(&mut self, later: Self) {
        self.compared += later.compared;
        later.changes.into_iter().for_each(|change| self.push(change));
        later.new_ids.into_iter().for_each(|levels| push_range(&mut self.new_ids, levels));
    }

    /// How many levels differ in content.
    pub fn changed(&self) -> u64 {
        self.changes.iter().map(|change| change.levels.count()).sum()
    }

    fn compare<G: Game>(&mut self, old: &Level<G::Content>, new: &Level<G::Content>) -> Result<()> {
        let levels = LevelRange::new(new.level, new.level)?;
        self.compared += 1;
        if old.content != new.content {
            let json = |content| serde_json::to_value(content).unwrap_or_default();
            let mut fields = Vec::new();
            find_fields("", &json(&old.content), &json(&new.content), new.level, &mut fields);
            let decides = |change: &FieldChange| Some(&*change.field) == G::DECIDING_FIELD;
            if fields.iter().any(decides) {
                fields.retain(decides);
            }
            self.push(DiffChange { levels, fields });
        } else if old.id != new.id {
            push_range(&mut self.new_ids, levels);
        }
        Ok(())
    }

    fn push(&mut self, next: DiffChange) {
        let last = self.changes.last_mut();
        let Some((both, last)) =
            last.and_then(|last| Some((last.levels.joined_to(next.levels)?, last)))
        else {
            return self.changes.push(next);
        };
        last.levels = both;
        for change in next.fields {
            if last.fields.iter().all(|known| known.field != change.field) {
                last.fields.push(change);
            }
        }
    }
}

impl fmt::Display for DiffChange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let several = self.levels.count() > 1;
        write!(f, "{} {}:", if several { "levels" } else { "level" }, self.levels)?;
        for (index, FieldChange { field, level, old, new }) in self.fields.iter().enumerate() {
            write!(f, "{} {field}", if index == 0 { "" } else { "," })?;
            match (old == new, several) {
                (true, _) => {}
                (false, true) => write!(f, " ({old} -> {new} at {level})")?,
                (false, false) => write!(f, " ({old} -> {new})")?,
            }
        }
        Ok(())
    }
}

fn find_fields(path: &str, old: &Value, new: &Value, level: u64, found: &mut Vec<FieldChange>) {
    if let (Value::Object(old_fields), Value::Object(new_fields)) = (old, new) {
        for key in gather::<BTreeSet<_>, _>(old_fields.keys().chain(new_fields.keys())) {
            let path = if path.is_empty() { key.clone() } else { format!("{path}.{key}") };
            find_fields(&path, &old[key], &new[key], level, found);
        }
    } else if old != new {
        found.push(FieldChange { field: path.into(), level, old: brief(old), new: brief(new) });
    }
}

fn brief(value: &Value) -> String {
    match value {
        Value::Array(items) if items.len() == 1 => "1 item".into(),
        Value::Array(items) => format!("{} items", items.len()),
        Value::Object(_) => "a table".into(),
        scalar => scalar.to_string(),
    }
}
