//! The inputs for a launch or a boost: brake until the landing is in view, and then steer for it.

use super::arch::Arch;
use super::input::Input;
use super::jump_plan::{JumpPlan, Lateness};
use super::leap::Leap;
use super::tick::Simulation;
use crate::tower::level::ExactPlatform;
use crate::tower::movement::{Body, FULL_TILT, Footing, Landings};

/// For a flight that began on the simulation's last tick.
pub(super) fn inputs(
    simulation: &Simulation,
    target: &ExactPlatform,
    leap: &Leap,
    lateness: &mut Lateness,
) -> Option<Vec<Input>> {
    let (world, mut body) = (&*simulation.world, simulation.body);
    // A boost can come at any speed, and a late player keeps going for a while.
    let late = if body.boost_ticks > 0 { lateness.next() } else { 0 };
    let (run, onward) = (&world.physics.run, body.vx.0.signum() * FULL_TILT);
    let mut inputs = Vec::from_iter((0..leap.steers_from).map(|tick| {
        let braking = run.braking(body, world.envelope().carry_speed);
        let tilt = if tick < late { onward } else { braking.unwrap_or(0) };
        world.run(&mut body, tilt, Footing::Air);
        world.physics.fly(&mut body, true);
        Input::tilted(tilt)
    }));

    let next = |&(mut body): &Body| {
        (body.y >= target.lowest_y() || body.vy.0 > 0).then(|| {
            world.physics.fly(&mut body, true);
            body
        })
    };
    let arch = Arch::of(std::iter::successors(Some(body), next).map(|body| body.y).collect());
    let tick = simulation.tick + leap.steers_from as u64;
    let landing = arch.landing_on(|ticks| target.y_at(tick + ticks as u64))?;
    let plan = JumpPlan {
        world,
        speed: body.vx,
        held: 0,
        way: world.way(body.x, target.motion.x_at(tick + landing as u64)),
        landings: match leap.is_covered {
            true => Landings::under_cover(world, arch.first_fall, landing, 1),
            false => Landings::at(landing),
        },
        tilt: leap.tilt,
        arrival: leap.arrival,
    };
    inputs.extend(plan.steering(lateness)?);
    if target.layer != simulation.front {
        let swap = leap.steers_from + world.swap_ticks + lateness.next();
        inputs.resize(inputs.len().max(swap + 1), Input::default());
        inputs[swap].swap = true;
    }
    Some(inputs)
}
