//! The platforms at one height, and the stretches of the world that they cover.

use crate::tower::Layer;
use crate::tower::frame::Frame;
use crate::tower::layout::Ledge;

/// The platforms at one height.
#[derive(Clone, Copy, Debug)]
pub(super) struct Rung {
    pub y: i64,
    /// Where their middles can be.
    pub middles: Span,
    /// Where the player's middle can be on them, or on the way to the next rung.
    pub corridor: Span,
    /// A [`bit`] for each layer that they are on.
    pub layers: u8,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Span {
    pub middle: i64,
    pub half: i64,
}

impl Rung {
    pub fn of(ledge: &Ledge, frame: &Frame) -> Self {
        let middles = Span { middle: ledge.path.middle(), half: ledge.path.sweep() };
        let corridor =
            Span { half: middles.half + ledge.half_width + frame.player_half, ..middles };
        Self { y: ledge.y, middles, corridor, layers: bit(ledge.layer) }
    }

    pub fn join(&mut self, twin: &Self) {
        self.middles = self.middles.union(twin.middles);
        self.corridor = self.corridor.union(twin.corridor);
        self.layers |= twin.layers;
    }
}

impl Span {
    #[inline]
    pub fn between(left: i64, right: i64) -> Self {
        Self { middle: (left + right) >> 1, half: (right - left + 1) >> 1 }
    }

    #[inline]
    pub fn union(self, other: Self) -> Self {
        let left = (self.middle - self.half).min(other.middle - other.half);
        Self::between(left, (self.middle + self.half).max(other.middle + other.half))
    }
}

pub(super) const BOTH: u8 = 0b11;

pub(super) const fn bit(layer: Layer) -> u8 {
    1 << layer as u8
}
