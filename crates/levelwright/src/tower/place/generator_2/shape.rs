//! A row whose place is still to be chosen.

use crate::tower::level::ExactPlatform;
use crate::tower::units::Length;

/// One platform, or two side by side.
pub(super) struct Shape {
    pub platforms: [ExactPlatform; 2],
    pub count: usize,
    /// How far each one's middle is from the row's.
    pub half: Length,
}

impl Shape {
    /// How far it reaches to each side of the row's middle.
    pub fn extent(&self) -> Length {
        self.half + self.platforms[0].motion.sweep() + self.platforms[0].half_width
    }
}
