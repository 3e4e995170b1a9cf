//! Reads a level that this release or an earlier one wrote.

use std::borrow::Cow;

use serde::{Deserialize, Deserializer};

use crate::{Level, LevelId, Seed};

#[derive(Deserialize)]
#[serde(expecting = "a level")]
struct Stored<C> {
    id: LevelId,
    game: Cow<'static, str>,
    seed: Seed,
    level: u64,
    #[serde(flatten)]
    content: C,
}

impl<'de, C: Deserialize<'de> + 'static> Deserialize<'de> for Level<C> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Stored { id, game, seed, level, content } = Stored::deserialize(deserializer)?;
        #[cfg(feature = "tower")]
        let content = with_its_level_on_each_object(content, level);
        Ok(Self { id, game, seed, level, content })
    }
}

/// The objects in a tower's JSON from 0.1.0 do not name their level.
#[cfg(feature = "tower")]
fn with_its_level_on_each_object<C: 'static>(mut content: C, level: u64) -> C {
    let any: &mut dyn std::any::Any = &mut content;
    if let Some(tower) = any.downcast_mut::<crate::tower::LevelData>() {
        tower.platforms.iter_mut().for_each(|it| it.level = level);
        tower.pickups.iter_mut().for_each(|it| it.level = level);
        tower.enemies.iter_mut().for_each(|it| it.level = level);
    }
    content
}
