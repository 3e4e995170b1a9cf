//! A tower level as plain structs.

use std::ffi::c_char;

use levelwright::tower::{
    Enemy, Layer, LevelData, Method, Motion, Pickup, Platform, PlatformKind, Properties,
};

use crate::memory::{Arena, LwList};

/// One stretch of the tower. `x` is from the world's left edge, and `y` up from this level's floor.
#[repr(C)]
pub struct LwTowerLevel {
    /// From this level's floor to the next one's.
    height: f64,
    /// Where the climb starts: the middle of the first platform.
    entry: LwSpot,
    /// Where it ends: the next level's entry.
    exit: LwSpot,
    platforms: LwList<LwPlatform>,
    pickups: LwList<LwPickup>,
    enemies: LwList<LwEnemy>,
}

/// A place for the player's feet, on the front layer.
#[repr(C)]
pub struct LwSpot {
    x: f64,
    y: f64,
}

/// The timing of a falling platform. It is all zeros for any other.
#[repr(C)]
pub struct LwFalling {
    /// It stays solid for this many ticks after it is landed on.
    hold_ticks: i64,
    /// It is then gone for this many, or for good if this is -1.
    return_ticks: i64,
}

/// Something to land on. `x` is its centre or the middle of its path, and `y` its top surface.
#[repr(C)]
pub struct LwPlatform {
    x: f64,
    y: f64,
    width: f64,
    height: f64,
    motion: LwMotion,
    falling: LwFalling,
    /// Unique among the objects of its level, or of its stream.
    id: u32,
    /// Which spawn of its level made it, from 0.
    spawn: u32,
    layer: LwLayer,
    kind: LwPlatformKind,
    method: LwMethod,
}

/// Something to collect, while its layer is in front. `x` and `y` are its centre.
#[repr(C)]
pub struct LwPickup {
    x: f64,
    y: f64,
    width: f64,
    height: f64,
    motion: LwMotion,
    /// The name of its kind in the rules.
    kind: *const c_char,
    /// Its kind's properties in the rules, as a JSON object.
    properties: *const c_char,
    id: u32,
    points: i32,
    layer: LwLayer,
}

/// Something that ends the run at a touch. `x` and `y` are its centre.
#[repr(C)]
pub struct LwEnemy {
    x: f64,
    y: f64,
    width: f64,
    height: f64,
    motion: LwMotion,
    /// The name of its kind in the rules.
    kind: *const c_char,
    /// Its kind's properties in the rules, as a JSON object.
    properties: *const c_char,
    id: u32,
}

/// A path from side to side and back. What stays put has a period of 0, and its `x` at both ends.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct LwMotion {
    from_x: f64,
    to_x: f64,
    period_ticks: u32,
    phase_ticks: u32,
}

/// One of the two layers. The front one is solid at the start.
#[repr(u8)]
pub enum LwLayer {
    Front,
    Back,
}

/// How a platform behaves.
#[repr(u8)]
pub enum LwPlatformKind {
    Static,
    Falling,
    Moving,
}

/// How a spawn places platforms.
#[repr(u8)]
pub enum LwMethod {
    Single,
    Pair,
    Run,
    Falling,
    Moving,
}

/// An object's centre, at a time in ticks since the run began. Fractions are for drawing.
#[unsafe(no_mangle)]
pub extern "C" fn lw_motion_x(motion: LwMotion, tick: f64) -> f64 {
    let LwMotion { from_x, to_x, period_ticks, phase_ticks } = motion;
    Motion { from_x, to_x, period_ticks: period_ticks.max(1), phase_ticks }.x_at(tick)
}

impl LwTowerLevel {
    pub(crate) fn new(level: &LevelData, arena: &Arena) -> Self {
        Self {
            height: level.height,
            entry: LwSpot { x: level.entry.x, y: level.entry.y },
            exit: LwSpot { x: level.exit.x, y: level.exit.y },

            platforms: platforms(&level.platforms, arena),
            pickups: pickups(&level.pickups, arena),
            enemies: enemies(&level.enemies, arena),
        }
    }
}

pub(super) fn platforms(platforms: &[Platform], arena: &Arena) -> LwList<LwPlatform> {
    arena.list(platforms.iter().map(|it| {
        let &Platform { id, x, y, width, height, spawn, .. } = it;
        let (motion, layer, kind) = (motion(x, it.motion), it.layer.into(), it.kind.into());
        let method = match it.method {
            Method::Single => LwMethod::Single,
            Method::Pair => LwMethod::Pair,
            Method::Run => LwMethod::Run,
            Method::Falling => LwMethod::Falling,
            Method::Moving => LwMethod::Moving,
        };
        let falling = LwFalling {
            hold_ticks: it.falling.map_or(0, |it| it.hold_ticks.into()),
            return_ticks: it.falling.map_or(0, |it| it.return_ticks.map_or(-1, i64::from)),
        };
        LwPlatform { x, y, width, height, motion, falling, id, spawn, layer, kind, method }
    }))
}

pub(super) fn pickups(pickups: &[Pickup], arena: &Arena) -> LwList<LwPickup> {
    arena.list(pickups.iter().map(|it| {
        let &Pickup { id, x, y, width, height, points, .. } = it;
        let (motion, layer) = (motion(x, it.motion), it.layer.into());
        let (kind, properties) = (arena.text(&it.kind), properties(&it.properties, arena));
        LwPickup { x, y, width, height, motion, kind, properties, id, points, layer }
    }))
}

pub(super) fn enemies(enemies: &[Enemy], arena: &Arena) -> LwList<LwEnemy> {
    arena.list(enemies.iter().map(|it| {
        let &Enemy { id, x, y, width, height, .. } = it;
        let (kind, properties) = (arena.text(&it.kind), properties(&it.properties, arena));
        LwEnemy { x, y, width, height, motion: motion(x, it.motion), kind, properties, id }
    }))
}

fn properties(properties: &Properties, arena: &Arena) -> *const c_char {
    if properties.is_empty() { c"{}".as_ptr() } else { arena.json(properties) }
}

fn motion(x: f64, motion: Option<Motion>) -> LwMotion {
    let Motion { from_x, to_x, period_ticks, phase_ticks } =
        motion.unwrap_or(Motion { from_x: x, to_x: x, period_ticks: 0, phase_ticks: 0 });
    LwMotion { from_x, to_x, period_ticks, phase_ticks }
}

impl From<Layer> for LwLayer {
    fn from(layer: Layer) -> Self {
        match layer {
            Layer::Front => Self::Front,
            Layer::Back => Self::Back,
        }
    }
}

impl From<PlatformKind> for LwPlatformKind {
    fn from(kind: PlatformKind) -> Self {
        match kind {
            PlatformKind::Static => Self::Static,
            PlatformKind::Falling => Self::Falling,
            PlatformKind::Moving => Self::Moving,
        }
    }
}
