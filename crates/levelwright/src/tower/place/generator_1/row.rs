//! The platforms at one height, and the stretches of the world's width that they cover.

use crate::tower::level::{ExactPlatform, Layer};
use crate::tower::movement::World;
use crate::tower::units::Length;

/// One or two platforms at one height.
#[derive(Clone, Copy, Debug)]
pub(super) struct Row {
    pub y: Length,
    /// Where their middles can be, at any phase of their motion.
    pub middles: Span,
    /// Where the player's middle can be on them, or on the way to the next row. Enemies keep out.
    pub corridor: Span,
    /// A [`layer_bit`] for each layer that they are on.
    pub layers: u8,
}

/// From `half` to the left of `middle` to as far on its right.
#[derive(Clone, Copy, Debug)]
pub(super) struct Span {
    pub middle: Length,
    pub half: Length,
}

impl Row {
    pub fn of(platform: &ExactPlatform, world: &World) -> Self {
        let middles = Span { middle: platform.motion.middle(), half: platform.motion.sweep() };
        let corridor =
            Span { half: middles.half + platform.half_width + world.player_half_width, ..middles };
        Self { y: platform.y, middles, corridor, layers: layer_bit(platform.layer) }
    }

    pub fn add_twin(&mut self, twin: &Self) {
        self.middles = self.middles.union(twin.middles);
        self.corridor = self.corridor.union(twin.corridor);
        self.layers |= twin.layers;
    }
}

impl Span {
    /// It rounds outward, so it never covers less than it was given.
    #[inline]
    pub fn between(Length(left): Length, Length(right): Length) -> Self {
        Self { middle: Length((left + right) >> 1), half: Length((right - left + 1) >> 1) }
    }

    #[inline]
    pub fn union(self, other: Self) -> Self {
        let left = (self.middle - self.half).min(other.middle - other.half);
        Self::between(left, (self.middle + self.half).max(other.middle + other.half))
    }
}

pub(super) const BOTH_LAYERS: u8 = 0b11;

pub(super) const fn layer_bit(layer: Layer) -> u8 {
    1 << layer as u8
}
