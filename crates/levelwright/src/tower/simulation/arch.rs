//! The heights of one jump or flight, for the verifier and the pilot.

use crate::tower::movement::Lift;
use crate::tower::units::{Length, Speed};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Arch {
    /// The first tick on which the player moves down.
    pub first_fall: usize,
    /// The feet's height at each tick.
    heights: Vec<Length>,
}

impl Arch {
    pub fn new(lift: &Lift, launch: Speed) -> Self {
        Self::of(lift.jump_at(launch).collect())
    }

    pub fn of(heights: Vec<Length>) -> Self {
        let first_fall = 1 + heights.windows(2).take_while(|pair| pair[1] >= pair[0]).count();
        Self { first_fall, heights }
    }

    /// The same, with its ticks counted from one on the way up.
    pub fn starting_at(mut self, tick: usize) -> Self {
        self.heights.drain(..tick);
        Self { first_fall: self.first_fall - tick, ..self }
    }

    pub fn height(&self) -> Length {
        self.heights[self.first_fall - 1]
    }

    /// For a tick before the landing.
    pub fn height_at(&self, tick: usize) -> Length {
        self.heights[tick]
    }

    /// The first tick on which the feet are this high, if they get there.
    pub fn rising_to(&self, height: Length) -> Option<usize> {
        let tick = self.heights[..self.first_fall].partition_point(|&it| it < height);
        (tick < self.first_fall).then_some(tick)
    }

    /// The tick on which the feet come down through a height, if they get that high.
    #[inline]
    pub fn landing(&self, rise: Length) -> Option<usize> {
        let above = self.heights[self.first_fall..].partition_point(|&height| height > rise);
        (rise <= self.height()).then_some(self.first_fall + above)
    }

    /// The same for a height that changes from tick to tick.
    pub fn landing_on(&self, rise_at: impl Fn(usize) -> Length) -> Option<usize> {
        let is_above = rise_at(self.first_fall - 1) <= self.height();
        (self.first_fall..self.heights.len())
            .find(|&tick| is_above && self.heights[tick] <= rise_at(tick))
    }

    /// The ticks of a jump on flat ground.
    pub fn airtime(&self) -> usize {
        self.heights.len() - 1
    }
}
