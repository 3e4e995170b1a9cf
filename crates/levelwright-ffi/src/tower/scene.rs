//! What to draw at one tick of a climb.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use levelwright::tower::{Layer, Sprite, SpriteKind};

use super::climb::LwClimb;
use super::level::LwLayer;
use crate::boundary::{LwError, call, given, lock};
use crate::memory::{Arena, LwList, own};

/// One thing to draw.
#[repr(C)]
pub struct LwSprite {
    /// Its centre at this tick.
    x: f64,
    /// The top of a platform, and the centre of anything else.
    y: f64,
    width: f64,
    height: f64,
    /// The ticks since a falling platform dropped away, or -1.
    gone_ticks: i64,
    /// `static`, `falling` or `moving` for a platform, or else the name of its kind in the rules.
    kind: *const c_char,
    /// The same from tick to tick, and unique in the run.
    id: u32,
    role: LwRole,
    /// A platform or pickup counts while this is the state's `front`. An enemy always does.
    layer: LwLayer,
    /// Whether a platform has been landed on and is about to drop.
    shaking: bool,
}

/// What a sprite is.
#[repr(u8)]
pub enum LwRole {
    Platform,
    Pickup,
    Enemy,
}

/// Everything in view, or within a quarter of a view of it.
#[unsafe(no_mangle)]
pub extern "C" fn lw_climb_sprites(
    climb: Option<&LwClimb>,
    out: Option<&mut MaybeUninit<*mut LwList<LwSprite>>>,
) -> *mut LwError {
    call(out, || {
        let sprites = lock(&given("climb", climb)?.0).scene().sprites;
        Ok(own(|arena| arena.list(sprites.iter().map(|it| sprite(it, arena)))))
    })
}

fn sprite(sprite: &Sprite, arena: &Arena) -> LwSprite {
    let &Sprite { id, x, y, width, height, .. } = sprite;
    let (role, kind, layer, shaking, gone_ticks) = match &sprite.what {
        &SpriteKind::Platform { kind, layer, shaking, gone_ticks, .. } => {
            (LwRole::Platform, kind.name(), layer, shaking, gone_ticks)
        }
        SpriteKind::Pickup { kind, layer } => (LwRole::Pickup, &**kind, *layer, false, None),
        SpriteKind::Enemy { kind } => (LwRole::Enemy, &**kind, Layer::Front, false, None),
    };
    let (kind, gone_ticks) = (arena.text(kind), gone_ticks.map_or(-1, u64::cast_signed));
    LwSprite { x, y, width, height, gone_ticks, kind, id, role, layer: layer.into(), shaking }
}
