//! Choosing where sliders start, so that doing nothing fails for every kind of vision.

use crate::colour::{Colour, Lab, Vision};
use crate::colour_puzzles::sliders::{Blend, Scoring};

/// How many random starts are tried.
pub(crate) const TRIES: u64 = 12;

pub(crate) struct Goal<'a> {
    blend: &'a Blend,
    seen: Vec<(Vision, Lab)>,
    tolerance: f64,
}

impl<'a> Goal<'a> {
    pub fn new(blend: &'a Blend, target: Colour, scoring: Scoring, visions: &[Vision]) -> Self {
        let seen = visions.iter().map(|&vision| (vision, target.lab(vision))).collect();
        Self { blend, seen, tolerance: scoring.tolerance() }
    }

    /// Whether a start is far enough out that there is a puzzle to solve.
    pub fn is_far_from(&self, positions: &[u32]) -> bool {
        self.is_beyond(positions, self.tolerance + 6.0)
    }

    pub fn is_missed_by(&self, positions: &[u32]) -> bool {
        self.is_beyond(positions, self.tolerance + 0.5)
    }

    fn is_beyond(&self, positions: &[u32], distance: f64) -> bool {
        let colour = self.blend.colour(positions);
        self.seen.iter().all(|&(vision, target)| colour.lab(vision).difference(target) > distance)
    }
}
