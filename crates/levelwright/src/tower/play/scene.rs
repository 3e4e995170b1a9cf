//! What to draw at one tick of a climb.

use std::borrow::Cow;

use serde::Serialize;

use super::climb::{Climb, State};
use crate::tower::level::{
    Blinking, ExactMotion, Labels, Layer, PLAIN, PlatformKind, Roaming, Role,
};
use crate::tower::simulation::{LiveItem, LivePlatform, Simulation};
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
    /// Units a second upward.
    pub vy: f64,
    /// The lowest that its `y` gets.
    pub from_y: f64,
    /// The highest that its `y` gets.
    pub to_y: f64,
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
        /// The ticks since it dropped away, broke or blinked out, while it is gone.
        gone_ticks: Option<u64>,
        /// The name of its kind in the rules, or `plain`.
        name: Cow<'static, str>,
        /// The speed at which it throws a player who lands on it.
        launch_speed: Option<f64>,
        /// Whether it holds nobody.
        decoy: bool,
        /// Its timing, if it comes and goes by the clock.
        blinking: Option<Blinking>,
    },
    /// A pickup that has not been taken.
    #[non_exhaustive]
    Pickup {
        /// The name of its kind.
        kind: String,
        /// It can be taken while this is the state's `front`.
        layer: Layer,
        /// The level that it belongs to.
        level: u64,
        /// Whether it carries the player up.
        boosts: bool,
    },
    /// An enemy.
    #[non_exhaustive]
    Enemy {
        /// The name of its kind.
        kind: String,
        /// The level that it belongs to.
        level: u64,
        /// The speed at which a player who falls on it bounces off, if it can be stomped.
        stomp_speed: Option<f64>,
        /// Whether it patrols across the route.
        crosses: bool,
        /// Whether it walks on a platform.
        walks: bool,
    },
}

impl Climb {
    /// The state, and everything in view or within a quarter of a view of it.
    pub fn scene(&self) -> Scene {
        let Simulation { world, camera, platforms, decoys, items, .. } = &self.simulation;
        let (low, high) = (*camera - world.view_height / 4, *camera + world.view_height * 5 / 4);
        let [platforms, decoys] = [platforms, decoys].map(|all| {
            let [first, end] = [low, high].map(|y| all.partition_point(|live| live.platform.y < y));
            &all[first..end]
        });
        let mut sprites = Vec::with_capacity(platforms.len() + decoys.len() + 4);
        let mut decoys = decoys.iter().peekable();
        for live in platforms {
            while let Some(lower) = decoys.next_if(|decoy| decoy.platform.y < live.platform.y) {
                sprites.push(self.platform_sprite(lower, true));
            }
            sprites.push(self.platform_sprite(live, false));
        }
        sprites.extend(decoys.map(|higher| self.platform_sprite(higher, true)));
        let items = items.iter().filter(|live| live.item.top() > low && live.item.bottom < high);
        sprites.extend(items.map(|live| self.item_sprite(live)));
        Scene { state: self.state(), sprites }
    }

    #[inline]
    fn platform_sprite(&self, live: &LivePlatform, decoy: bool) -> Sprite {
        let (platform, tick) = (&live.platform, self.simulation.tick);
        let label = platform.own.map(|_| self.labels(live.level).of_platform(platform));
        let blinked_out = platform.blinking.and_then(|it| {
            let into = (tick + u64::from(it.phase_ticks)) % u64::from(it.period_ticks);
            into.checked_sub(it.solid_ticks.into())
        });
        let what = SpriteKind::Platform {
            kind: platform.kind,
            layer: platform.layer,
            level: live.level,
            entry: live.index == 0 && !decoy,
            shaking: live.is_shaking(tick),
            gone_ticks: live.gone_for(tick).or(blinked_out),
            name: label.map_or(PLAIN.into(), |it| it.name_of(platform)),
            launch_speed: label.and_then(|it| it.speed),
            decoy,
            blinking: platform.blinking,
        };
        let paths = [platform.motion, platform.bob.moved(platform.y)];
        self.sprite(live.id, paths, [platform.half_width, platform.height], what)
    }

    fn item_sprite(&self, &LiveItem { ref item, id, level, .. }: &LiveItem) -> Sprite {
        let label = self.labels(level).of_item(item);
        let kind = label.name.clone();
        let what = match item.role {
            Role::Pickup { layer, .. } => {
                SpriteKind::Pickup { kind, layer, level, boosts: item.throw.is_some() }
            }
            Role::Enemy => SpriteKind::Enemy {
                kind,
                level,
                stomp_speed: label.speed,
                crosses: item.roaming == Roaming::Crosses,
                walks: item.roaming == Roaming::Walks,
            },
        };
        let paths = [item.motion, ExactMotion::still(item.bottom + item.height / 2)];
        self.sprite(id, paths, [item.half_width, item.height], what)
    }

    fn labels(&self, level: u64) -> &impl Labels {
        &self.tower.game_even_past_the_end(level).placer.tuning
    }

    /// `paths` are those of its `x` and its `y`.
    #[inline]
    fn sprite(
        &self,
        id: u32,
        paths: [ExactMotion; 2],
        [half_width, height]: [Length; 2],
        what: SpriteKind,
    ) -> Sprite {
        let Simulation { world, tick, .. } = &self.simulation;
        let [[x, vx, from_x, to_x], [y, vy, from_y, to_y]] = paths.map(|path| {
            if path.period == 0 {
                let place = world.in_units(path.left);
                return [place, 0.0, place, place];
            }
            let place = path.x_at(*tick);
            let speed = world.in_units(path.x_at(tick + 1) - place) * world.setup.ticks_per_second;
            [world.in_units(place), speed, world.in_units(path.left), world.in_units(path.right)]
        });
        let [width, height] = [2 * half_width, height].map(|length| world.in_units(length));
        Sprite { id, x, y, width, height, vx, from_x, to_x, vy, from_y, to_y, what }
    }
}
