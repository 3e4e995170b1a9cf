//! A level: its identity around a game's content.

use std::ops::{Deref, DerefMut};

use serde::Serialize;

use crate::{Draws, LevelId, Seed};

/// A resolved level. It dereferences to its content, so `level.platforms` works.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "{C}Level"))]
pub struct Level<C> {
    /// Names this level for good.
    pub id: LevelId,
    /// The game's name.
    pub game: std::borrow::Cow<'static, str>,
    /// The seed.
    pub seed: Seed,
    /// The level number, from 1.
    pub level: u64,
    /// All that a screen needs.
    #[serde(flatten)]
    pub content: C,
}

impl<C> Level<C> {
    /// The longest JSON of one level that can be verified.
    pub const MAX_BYTES: usize = 16 << 20;

    /// Randomness for your own code, the same on every platform and apart from the generator's.
    pub fn draws(&self, name: &str) -> Draws {
        self.id.draws(name)
    }
}

impl<C> Deref for Level<C> {
    type Target = C;

    fn deref(&self) -> &C {
        &self.content
    }
}

impl<C> DerefMut for Level<C> {
    fn deref_mut(&mut self) -> &mut C {
        &mut self.content
    }
}
