//! A tower level in the simulation's integers.

use super::behaviour::{Blinking, Falling};
use super::data::{Layer, Method, PlatformKind};
use crate::order::sort_by_key;
use crate::tower::movement::{Throw, World};
use crate::tower::units::Length;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct ExactLevel {
    pub height: Length,
    pub exit_x: Length,

    /// From the lowest up. The first is the entry.
    pub platforms: Vec<ExactPlatform>,
    /// Pickups, then enemies.
    pub items: Vec<ExactItem>,
    /// From the lowest up. They hold nobody, so all that reasons about hops can leave them out.
    pub decoys: Vec<ExactPlatform>,
    pub pieces: Vec<ExactPiece>,
}

/// Where a hand-made piece lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ExactPiece {
    /// An index into the rules' pieces.
    pub piece: usize,
    pub y: Length,
    pub height: Length,
    pub is_mirrored: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ExactPlatform {
    pub motion: ExactMotion,
    /// Its top, at its highest.
    pub y: Length,
    pub half_width: Length,
    pub height: Length,
    pub layer: Layer,
    pub kind: PlatformKind,
    pub spawn: u32,
    pub method: Method,
    pub falling: Option<Falling>,
    /// An index into the rules' platforms, unless it is plain.
    pub own: Option<u8>,
    pub launch: Option<Throw>,
    pub blinking: Option<Blinking>,
    /// Its top's path up and down, from `y`: `left` is the bottom, and `right` is 0.
    pub bob: ExactMotion,
    /// Whether it is only safe for a while, because it blinks or an enemy passes. This is placing's own
    /// note: the verifier works it out afresh.
    pub is_timed: bool,
}

/// A pickup or an enemy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ExactItem {
    pub motion: ExactMotion,
    pub bottom: Length,
    pub half_width: Length,
    pub height: Length,
    /// An index into the rules' pickups or enemies.
    pub kind: usize,
    pub role: Role,
    /// A pickup's boost, or the bounce off an enemy that is stomped.
    pub throw: Option<Throw>,
    pub roaming: Roaming,
}

/// Where an enemy goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Roaming {
    /// Beside the route, where no hop meets it.
    #[default]
    Aside,
    Crosses,
    Walks,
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

    /// The same path in a mirror that stands in the middle of a world of this width.
    pub fn mirrored(self, width: Length) -> Self {
        let phase = (self.phase + self.period / 2).checked_rem(self.period).unwrap_or(0);
        Self { left: width - self.right, right: width - self.left, phase, ..self }
    }
}

impl ExactPlatform {
    /// A static platform on the front layer.
    pub const fn plain(x: Length, y: Length, half_width: Length, height: Length) -> Self {
        Self {
            motion: ExactMotion::still(x),
            y,
            half_width,
            height,
            layer: Layer::Front,
            kind: PlatformKind::Static,
            spawn: 0,
            method: Method::Single,
            falling: None,
            own: None,
            launch: None,
            blinking: None,
            bob: ExactMotion::still(Length::ZERO),
            is_timed: false,
        }
    }

    /// The same, with the `kind` that its behaviours give it.
    pub fn with_its_kind(self) -> Self {
        let kind = match self.falling {
            Some(_) => PlatformKind::Falling,
            None if self.motion.period > 0 || self.bobs() => PlatformKind::Moving,
            None => PlatformKind::Static,
        };
        Self { kind, ..self }
    }

    /// Whether it moves up and down.
    #[inline]
    pub fn bobs(&self) -> bool {
        self.bob.period > 0
    }

    /// Its top, at its lowest.
    #[inline]
    pub fn lowest_y(&self) -> Length {
        self.y + self.bob.left
    }

    #[inline]
    pub fn y_at(&self, tick: u64) -> Length {
        self.y + self.bob.x_at(tick)
    }

    /// Whether it is always where it is, and does nothing but hold the player.
    #[inline]
    pub fn is_firm(&self) -> bool {
        self.kind == PlatformKind::Static && self.launch.is_none() && self.blinking.is_none()
    }

    /// How far from its middle the player's middle can be while it holds them.
    #[inline]
    pub fn contact(&self, world: &World) -> Length {
        self.half_width + world.player_half_width
    }
}

impl ExactItem {
    /// The same pickup on another layer.
    pub fn on_layer(mut self, solid: Layer) -> Self {
        if let Role::Pickup { layer, .. } = &mut self.role {
            *layer = solid;
        }
        self
    }

    /// Whether it is a pickup that is taken while this layer is solid.
    pub fn is_pickup_on(&self, solid: Layer) -> bool {
        matches!(self.role, Role::Pickup { layer, .. } if layer == solid)
    }

    pub fn top(&self) -> Length {
        self.bottom + self.height
    }
}

impl ExactLevel {
    /// Puts another level on top of this one, whose exit is that one's entry.
    pub fn append(&mut self, above: &Self) {
        let (floor, spawns) = (self.height, self.platforms.last().map_or(0, |it| it.spawn + 1));
        let raised =
            |it: &ExactPlatform| ExactPlatform { y: floor + it.y, spawn: spawns + it.spawn, ..*it };
        self.platforms.extend(above.platforms.iter().map(raised));
        self.decoys.extend(above.decoys.iter().map(raised));
        self.items
            .extend(above.items.iter().map(|it| ExactItem { bottom: floor + it.bottom, ..*it }));
        self.sort_items();
        (self.height, self.exit_x) = (floor + above.height, above.exit_x);
    }

    /// Pickups, then enemies, each from the lowest up.
    pub fn sort_items(&mut self) {
        sort_by_key(&mut self.items, |it| {
            it.bottom.0 + i64::from(it.role == Role::Enemy) * (i64::MAX / 2)
        });
    }

    /// The same with left and right changed, in a world of this width.
    pub fn mirrored(&self, width: Length) -> Self {
        let mut level = Self { exit_x: width - self.exit_x, ..self.clone() };
        let platforms =
            level.platforms.iter_mut().chain(&mut level.decoys).map(|it| &mut it.motion);
        for motion in platforms.chain(level.items.iter_mut().map(|it| &mut it.motion)) {
            *motion = motion.mirrored(width);
        }
        level
    }

    /// Stands in for the next level's entry, whose width is that level's business.
    pub fn exit(&self, half_width: Length) -> ExactPlatform {
        let motion = ExactMotion::still(self.exit_x);
        ExactPlatform { motion, y: self.height, half_width, ..self.platforms[0] }
    }
}
