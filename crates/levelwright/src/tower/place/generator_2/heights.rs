//! The height and width of each row, which are drawn before it is placed so that the rows below can
//! allow for it.

use super::reach::Reach;
use super::section::Section;
use crate::Draws;
use crate::tower::place::tuning::{CellRange, MILLION, Tuning};
use crate::tower::units::Length;

#[derive(Clone)]
pub(super) struct Heights {
    /// The next three rows.
    pub ahead: [Slot; 3],
    /// The number of the first of them. The entry is row 0.
    pub row: u64,
    pub least_height: Length,
    /// The free height under the exit.
    pub exit_air: Length,
    pub likely_rows: usize,
    pub thickness: Length,
    pub rise: CellRange,
    width: CellRange,
    draws: Draws,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Slot {
    pub y: Length,
    pub half_width: Length,
}

impl Heights {
    pub fn new(reach: &Reach, tuning: &Tuning, section: &Section) -> Self {
        let (level, draws) = (section.level, section.draws);
        let thickness = tuning.platform_height.draw(level, draws.named("thickness")).length();
        let (lowest, highest) = (reach.rises.0.max(thickness).cells(), reach.rises.1.cells());
        let rise = tuning.rise.as_ref().map_or_else(
            || {
                let (low, high) = tuning.gap.at(level).into_inner();
                let [low, high] =
                    [low, high].map(|share| lowest + (highest - lowest) * share / MILLION);
                CellRange { low, high }
            },
            |rise| rise.at(level),
        );
        let least_height = section.least_height.cells();
        let mut heights = Self {
            ahead: [Slot::default(); 3],
            row: 1,
            least_height: least_height.length(),
            exit_air: section.exit_air,
            likely_rows: (2 * least_height.0 / (rise.low + rise.high).0) as usize + 4,
            thickness,
            rise,
            width: tuning.platform_width.at(level),
            draws: draws.named("row"),
        };
        let first = heights.slot(1, Length::ZERO);
        let first = Slot { y: first.y.max(reach.limits.join_air), ..first };
        let second = heights.slot(2, first.y);
        heights.ahead = [first, second, heights.slot(3, second.y)];
        heights
    }

    pub fn advance(&mut self) {
        self.row += 1;
        let [_, next, after] = self.ahead;
        self.ahead = [next, after, self.slot(self.row + 2, after.y)];
    }

    /// Gives the next rows other heights, for a segment that needs them. The first may only be raised, since
    /// the hop to the row below it counts on the air under it.
    pub fn lay(&mut self, heights: &[Length]) {
        debug_assert!(heights[0] >= self.ahead[0].y);
        let mut shift = Length::ZERO;
        for (index, slot) in self.ahead.iter_mut().enumerate() {
            shift = heights.get(index).map_or(shift, |&y| y - slot.y);
            slot.y += shift;
        }
    }

    /// The rise that was drawn from the next row to the one after it.
    pub fn second_rise(&self) -> Length {
        self.ahead[1].y - self.ahead[0].y
    }

    /// The least and the most at this level.
    pub fn half_widths(&self) -> (Length, Length) {
        (self.width.low.length() / 2, self.width.high.length() / 2)
    }

    pub fn slot(&self, row: u64, below: Length) -> Slot {
        let draws = self.draws.at(row);
        Slot {
            y: below + self.rise.draw(draws.named("rise")).length(),
            half_width: self.width.draw(draws.named("width")).length() / 2,
        }
    }
}
