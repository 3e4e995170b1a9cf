//! The player at one tick, and what they are doing.

use crate::tower::units::{Length, Speed};

/// `x` is the player's centre and `y` their feet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Body {
    pub x: Length,
    pub y: Length,
    pub vx: Speed,
    pub vy: Speed,
    /// The jump's speed at take-off, while its thrust or its table still applies. Otherwise 0.
    pub launch: Speed,
    /// The ticks since that take-off.
    pub jump_ticks: u32,
    /// The ticks for which a boost still keeps `vy` as it is.
    pub boost_ticks: u32,
}

/// Whether the player stands, which decides how they run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Footing {
    Ground,
    Air,
}

/// Steering is counted in hundredths, so a held key is this or its negative.
pub(crate) const FULL_TILT: i64 = 100;
