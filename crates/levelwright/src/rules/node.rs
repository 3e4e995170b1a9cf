//! A tree of rules in which every value remembers its line, even after merging.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use icu_normalizer::ComposingNormalizerBorrowed;

use crate::Location;
use crate::order::gather;

#[derive(Clone, Debug)]
pub(super) struct Node {
    /// The key as it was typed. An item of a list has the list's key.
    pub key: String,
    pub value: Value,
    /// `None` for a game's defaults, and in a level's JSON.
    pub location: Option<Location>,
    /// What the key holds if it takes a curve or a range, which an overlay replaces whole. `value`
    /// is merged by key. Only the type that reads the node knows which of the two is wanted.
    pub as_tunable: Option<Box<Node>>,
}

#[derive(Clone, Debug)]
pub(super) enum Value {
    Boolean(bool),
    Integer(i64),
    Float(f64),
    Text(String),
    List(Vec<Node>),
    /// By key in lower case.
    Table(BTreeMap<String, Node>),
}

/// `é` can be saved as one character or as two. Both look alike, so both must give the same levels.
pub(super) fn composed(text: &str) -> String {
    ComposingNormalizerBorrowed::new_nfc().normalize(text).into_owned()
}

impl Value {
    /// `10.0` is `10`, for keys that take an integer and for the hash.
    pub fn number(value: f64) -> Self {
        if value.fract() == 0.0 && value.abs() < 9e15 {
            Self::Integer(value as i64)
        } else {
            Self::Float(value)
        }
    }
}

impl Node {
    pub fn new(key: String, value: Value, location: Option<Location>) -> Self {
        Self { key, value, location, as_tunable: None }
    }

    pub fn get(&self, key: &str) -> Option<&Node> {
        match &self.value {
            Value::Table(table) => table.get(&key.to_lowercase()),
            Value::List(items) => items.iter().find(|item| item.is_named(key)),
            _ => None,
        }
    }

    pub fn remove(&mut self, key: &str) -> Option<Node> {
        let Value::Table(table) = &mut self.value else { return None };
        table.remove(key)
    }

    /// The place of a dotted key, or of the nearest table above it that was written.
    pub fn locate(&self, path: &str) -> Option<&Location> {
        let along = path.split('.').scan(self, |node, key| {
            *node = node.get(key)?;
            Some(*node)
        });
        along.filter_map(|node| node.as_tunable.as_deref().unwrap_or(node).location.as_ref()).last()
    }

    /// How many values it holds. Long text counts as one for each hundred bytes.
    pub fn size(&self) -> usize {
        let within = match &self.value {
            Value::Text(text) => text.len() / 100,
            Value::List(items) => items.iter().map(Self::size).sum(),
            Value::Table(table) => table.values().map(Self::size).sum(),
            _ => 0,
        };
        1 + self.key.len() / 100 + within
    }

    /// Lays an overlay on top. Tables merge by key and lists of named tables by name.
    pub fn merge(&mut self, over: &Node) {
        self.as_tunable = match self.as_tunable.take() {
            _ if !matches!((&self.value, &over.value), (Value::Table(_), Value::Table(_))) => None,
            earlier
                if over.may_be_tunable() || earlier.as_deref().unwrap_or(self).may_be_tunable() =>
            {
                Some(Box::new(over.clone()))
            }
            earlier => earlier.map(|mut tunable| {
                tunable.merge(over);
                tunable
            }),
        };
        match (&mut self.value, &over.value) {
            (Value::Table(table), Value::Table(entries)) => {
                for (key, node) in entries {
                    table
                        .entry(key.clone())
                        .and_modify(|old| old.merge(node))
                        .or_insert_with(|| node.clone());
                }
            }
            (Value::List(items), Value::List(changes))
                if !changes.is_empty() && changes.iter().all(|item| item.name().is_some()) =>
            {
                merge_by_name(items, changes);
            }
            (_, value) => {
                self.value = value.clone();
                self.location.clone_from(&over.location);
            }
        }
    }

    /// Adds the keys of `defaults` that are missing here.
    pub fn fill(&mut self, defaults: Node) {
        if self.may_be_tunable() || defaults.may_be_tunable() {
            self.as_tunable = Some(Box::new(self.clone()));
        }
        let (Value::Table(table), Value::Table(defaults)) = (&mut self.value, defaults.value)
        else {
            return;
        };
        for (key, default) in defaults {
            match table.entry(key) {
                Entry::Occupied(given) => given.into_mut().fill(default),
                Entry::Vacant(missing) => _ = missing.insert(default),
            }
        }
    }

    fn may_be_tunable(&self) -> bool {
        self.has_keys(["from", "to"])
            || self.has_keys(["min", "max"])
            || self.points().is_some()
            || self.has_ends()
    }

    /// The points of a curve, if it may be one.
    pub fn points(&self) -> Option<&[Node]> {
        let Value::Table(table) = &self.value else { return None };
        let Value::List(points) = &table.get("points")?.value else { return None };
        Some(points)
    }

    /// Whether it may be a value with an easy and a hard end, and not just a table by tier.
    pub fn has_ends(&self) -> bool {
        let is_number = |node: &Node| {
            matches!(node.value, Value::Integer(_) | Value::Float(_))
                || node.has_keys(["min", "max"])
        };
        self.has_keys(["easy", "hard"]) && self.get("easy").is_some_and(is_number)
    }

    pub fn has_keys(&self, keys: [&str; 2]) -> bool {
        matches!(&self.value, Value::Table(table) if keys.iter().all(|&key| table.contains_key(key)))
    }

    fn name(&self) -> Option<&str> {
        let Value::Table(table) = &self.value else { return None };
        let Value::Text(name) = &table.get("name")?.value else { return None };
        Some(name)
    }

    fn is_named(&self, name: &str) -> bool {
        self.name().is_some_and(|own| own.to_lowercase() == name.to_lowercase())
    }
}

fn merge_by_name(items: &mut Vec<Node>, changes: &[Node]) {
    let lower_name = |item: &Node| item.name().map(str::to_lowercase);
    let places: BTreeMap<_, _> =
        gather(items.iter().enumerate().map(|(place, item)| (lower_name(item), place)));
    for change in changes {
        match places.get(&lower_name(change)) {
            Some(&place) => {
                // The name keeps its first spelling, since levels carry it.
                let mut change = change.clone();
                change.remove("name");
                items[place].merge(&change);
            }
            None => items.push(change.clone()),
        }
    }
}
