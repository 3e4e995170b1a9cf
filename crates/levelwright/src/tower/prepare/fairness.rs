//! Refuses kinds that no level could have fairly: a flight with no landing in view, or a blink that
//! cannot be timed.

use super::numbers::round_to_two_digits;
use crate::tower::place::Tuning;
use crate::tower::place::generator_2::{LiftOff, Reach};
use crate::{Error, Result};

pub(super) fn refuse(reach: &Reach, tuning: &Tuning) -> Result<()> {
    let world = &*reach.world;
    let on_the_route =
        || tuning.platforms.iter().filter(|kind| !kind.is_decoy && kind.chance.highest() > 0);
    let launches = on_the_route()
        .map(|it| (LiftOff::of_launch(world, it), "platforms", &it.label, "launch_speed"));
    let boosts = tuning
        .pickups
        .iter()
        .map(|it| (LiftOff::of_boost(world, it), "pickups", &it.label, "boost"));
    for (lift_off, list, label, key) in launches.chain(boosts) {
        let Some(lift_off) = lift_off.filter(|&it| reach.flight(it).is_none()) else { continue };
        let [low, high] = [world.envelope().weakest(), world.envelope().strongest()]
            .map(|player| player.flight(lift_off.throw).max().unwrap_or_default());
        let [low, high] =
            [low - lift_off.below, high + lift_off.above].map(|it| world.in_units(it));
        let problem = format!(
            "takes the players of the margin from {low:.3} to {high:.3} up, and the view shows {} under them, so no \
             landing is sure to be in reach and in view; for a high flight lower it or `margin.jump`, or raise \
             `world.camera_height`, and for a low one give the player more time to brake",
            world.setup.camera_height
        );
        return Err(Error::rules(&format!("{list}.{}.{key}", label.name), problem));
    }

    let (timing, rate) = (reach.blink_timing(), world.setup.ticks_per_second);
    for kind in on_the_route() {
        let Some([on, off]) = &kind.blink_milliseconds else { continue };
        let (shortest, longest) = (on.lowest() as f64 / 1000.0, off.highest() as f64 / 1000.0);
        let key = |key: &str| format!("platforms.{}.blink.{key}", kind.label.name);
        if (world.setup.whole_ticks(shortest) as usize) < timing.least_safe {
            let problem = format!(
                "is {shortest}, but must be at least {}, so that a player who waits for it always gets a take-off \
                 in time",
                round_to_two_digits(timing.least_safe as f64 / rate + 0.05)
            );
            return Err(Error::rules(&key("on_seconds"), problem));
        }
        if timing.most_unsafe < Some(world.setup.whole_ticks(longest) as usize) {
            let most = (timing.most_unsafe.unwrap_or(0) as f64 / rate * 10.0).floor() / 10.0;
            let problem = format!(
                "is {longest}, but can be {most} at most, so that nobody waits over five seconds for a safe take-off"
            );
            return Err(Error::rules(&key("off_seconds"), problem));
        }
    }
    Ok(())
}
