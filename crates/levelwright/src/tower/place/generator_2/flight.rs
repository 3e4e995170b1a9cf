//! Where a launch or a boost can end, worked out once for each set of rules.
//!
//! The player is not asked to steer for what they cannot see. They only brake until the top of the flight
//! comes into view, and the rest is a hop like any other, from wherever they have drifted to.

use super::arch::Arch;
use super::limits::Limits;
use super::spans::Spans;
use crate::tower::movement::{Body, Footing, Landings, Throw, World};
use crate::tower::place::tuning::{ItemKind, OwnPlatform, PickupKind};
use crate::tower::units::{Length, Speed};

/// How a flight begins. Its *base* is a platform's top, or a pickup's bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LiftOff {
    pub throw: Throw,
    /// How far below and above the base the feet may be.
    pub below: Length,
    pub above: Length,
}

/// Heights are from the base.
#[derive(Debug)]
pub(crate) struct Flight {
    /// The highest that any player's feet get.
    pub(super) ceiling: Length,
    /// The lowest and the highest place for the landing.
    pub(super) rises: [Length; 2],
    /// How far sideways a player can get before they steer.
    pub(super) drift: Length,
    /// Whether there is time to swap layers before the fall.
    pub(super) allows_a_swap: bool,
    /// Under an open sky and under cover, for each of the reach's targets.
    pub(super) spans: [Vec<Spans>; 2],
}

impl LiftOff {
    pub fn of_launch(world: &World, kind: &OwnPlatform) -> Option<Self> {
        let travel = kind.vertical_travel.as_ref().map(|it| it.highest().length());
        let below = travel.unwrap_or_default().min(world.jump_height / 2);
        Some(Self { throw: kind.launch?, below, above: Length::ZERO })
    }

    /// A pickup is taken with the head or with the feet, and an engine may be a tick out.
    pub fn of_boost(world: &World, kind: &ItemKind<PickupKind>) -> Option<Self> {
        let (throw, height) = (kind.throw?, kind.height.highest().length());
        let tick = throw.speed.over_one_tick();
        Some(Self { throw, below: world.player_height + tick, above: height + tick })
    }
}

impl Flight {
    /// `spans` works out the tables for some landings, under cover or not.
    pub(super) fn new(
        world: &World,
        limits: &Limits,
        LiftOff { throw, below, above }: LiftOff,
        mut spans: impl FnMut(&[Landings], bool) -> Vec<Spans>,
    ) -> Option<Self> {
        let (envelope, is_boost) = (world.envelope(), throw.ticks > 0);
        let players = [envelope.weakest(), &envelope.players[0], envelope.strongest()];
        let arches = players.map(|player| Arch::new(player.flight(throw)));
        let (lowest, ceiling) = (arches[0].height() - below, arches[2].height() + above);
        let in_view = (ceiling - world.camera_height).max(above.max(limits.join_air)).on_grid()
            + Length::CELL;
        let highest = (lowest - world.jump_height / 12).on_grid();
        // A launch gets a platform of its own. A boost has to find one of the route's, so it looks a whole rise down.
        let deepest = if is_boost { limits.highest_rise } else { world.jump_height / 5 };
        let least = (highest - deepest).on_grid().max(in_view);
        let rises = [least, if is_boost { highest } else { least }];
        if least > highest {
            return None;
        }

        let (calm_at, braked) = if is_boost { braking(world)? } else { (0, Length::ZERO) };
        let steers_from =
            arches.each_ref().map(|it| it.rising_to(it.height() - world.lead()).max(calm_at));
        if arches.iter().zip(steers_from).any(|(arch, tick)| tick >= arch.apex) {
            return None;
        }
        let coasted = players.map(|player| {
            let mut body = Body { vx: envelope.carry_speed, ..Body::default() };
            player.run.coast(
                &mut body,
                Footing::Air,
                Speed::ZERO,
                steers_from.into_iter().max().unwrap_or(0),
            );
            body.x
        });
        let ticks = [0, 1, 2].map(|player| {
            let arch = &arches[player];
            [arch.apex + 1, arch.landing(rises[1] + below), arch.landing(rises[0] - above)]
                .map(|tick| tick - steers_from[player])
        });
        let (soonest, latest) =
            (ticks.iter().map(|it| it[1]).min()?, ticks.iter().map(|it| it[2]).max()?);
        let beat = envelope.beat;
        let open =
            [(soonest / beat * beat).max(1), latest.next_multiple_of(beat)].map(Landings::at);
        let covered =
            ticks.map(|[first_fall, _, last]| Landings::under_cover(world, first_fall, last, beat));
        Some(Self {
            ceiling,
            rises,
            drift: braked + coasted.into_iter().max()? + Length::CELL,
            allows_a_swap: ticks
                .iter()
                .all(|it| world.swap_ticks + world.input_window_ticks + 1 < it[0]),
            spans: [spans(&open, false), if is_boost { spans(&covered, true) } else { Vec::new() }],
        })
    }
}

/// The most ticks and the farthest that it takes to become calm, for a player who takes a boost at full speed
/// and is late to brake.
fn braking(world: &World) -> Option<(usize, Length)> {
    let (envelope, window) = (world.envelope(), world.input_window_ticks);
    envelope.players.iter().try_fold((0, Length::ZERO), |(most_ticks, farthest), player| {
        let speed = player.run.top_speed();
        let mut body =
            Body { x: speed.over_one_tick() * (window as i64 + 1), vx: speed, ..Body::default() };
        let ticks = (0..envelope.patience).position(|_| {
            let tilt = player.run.braking(body, envelope.carry_speed);
            tilt.map(|tilt| player.run.step(&mut body, tilt, Footing::Air)).is_none()
        })?;
        Some((most_ticks.max(window + 1 + ticks), farthest.max(body.x)))
    })
}
