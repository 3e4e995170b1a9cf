//! What the simulation does in a launch or a boost, up to the tick from which the player can see where to steer.

use crate::tower::movement::{Body, Footing, Physics, Throw, World};
use crate::tower::simulation::Arch;
use crate::tower::units::{Length, Speed};

#[derive(Debug)]
pub(super) struct Flights {
    /// For each player, from that tick on. A flight is the same at any running speed.
    pub arches: Vec<[Arch; 2]>,
    pub steers_from: Vec<usize>,
    /// The farthest that any player goes sideways before it.
    pub drift: Length,
}

impl Flights {
    /// Gives nothing if a player is not calm before they start to fall.
    pub fn new(world: &World, throw: Throw) -> Option<Self> {
        let mut flights = Self { arches: Vec::new(), steers_from: Vec::new(), drift: Length::ZERO };
        for player in &world.envelope().players {
            let arch = Arch::of(player.flight(throw).collect());
            let (calm_at, x) = if throw.ticks > 0 {
                brake(world, player, arch.first_fall)?
            } else {
                (0, Length::ZERO)
            };
            let steers_from = arch.rising_to(arch.height() - world.lead())?.max(calm_at);
            let mut body = Body { x, vx: world.envelope().carry_speed, ..Body::default() };
            player.run.coast(&mut body, Footing::Air, Speed::ZERO, steers_from - calm_at);
            let arch = arch.starting_at(steers_from);
            flights.arches.push([arch.clone(), arch]);
            flights.steers_from.push(steers_from);
            flights.drift = flights.drift.max(body.x);
        }
        Some(flights)
    }
}

/// The tick and the place at which a player is calm who took a boost at full speed, and is late to brake.
fn brake(world: &World, player: &Physics, before: usize) -> Option<(usize, Length)> {
    let (run, mut tick) = (&player.run, world.input_window_ticks + 1);
    let mut body = Body {
        x: run.top_speed().over_one_tick() * tick as i64,
        vx: run.top_speed(),
        ..Body::default()
    };
    while let Some(tilt) = run.braking(body, world.envelope().carry_speed).filter(|_| tick < before)
    {
        run.step(&mut body, tilt, Footing::Air);
        tick += 1;
    }
    (tick < before).then_some((tick, body.x))
}
