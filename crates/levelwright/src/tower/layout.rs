//! A tower level in the simulation's integers.

use super::frame::Frame;
use super::{
    Content, Enemy, Falling, Layer, Method, Motion, Pickup, Platform, PlatformKind, Spot, TowerGame,
};

#[derive(Clone, Debug)]
pub(super) struct Layout {
    pub height: i64,
    pub exit_x: i64,

    /// From the lowest up. The first is the entry.
    pub ledges: Vec<Ledge>,
    /// Pickups, then enemies.
    pub items: Vec<Item>,
}

/// A platform.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ledge {
    pub path: Path,
    /// Its top.
    pub y: i64,
    pub half_width: i64,
    pub height: i64,
    pub layer: Layer,
    pub kind: PlatformKind,
    pub spawn: u32,
    pub method: Method,
    pub falling: Option<Falling>,
}

/// A pickup or an enemy.
#[derive(Clone, Copy, Debug)]
pub(super) struct Item {
    pub path: Path,
    pub bottom: i64,
    pub half_width: i64,
    pub height: i64,
    /// An index into the rules' pickups or enemies.
    pub kind: usize,
    pub role: Role,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Pickup { layer: Layer, points: i32 },
    Enemy,
}

/// Where something's centre is at each tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Path {
    pub left: i64,
    pub right: i64,
    /// 0 for something that stays put.
    pub period: u32,
    pub phase: u32,
}

impl Path {
    pub const fn still(x: i64) -> Self {
        Self { left: x, right: x, period: 0, phase: 0 }
    }

    #[inline]
    pub const fn middle(&self) -> i64 {
        (self.left + self.right) / 2
    }

    #[inline]
    pub const fn sweep(&self) -> i64 {
        (self.right - self.left) / 2
    }

    #[inline]
    pub fn x_at(&self, tick: u64) -> i64 {
        if self.period == 0 {
            return self.left;
        }
        let period = u64::from(self.period);
        let into = (tick + u64::from(self.phase)) % period;
        let out = 2 * into.min(period - into);
        self.left + ((self.right - self.left).cast_unsigned() * out / period).cast_signed()
    }

    fn motion(&self, frame: &Frame) -> Option<Motion> {
        (self.period > 0).then(|| Motion {
            from_x: frame.units(self.left),
            to_x: frame.units(self.right),
            period_ticks: self.period,
            phase_ticks: self.phase,
        })
    }
}

impl Ledge {
    /// Stands in for the next level's entry, whose width is that level's business.
    pub fn exit(layout: &Layout, half_width: i64) -> Self {
        Self { path: Path::still(layout.exit_x), y: layout.height, half_width, ..layout.ledges[0] }
    }
}

impl Item {
    pub const fn top(&self) -> i64 {
        self.bottom + self.height
    }
}

impl Layout {
    /// Objects are numbered in order: platforms, pickups, enemies.
    pub fn to_content(&self, game: &TowerGame) -> Content {
        let frame = &game.frame;
        let platform = |(id, ledge): (usize, &Ledge)| Platform {
            id: id as u32,
            x: frame.units(ledge.path.middle()),
            y: frame.units(ledge.y),
            width: frame.units(2 * ledge.half_width),
            height: frame.units(ledge.height),
            layer: ledge.layer,
            kind: ledge.kind,
            spawn: ledge.spawn,
            method: ledge.method,
            motion: ledge.path.motion(frame),
            falling: ledge.falling,
        };
        let pickup_count = self.items.partition_point(|item| item.role != Role::Enemy);
        let mut pickups = Vec::with_capacity(pickup_count);
        let mut enemies = Vec::with_capacity(self.items.len() - pickup_count);
        for (id, item) in (self.ledges.len() as u32..).zip(&self.items) {
            let [x, y, width, height] = [
                item.path.middle(),
                item.bottom + item.height / 2,
                2 * item.half_width,
                item.height,
            ]
            .map(|steps| frame.units(steps));
            let motion = item.path.motion(frame);
            match item.role {
                Role::Pickup { layer, points } => {
                    let kind = &game.tuning.pickups[item.kind];
                    let (kind, properties) = (kind.name.clone(), kind.properties.clone());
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
                    let kind = &game.tuning.enemies[item.kind];
                    let (kind, properties) = (kind.name.clone(), kind.properties.clone());
                    enemies.push(Enemy { id, x, y, width, height, kind, motion, properties });
                }
            }
        }
        let height = frame.units(self.height);
        Content {
            height,
            entry: Spot { x: frame.units(self.ledges[0].path.left), y: 0.0 },
            exit: Spot { x: frame.units(self.exit_x), y: height },
            setup: frame.setup,

            platforms: self.ledges.iter().enumerate().map(platform).collect(),
            pickups,
            enemies,
        }
    }
}
