//! A tower level in the simulation's integers.

use super::data::{
    Enemy, Falling, Layer, LevelData, Method, Motion, Pickup, Platform, PlatformKind, Properties,
    Spot,
};
use crate::tower::movement::World;
use crate::tower::units::Length;

#[derive(Clone, Debug)]
pub(crate) struct ExactLevel {
    pub height: Length,
    pub exit_x: Length,

    /// From the lowest up. The first is the entry.
    pub platforms: Vec<ExactPlatform>,
    /// Pickups, then enemies.
    pub items: Vec<ExactItem>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct ExactPlatform {
    pub motion: ExactMotion,
    /// Its top.
    pub y: Length,
    pub half_width: Length,
    pub height: Length,
    pub layer: Layer,
    pub kind: PlatformKind,
    pub spawn: u32,
    pub method: Method,
    pub falling: Option<Falling>,
}

/// A pickup or an enemy.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ExactItem {
    pub motion: ExactMotion,
    pub bottom: Length,
    pub half_width: Length,
    pub height: Length,
    /// An index into the rules' pickups or enemies.
    pub kind: usize,
    pub role: Role,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Pickup { layer: Layer, points: i32 },
    Enemy,
}

/// Where something's centre is at each tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ExactMotion {
    pub left: Length,
    pub right: Length,
    /// The ticks for there and back, or 0 for something that stays put.
    pub period: u32,
    pub phase: u32,
}

impl ExactMotion {
    /// The longest period, in ticks, which keeps `x_at` inside 64 bits.
    pub const MAX_PERIOD: u32 = 500_000;

    /// The same path, farther to the right.
    pub fn moved(self, by: Length) -> Self {
        Self { left: self.left + by, right: self.right + by, ..self }
    }

    pub const fn still(x: Length) -> Self {
        Self { left: x, right: x, period: 0, phase: 0 }
    }

    #[inline]
    pub fn middle(&self) -> Length {
        (self.left + self.right) / 2
    }

    /// How far it goes to each side of its middle.
    #[inline]
    pub fn sweep(&self) -> Length {
        (self.right - self.left) / 2
    }

    /// The farthest that it gets in this many ticks, and at most from one end to the other.
    #[inline]
    pub fn covered_in(&self, ticks: usize) -> Length {
        if 2 * ticks >= self.period as usize {
            return self.right - self.left;
        }
        ((self.right - self.left) / i64::from(self.period) + Length::LEAST) * (2 * ticks as i64)
    }

    #[inline]
    pub fn x_at(&self, tick: u64) -> Length {
        if self.period == 0 {
            return self.left;
        }
        let period = u64::from(self.period);
        let into = (tick + u64::from(self.phase)) % period;
        let out = 2 * into.min(period - into);
        self.left
            + Length(((self.right - self.left).0.cast_unsigned() * out / period).cast_signed())
    }

    fn to_data(self, world: &World) -> Option<Motion> {
        (self.period > 0).then(|| Motion {
            from_x: world.in_units(self.left),
            to_x: world.in_units(self.right),
            period_ticks: self.period,
            phase_ticks: self.phase,
        })
    }
}

impl ExactPlatform {
    /// How far from its middle the player's middle can be while it holds them.
    #[inline]
    pub fn contact(&self, world: &World) -> Length {
        self.half_width + world.player_half_width
    }
}

impl ExactItem {
    pub fn top(&self) -> Length {
        self.bottom + self.height
    }
}

impl ExactLevel {
    /// Stands in for the next level's entry, whose width is that level's business.
    pub fn exit(&self, half_width: Length) -> ExactPlatform {
        let motion = ExactMotion::still(self.exit_x);
        ExactPlatform { motion, y: self.height, half_width, ..self.platforms[0] }
    }

    /// Objects are numbered in order: platforms, pickups, enemies. `kind_of` gives the name and
    /// properties of an item's kind.
    pub fn to_data<'a>(
        &self,
        world: &World,
        kind_of: impl Fn(&ExactItem) -> (&'a String, &'a Properties),
    ) -> LevelData {
        let platform = |(id, platform): (usize, &ExactPlatform)| Platform {
            id: id as u32,
            x: world.in_units(platform.motion.middle()),
            y: world.in_units(platform.y),
            width: world.in_units(2 * platform.half_width),
            height: world.in_units(platform.height),
            layer: platform.layer,
            kind: platform.kind,
            spawn: platform.spawn,
            method: platform.method,
            motion: platform.motion.to_data(world),
            falling: platform.falling,
        };
        let pickup_count = self.items.partition_point(|item| item.role != Role::Enemy);
        let mut pickups = Vec::with_capacity(pickup_count);
        let mut enemies = Vec::with_capacity(self.items.len() - pickup_count);
        for (id, item) in (self.platforms.len() as u32..).zip(&self.items) {
            let [x, y, width, height] = [
                item.motion.middle(),
                item.bottom + item.height / 2,
                2 * item.half_width,
                item.height,
            ]
            .map(|length| world.in_units(length));
            let (motion, (kind, properties)) = (item.motion.to_data(world), kind_of(item));
            let (kind, properties) = (kind.clone(), properties.clone());
            match item.role {
                Role::Pickup { layer, points } => {
                    pickups.push(Pickup {
                        id,
                        x,
                        y,
                        width,
                        height,
                        kind,
                        layer,
                        points,
                        motion,
                        properties,
                    });
                }
                Role::Enemy => {
                    enemies.push(Enemy { id, x, y, width, height, kind, motion, properties });
                }
            }
        }
        let height = world.in_units(self.height);
        LevelData {
            height,
            entry: Spot { x: world.in_units(self.platforms[0].motion.left), y: 0.0 },
            exit: Spot { x: world.in_units(self.exit_x), y: height },
            setup: world.setup,
            movement: world.movement.clone(),

            platforms: self.platforms.iter().enumerate().map(platform).collect(),
            pickups,
            enemies,
        }
    }
}
