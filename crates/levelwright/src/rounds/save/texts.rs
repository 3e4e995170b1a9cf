//! Lists of rules and packs in which each text is kept once.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::order::gather;

/// Adds texts to a list, each only once.
pub(super) struct Interner<'a> {
    kept: &'a mut Vec<Arc<str>>,
    indices: BTreeMap<Arc<str>, u32>,
}

impl<'a> Interner<'a> {
    pub fn new(kept: &'a mut Vec<Arc<str>>) -> Self {
        Self { indices: gather(kept.iter().cloned().zip(0..)), kept }
    }

    pub fn index_of(&mut self, text: &Arc<str>) -> u32 {
        *self.indices.entry(Arc::clone(text)).or_insert_with(|| {
            self.kept.push(Arc::clone(text));
            self.kept.len() as u32 - 1
        })
    }
}

/// Moves texts from one list to another as they are needed, and looks each up only once.
pub(super) struct Renumbering<'a> {
    from: &'a [Arc<str>],
    to: Interner<'a>,
    known: Vec<Option<u32>>,
}

impl<'a> Renumbering<'a> {
    pub fn new(from: &'a [Arc<str>], to: &'a mut Vec<Arc<str>>) -> Self {
        Self { from, to: Interner::new(to), known: vec![None; from.len()] }
    }

    pub fn index_of(&mut self, old: usize) -> u32 {
        *self.known[old].get_or_insert_with(|| self.to.index_of(&self.from[old]))
    }
}
