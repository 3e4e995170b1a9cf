//! What the simulation does in a hop from rest to rest, for proving generator 1's levels.
//!
//! The generator has its own reckoning of reach, and never reads this.

use super::arch::Arch;
use crate::tower::movement::{Body, FULL_TILT, Footing, Physics, World};
use crate::tower::units::{Length, Speed};

/// The same jump under the rules' physics and with the margin taken off.
#[derive(Debug)]
pub(crate) struct Flights {
    pub full: Flight,
    pub weak: Flight,
    /// How far from their aim a player may stop: half of the stretch in which a release anywhere in
    /// its window can leave them.
    pub stop_error: Length,
    /// The same for a player who lets go on the best tick.
    pub perfect_stop_error: Length,
}

#[derive(Debug)]
pub(crate) struct Flight {
    arch: Arch,
    /// Indexed by the ticks for which a direction is held, from rest.
    stops: Vec<Stop>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Stop {
    pub distance: Length,
    /// From the press until the player is at rest again.
    pub ticks: usize,
}

impl Flights {
    pub fn new(world: &World) -> Self {
        let (full, weak) = (Flight::new(&world.physics), Flight::new(&world.weak_physics));
        let half_stretch = |holds: usize| {
            let stretches = full.stops.windows(holds + 1).chain(weak.stops.windows(holds + 1));
            stretches
                .map(|stops| (stops[holds].distance - stops[0].distance + Length::LEAST) / 2)
                .max()
                .unwrap_or_default()
        };
        Self {
            stop_error: half_stretch(world.input_window_ticks + 1),
            perfect_stop_error: half_stretch(1),
            full,
            weak,
        }
    }
}

impl Flight {
    fn new(physics: &Physics) -> Self {
        let arch = Arch::new(&physics.lift, physics.lift.jump_speed);
        let stop = |hold: usize| {
            let (mut body, mut ticks) = (Body::default(), 0);
            while ticks < hold || body.vx != Speed::ZERO {
                physics.run.step(&mut body, FULL_TILT * i64::from(ticks < hold), Footing::Air);
                ticks += 1;
            }
            Stop { distance: body.x, ticks }
        };
        let stops = (0..).map(stop).take_while(|stop| stop.ticks <= arch.airtime()).collect();
        Self { arch, stops }
    }

    /// The tick on which the feet come down through a height, if they get that high.
    #[inline]
    pub fn landing(&self, rise: Length) -> Option<usize> {
        self.arch.landing(rise)
    }

    pub fn stop(&self, hold: usize) -> Option<Stop> {
        self.stops.get(hold).copied()
    }

    /// The shortest hold that goes at least this far. It may be too long for one jump.
    #[inline]
    pub fn hold_for(&self, distance: Length) -> usize {
        self.stops.partition_point(|stop| stop.distance < distance)
    }

    /// The hold that stops nearest to a distance within `ticks`, and how far it goes. A player who
    /// landed while still braking would slide into the next hop.
    #[inline]
    pub fn nearest_stop(&self, distance: Length, ticks: usize) -> (usize, Length) {
        let mut over = self.hold_for(distance).min(self.stops.len() - 1);
        while self.stops[over].ticks > ticks {
            over -= 1;
        }
        let miss = |hold: usize| (self.stops[hold].distance - distance).abs();
        let hold = if over > 0 && miss(over - 1) <= miss(over) { over - 1 } else { over };
        (hold, self.stops[hold].distance)
    }

    /// The least that a player who has not yet arrived has covered after this many ticks.
    pub fn covered(&self, ticks: usize) -> Length {
        self.stops
            .iter()
            .take_while(|stop| stop.ticks <= ticks)
            .last()
            .map_or(Length::ZERO, |stop| stop.distance)
    }
}
