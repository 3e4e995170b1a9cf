//! From TOML text to a tree of nodes.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use toml::de::{DeTable, DeValue};

use super::node::{Node, Value, composed};
use super::slips::explain;
use crate::{Error, ErrorKind, Location, Result};

pub(super) const MAX_BYTES: usize = 1 << 20;
const MAX_DEPTH: usize = 16;

pub(super) fn parse(text: &str, pack: Option<&Arc<str>>) -> Result<Node> {
    if text.len() > MAX_BYTES {
        let message = format!("the file is over the limit of {} bytes", MAX_BYTES);
        return Err(Error::new(ErrorKind::Rules, message));
    }
    let line_ends = text.match_indices('\n').map(|(offset, _)| offset).collect();
    Source { line_ends, pack, located: true }.document(text)
}

/// Parses a game's defaults, whose lines mean nothing to a user.
pub(super) fn parse_defaults(text: &str) -> Result<Node> {
    Source { line_ends: Vec::new(), pack: None, located: false }.document(text)
}

/// Where the value of a top-level key stands in the text.
pub(super) fn span_of(text: &str, key: &str) -> Option<Range<usize>> {
    let table = DeTable::parse(text).ok()?.into_inner();
    let (_, value) = table.iter().find(|(name, _)| name.get_ref().eq_ignore_ascii_case(key))?;
    Some(value.span())
}

struct Source<'a> {
    line_ends: Vec<usize>,
    pack: Option<&'a Arc<str>>,
    located: bool,
}

impl Source<'_> {
    fn document(&self, text: &str) -> Result<Node> {
        let table = DeTable::parse(text).map_err(|error| {
            let offset = error.span().map(|span| span.start);
            let message = format!("this is not TOML: {}", explain(text, offset, error.message()));
            Error::new(ErrorKind::Rules, message)
                .at(offset.and_then(|at| self.location(at)).as_ref())
        })?;
        Ok(Node::new(String::new(), self.table(table.get_ref(), 0)?, None))
    }

    fn location(&self, offset: usize) -> Option<Location> {
        let line = 1 + self.line_ends.partition_point(|&end| end < offset);
        self.located.then(|| Location { pack: self.pack.cloned(), line, offset })
    }

    fn table(&self, table: &DeTable<'_>, depth: usize) -> Result<Value> {
        let mut nodes = BTreeMap::new();
        for (key, value) in table {
            let node = self.node(key.get_ref(), key.span().start, value.get_ref(), depth)?;
            if let Some(twin) = nodes.insert(node.key.to_lowercase(), node) {
                let problem = format!(
                    "differs from `{}` only in letter case or in how its accents are stored; keep one",
                    twin.key
                );
                let location = self.location(key.span().start);
                return Err(Error::rules(key.get_ref(), problem).at(location.as_ref()));
            }
        }
        Ok(Value::Table(nodes))
    }

    fn node(&self, key: &str, offset: usize, value: &DeValue<'_>, depth: usize) -> Result<Node> {
        let location = self.location(offset);
        let wrong = |problem: String| Error::rules(key, problem).at(location.as_ref());
        if depth >= MAX_DEPTH {
            return Err(wrong(format!("is nested more than {MAX_DEPTH} deep")));
        }
        let value = match value {
            DeValue::Boolean(value) => Value::Boolean(*value),
            DeValue::String(text) => Value::Text(composed(text)),
            DeValue::Datetime(date) => Value::Text(date.to_string()),
            DeValue::Integer(number) => i64::from_str_radix(number.as_str(), number.radix())
                .map(Value::Integer)
                .map_err(|_| wrong(format!("is {number}, which is too large")))?,
            DeValue::Float(number) => match number.as_str().parse::<f64>() {
                Ok(value) if value.is_finite() => Value::number(value),
                _ => return Err(wrong(format!("is {number}, but must be a finite number"))),
            },
            DeValue::Array(items) => Value::List(
                (items.iter())
                    .map(|item| self.node(key, item.span().start, item.get_ref(), depth + 1))
                    .collect::<Result<_>>()?,
            ),
            DeValue::Table(table) => self.table(table, depth + 1)?,
        };
        Ok(Node::new(composed(key), value, location))
    }
}
