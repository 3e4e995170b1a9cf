//! Something for each track, by the track's name.

use serde::{Deserialize, Serialize};

/// A list in the order of the names. Tracks are few, and a `BTreeMap` for each kind of value would
/// add kilobytes to WebAssembly.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct ByName<T>(Vec<(String, T)>);

impl<T> ByName<T> {
    pub fn get(&self, name: &str) -> Option<&T> {
        self.position(name).ok().map(|at| &self.0[at].1)
    }

    pub fn get_or_add(&mut self, name: &str, new: impl FnOnce() -> T) -> &mut T {
        let at = self.position(name).unwrap_or_else(|at| {
            self.0.insert(at, (name.into(), new()));
            at
        });
        &mut self.0[at].1
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&str, &T)> {
        self.0.iter().map(|(name, value)| (&**name, value))
    }

    /// Whether a stored list is in order, with no name twice.
    pub fn is_whole(&self) -> bool {
        self.0.is_sorted_by(|a, b| a.0 < b.0)
    }

    fn position(&self, name: &str) -> Result<usize, usize> {
        self.0.binary_search_by(|(known, _)| known.as_str().cmp(name))
    }
}

impl<T> Default for ByName<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}
