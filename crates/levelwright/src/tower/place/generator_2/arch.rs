//! The generator's own reckoning of a jump's or a flight's heights. The verifier has another.

use crate::tower::units::Length;

/// The feet's height at each tick.
#[derive(Debug)]
pub(super) struct Arch {
    pub heights: Vec<Length>,
    pub apex: usize,
}

impl Arch {
    pub fn new(heights: impl Iterator<Item = Length>) -> Self {
        let heights = Vec::from_iter(heights);
        Self { apex: (0..heights.len()).max_by_key(|&tick| heights[tick]).unwrap_or(0), heights }
    }

    pub fn height(&self) -> Length {
        self.heights[self.apex]
    }

    /// The first tick on which the feet are this high, or the apex if they never are.
    pub fn rising_to(&self, height: Length) -> usize {
        self.heights[..self.apex].partition_point(|&it| it < height)
    }

    /// The tick on which the feet come down through a height.
    pub fn landing(&self, rise: Length) -> usize {
        self.apex + 1 + self.heights[self.apex + 1..].partition_point(|&height| height > rise)
    }
}
