//! What to draw at one tick of a climb.

use serde::Serialize;

use super::climb::{Climb, State};
use crate::tower::level::{ExactMotion, Layer, PlatformKind, Role};
use crate::tower::simulation::Simulation;
use crate::tower::units::Length;

/// What is on screen at one tick.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Scene {
    /// The player and the camera.
    pub state: State,
    /// Platforms, then pickups and enemies, each from the lowest up.
    pub sprites: Vec<Sprite>,
}

/// One thing to draw.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Sprite {
    /// The same from tick to tick, and unique in the run.
    pub id: u32,
    /// Its centre at this tick.
    pub x: f64,
    /// The top of a platform, and the centre of anything else.
    pub y: f64,
    /// Its width.
    pub width: f64,
    /// Its height.
    pub height: f64,
    /// Units a second to the right.
    pub vx: f64,
    /// The left end of its centre's path.
    pub from_x: f64,
    /// The right end of its centre's path.
    pub to_x: f64,
    /// What it is.
    #[serde(flatten)]
    pub what: SpriteKind,
}

/// What a [`Sprite`] is.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum SpriteKind {
    /// A platform.
    #[non_exhaustive]
    Platform {
        /// How it behaves.
        kind: PlatformKind,
        /// It is solid while this is the state's `front`.
        layer: Layer,
        /// The level that it belongs to.
        level: u64,
        /// Whether it is that level's entry.
        entry: bool,
        /// Whether it has been landed on and is about to drop.
        shaking: bool,
        /// The ticks since it dropped away, while it is gone.
        gone_ticks: Option<u64>,
    },
    /// A pickup that has not been taken.
    #[non_exhaustive]
    Pickup {
        /// The name of its kind.
        kind: String,
        /// It can be taken while this is the state's `front`.
        layer: Layer,
    },
    /// An enemy.
    #[non_exhaustive]
    Enemy {
        /// The name of its kind.
        kind: String,
    },
}

impl Climb {
    /// The state, and everything in view or within a quarter of a view of it.
    pub fn scene(&self) -> Scene {
        let Simulation { world, tick, camera, platforms, items, .. } = &self.simulation;
        let (low, high) = (*camera - world.view_height / 4, *camera + world.view_height * 5 / 4);
        let sprite =
            |id, motion: &ExactMotion, [y, half_width, height]: [Length; 3], what| Sprite {
                id,
                x: world.in_units(motion.x_at(*tick)),
                y: world.in_units(y),
                width: world.in_units(2 * half_width),
                height: world.in_units(height),
                vx: world.in_units(motion.x_at(tick + 1) - motion.x_at(*tick))
                    * world.setup.ticks_per_second,
                from_x: world.in_units(motion.left),
                to_x: world.in_units(motion.right),
                what,
            };
        let [first, end] =
            [low, high].map(|y| platforms.partition_point(|live| live.platform.y < y));
        let platforms = platforms[first..end].iter().map(|live| {
            let platform = &live.platform;
            let what = SpriteKind::Platform {
                kind: platform.kind,
                layer: platform.layer,
                level: live.level,
                entry: platform.spawn == 0,
                shaking: live.is_shaking(*tick),
                gone_ticks: live.gone_for(*tick),
            };
            sprite(
                live.id,
                &platform.motion,
                [platform.y, platform.half_width, platform.height],
                what,
            )
        });
        let others = items
            .iter()
            .filter(|live| live.item.top() > low && live.item.bottom < high)
            .map(|live| {
                let (item, game) = (&live.item, self.tower.game_even_past_the_end(live.level));
                let kind = game.placer.tuning.kind_of(item).0.clone();
                let what = match item.role {
                    Role::Pickup { layer, .. } => SpriteKind::Pickup { kind, layer },
                    Role::Enemy => SpriteKind::Enemy { kind },
                };
                sprite(
                    live.id,
                    &item.motion,
                    [item.bottom + item.height / 2, item.half_width, item.height],
                    what,
                )
            });
        let mut sprites = Vec::with_capacity(end - first + 4);
        sprites.extend(platforms);
        sprites.extend(others);
        Scene { state: self.state(), sprites }
    }
}
