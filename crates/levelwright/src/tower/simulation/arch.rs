//! The heights of one jump, for the verifier and the pilot.

use crate::tower::movement::Lift;
use crate::tower::units::{Length, Speed};

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Arch {
    /// The first tick on which the player moves down.
    pub first_fall: usize,
    /// The feet's height from the tick before `first_fall` on.
    descent: Vec<Length>,
}

impl Arch {
    pub fn new(lift: &Lift, launch: Speed) -> Self {
        let mut heights: Vec<Length> = lift.jump_at(launch).collect();
        let first_fall = 1 + heights.windows(2).take_while(|pair| pair[1] >= pair[0]).count();
        heights.drain(..first_fall - 1);
        Self { first_fall, descent: heights }
    }

    /// The tick on which the feet come down through a height, if they get that high.
    #[inline]
    pub fn landing(&self, rise: Length) -> Option<usize> {
        let above = self.descent[1..].partition_point(|&height| height > rise);
        (rise <= self.descent[0]).then_some(self.first_fall + above)
    }

    /// The ticks of a jump on flat ground.
    pub fn airtime(&self) -> usize {
        self.first_fall + self.descent.len() - 2
    }
}
