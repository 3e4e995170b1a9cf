//! Revisions and packs are one thing: partial rules for some levels.

use super::coverage::Coverage;
use super::node::{Node, Value};
use crate::schedule::is_name;
use crate::{Error, LevelRange, Result};

#[derive(Debug)]
pub(super) struct Overlay {
    pub levels: Coverage,
    pub mode: Option<Scope>,
    pub tier: Option<Scope>,
    pub body: Node,
}

/// The mode or tier that an overlay is limited to.
#[derive(Debug)]
pub(super) struct Scope {
    /// In lower case.
    pub name: String,
    pub node: Node,
}

/// An overlay, and the levels at which it is in force.
#[derive(Clone, Copy)]
pub(super) struct Layer<'a> {
    pub overlay: &'a Overlay,
    /// In order.
    pub stretches: &'a [LevelRange],
}

impl Layer<'_> {
    /// Whether the level is in its ranges. With an `every`, it may still be off the beat.
    pub fn contains(self, level: u64) -> bool {
        LevelRange::around(self.stretches, level).is_some()
    }
}

impl Overlay {
    pub fn new(mut body: Node) -> Result<Self> {
        let levels = Coverage::take_from(&mut body)?;
        let mut scope = |key| {
            let Some(node) = body.remove(key) else { return Ok(None) };
            node.read::<String>().map(|name| Some(Scope { name: name.to_lowercase(), node }))
        };
        Ok(Self { levels, mode: scope("mode")?, tier: scope("tier")?, body })
    }

    pub fn list(revisions: Node, most: usize) -> Result<Vec<Self>> {
        let problem = match revisions.value {
            Value::List(items) if items.len() <= most => {
                return items.into_iter().map(Self::new).collect();
            }
            Value::List(items) => format!("has {} entries, over the limit of {most}", items.len()),
            _ => "is a list; start each one with [[revisions]]".to_owned(),
        };
        Err(Error::rules("revisions", problem).at(revisions.location.as_ref()))
    }

    pub fn whole(&self) -> Layer<'_> {
        Layer { overlay: self, stretches: &self.levels.ranges }
    }

    /// Whether this applies to a mode and tier. `None` is one that no overlay names.
    pub fn covers(&self, mode: Option<&str>, tier: Option<&str>) -> bool {
        let fits = |scope: &Option<Scope>, name: Option<&str>| {
            scope.as_ref().is_none_or(|scope| name.is_some_and(|name| is_name(&scope.name, name)))
        };
        fits(&self.mode, mode) && fits(&self.tier, tier)
    }

    pub fn refuse_keys(&self, frozen: &[&str]) -> Result<()> {
        match frozen.iter().find_map(|key| self.body.get(key)) {
            Some(node) => {
                let problem = "is the same at every level, so a revision or pack cannot set it";
                Err(Error::rules(&node.key, problem).at(node.location.as_ref()))
            }
            None => Ok(()),
        }
    }
}
