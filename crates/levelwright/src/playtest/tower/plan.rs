//! What a bot means to do, and the steering that carries it out.

use super::feel::{Feel, stepped};
use crate::tower::{Body, Edges, FULL_TILT, Footing, Layer, Length, Steering, World};

#[derive(Clone, Copy, Debug)]
pub(super) struct Plan {
    pub target: Option<u32>,
    /// Where it means to stop.
    pub aim: f64,
    /// The tick on which it expects to land, if it need not have stopped by then.
    pub lands_at: Option<u64>,
    pub layer: Layer,
    /// For a hop that it lined up, the side that it goes to: -1 or 1.
    pub lined_up: Option<i64>,
    /// What comes first, until it takes off.
    pub run_up: Option<RunUp>,
    /// Where it goes first in the air, to get round an enemy.
    pub swerve: Option<Swerve>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Swerve {
    pub x: f64,
    /// The tick on which it turns to its aim.
    pub until: u64,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct RunUp {
    /// The platform that it takes off from.
    pub from: u32,
    /// Where it waits until it starts.
    pub spot: f64,
    pub starts_at: u64,
    pub tilt: i64,
    /// When it presses the button, or expects to have bounced.
    pub jumps_at: u64,
}

impl Plan {
    pub fn stop_at(aim: f64, layer: Layer) -> Self {
        Self {
            target: None,
            aim,
            lands_at: None,
            layer,
            lined_up: None,
            run_up: None,
            swerve: None,
        }
    }

    /// The same with an error in its steering.
    pub fn off_by(self, error: f64) -> Self {
        let swerve = self.swerve.map(|it| Swerve { x: it.x + error, ..it });
        Self { aim: self.aim + error, swerve, ..self }
    }

    /// Moves a place to stand at along with the platform that it is on.
    pub fn carry(&mut self, way: f64) {
        if self.run_up.is_none() {
            self.aim += way;
        }
    }

    /// What to add to the shorter way. Half a world off, that may not be the way that it set out on.
    #[inline]
    pub fn detour(&self, world: &World, way: Length) -> Length {
        match self.lined_up {
            Some(side) if world.edges == Edges::Wrap && side * way < -world.width / 3 => {
                side * world.width
            }
            _ => Length::ZERO,
        }
    }

    /// The steering for one tick: whichever leaves it able to stop nearest to its aim.
    #[inline(always)]
    pub fn tilt(&self, world: &World, feel: &Feel, body: Body, footing: Footing, tick: u64) -> i64 {
        let (aim, lands_at) = match (self.run_up, self.swerve) {
            (Some(run_up), _) if tick < run_up.starts_at => (run_up.spot, None),
            (Some(run_up), _) if tick < run_up.jumps_at => return run_up.tilt,
            (_, Some(swerve)) if tick < swerve.until => (swerve.x, None),
            _ => (self.aim, self.lands_at),
        };
        let way = world.way(body.x, Length((aim * world.scale as f64) as i64));
        let way = way + self.detour(world, way);
        if !feel.drifts && footing == Footing::Air && world.steering() == Steering::Keys {
            // With nothing to brake, the search below comes to this.
            let is_far = 2 * way.abs() > world.physics.run.air.speed.over_one_tick();
            return if is_far { way.0.signum() * FULL_TILT } else { 0 };
        }
        let ticks_left = lands_at.filter(|&at| at > tick && footing == Footing::Air);
        search(world, feel, body, footing, way, ticks_left.map(|at| at - tick - 1))
    }
}

#[inline(never)]
fn search(
    world: &World,
    feel: &Feel,
    body: Body,
    footing: Footing,
    way: Length,
    ticks_left: Option<u64>,
) -> i64 {
    let short_by = |tilt| {
        let next = stepped(&world.physics.run, body, tilt, footing);
        let speed = world.in_units(next.vx.over_one_tick());
        let stopping = match ticks_left {
            Some(ticks) => feel.touch_down(speed, ticks as f64)[1],
            None => feel.on(footing).stopping(speed),
        };
        (tilt, world.in_units(way - (next.x - body.x)) - stopping)
    };
    let nearer = |a: (i64, f64), b: (i64, f64)| if b.1.abs() < a.1.abs() { b } else { a };
    let idle = short_by(0);
    let full = short_by(if idle.1 < 0.0 { -FULL_TILT } else { FULL_TILT });
    let mut best = nearer(idle, full);
    if world.steering() == Steering::Analogue && idle.1 * full.1 < 0.0 {
        best = nearer(best, short_by((full.0 as f64 * idle.1 / (idle.1 - full.1)) as i64));
    }
    best.0
}
