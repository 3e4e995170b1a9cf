//! The generator's own reckoning of one jump. The verifier has another, and never reads this.

use crate::tower::movement::{Body, FULL_TILT, Footing, Physics};
use crate::tower::units::{Length, Speed};

/// What a player with one physics can do in one jump.
pub(super) struct JumpTable {
    /// The feet's height at each tick.
    heights: Vec<Length>,
    /// The last tick at the jump's full height.
    pub apex_tick: usize,
    /// For a direction that is held for 0, 1, 2... ticks from rest.
    dashes: Vec<Dash>,
}

#[derive(Clone, Copy, Default)]
struct Dash {
    /// From the press until the player is at rest again.
    ticks: usize,
    distance: Length,
}

impl JumpTable {
    pub fn new(physics: &Physics) -> Self {
        let heights: Vec<Length> = physics.lift.jump().collect();
        let apex_tick = (0..heights.len()).max_by_key(|&tick| heights[tick]).unwrap_or(0);
        let (mut dashes, mut running) = (vec![Dash::default()], Body::default());
        while dashes[dashes.len() - 1].ticks < heights.len() {
            physics.run.step(&mut running, FULL_TILT, Footing::Air);
            let (mut braking, mut ticks) = (running, dashes.len());
            while braking.vx != Speed::ZERO {
                physics.run.step(&mut braking, 0, Footing::Air);
                ticks += 1;
            }
            dashes.push(Dash { ticks, distance: braking.x });
        }
        Self { heights, apex_tick, dashes }
    }

    /// The ticks that a jump lasts on flat ground.
    pub fn airtime(&self) -> usize {
        self.heights.len() - 1
    }

    /// The highest platform that is landed on no sooner than `ticks` after take-off.
    pub fn highest_after(&self, ticks: usize) -> Length {
        let before = self.heights.get(ticks.saturating_sub(1).max(self.apex_tick));
        before.map_or(Length::ZERO, |&height| (height - Length::LEAST).max(Length::ZERO))
    }

    /// The farthest that the player can go and be at rest again within `ticks`.
    pub fn distance_within(&self, ticks: usize) -> Length {
        self.dashes[self.longest_hold_within(ticks)].distance
    }

    /// The farthest that the player can aim in a hop that rises by `gap`. The press may come one
    /// window late, which shortens the time, and so may the release, which lengthens the hold.
    pub fn sideways(&self, gap: Length, window: usize) -> Length {
        let falling = &self.heights[self.apex_tick..];
        let landing = self.apex_tick + falling.partition_point(|&height| height > gap);
        let hold = self.longest_hold_within(landing.saturating_sub(window));
        self.dashes[hold.saturating_sub(window)].distance
    }

    /// The most that holding a direction for `ticks` longer moves the place where the player stops.
    pub fn overshoot(&self, ticks: usize) -> Length {
        let pairs = self.dashes.iter().zip(self.dashes.iter().skip(ticks));
        pairs.map(|(early, late)| late.distance - early.distance).max().unwrap_or_default()
    }

    fn longest_hold_within(&self, ticks: usize) -> usize {
        self.dashes.partition_point(|dash| dash.ticks <= ticks) - 1
    }
}
