//! What the simulation does in one jump, for the verifier and the proof.
//!
//! The generator has its own reckoning of reach, and never reads this.

use super::body::{Body, Physics};
use super::frame::Frame;

/// The same jump under the rules' physics and with the margin taken off.
#[derive(Debug)]
pub(super) struct Flights {
    pub full: Flight,
    pub weak: Flight,
    /// Half of the stretch in which a release anywhere in its window can leave the player.
    pub scatter: i64,
    /// The farthest from any spot that the nearest possible stop is.
    pub step: i64,
}

#[derive(Debug)]
pub(super) struct Flight {
    /// The first tick on which the player moves down.
    first_fall: usize,
    /// The feet's height from the tick before `first_fall` on.
    descent: Vec<i64>,
    /// Indexed by the ticks for which a direction is held, from rest.
    stops: Vec<Stop>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Stop {
    pub distance: i64,
    /// From the press until the player is at rest again.
    pub ticks: usize,
}

impl Flights {
    pub fn new(frame: &Frame) -> Self {
        let (full, weak) = (Flight::new(frame.physics), Flight::new(frame.weak));
        let half_stretch = |holds: usize| {
            let stretches = full.stops.windows(holds + 1).chain(weak.stops.windows(holds + 1));
            stretches
                .map(|stops| (stops[holds].distance - stops[0].distance + 1) / 2)
                .max()
                .unwrap_or(0)
        };
        Self { scatter: half_stretch(frame.window + 1), step: half_stretch(1), full, weak }
    }
}

impl Flight {
    fn new(physics: Physics) -> Self {
        let heights: Vec<i64> = physics.jump().collect();
        let first_fall = 1 + heights.windows(2).take_while(|pair| pair[1] >= pair[0]).count();
        let stop = |hold: usize| {
            let (mut body, mut ticks) = (Body::default(), 0);
            while ticks < hold || body.vx != 0 {
                physics.run(&mut body, i64::from(ticks < hold));
                ticks += 1;
            }
            Stop { distance: body.x, ticks }
        };
        let stops = (0..).map(stop).take_while(|stop| stop.ticks < heights.len()).collect();
        Self { first_fall, descent: heights[first_fall - 1..].to_vec(), stops }
    }

    /// The tick on which the feet come down through a height, if they get that high.
    #[inline]
    pub fn landing(&self, rise: i64) -> Option<usize> {
        let above = self.descent[1..].partition_point(|&height| height > rise);
        (rise <= self.descent[0]).then_some(self.first_fall + above)
    }

    pub fn stop(&self, hold: usize) -> Option<Stop> {
        self.stops.get(hold).copied()
    }

    /// The shortest hold that goes at least this far. It may be too long for one jump.
    #[inline]
    pub fn hold_for(&self, distance: i64) -> usize {
        self.stops.partition_point(|stop| stop.distance < distance)
    }

    /// The hold that stops nearest to a distance within `ticks`, and how far it goes. A player who
    /// landed while still braking would slide into the next hop.
    #[inline]
    pub fn nearest_stop(&self, distance: i64, ticks: usize) -> (usize, i64) {
        let mut over = self.hold_for(distance).min(self.stops.len() - 1);
        while self.stops[over].ticks > ticks {
            over -= 1;
        }
        let miss = |hold: usize| (self.stops[hold].distance - distance).abs();
        let hold = if over > 0 && miss(over - 1) <= miss(over) { over - 1 } else { over };
        (hold, self.stops[hold].distance)
    }

    /// The least that a player who has not yet arrived has covered after this many ticks.
    pub fn covered(&self, ticks: usize) -> i64 {
        self.stops
            .iter()
            .take_while(|stop| stop.ticks <= ticks)
            .last()
            .map_or(0, |stop| stop.distance)
    }
}
