//! What generator 2 takes from the world alone, which no revision can change.

use crate::tower::movement::{
    Body, Edges, Envelope, FULL_TILT, Footing, Jump, Run, Steering, World,
};
use crate::tower::units::{Length, Speed};
use crate::{Error, Result};

/// The tilts that a player with analogue steering may be asked to keep to, from the fastest.
const TILTS: [i64; 4] = [FULL_TILT, 50, 25, 12];

#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    /// The highest rise that leaves time for a swap, is in view, and is 95% of the lowest jump at most.
    pub highest_rise: Length,
    /// No platform is nearer than this to a join, above or below. It is just over half of the highest
    /// jump, so a jump from under a join never gets to a platform over it.
    pub join_air: Length,
    /// An entry is at least this wide to each side, so that the level below can aim for it unseen.
    pub join_half_width: Length,
    /// How far from the world's middle two levels may meet.
    pub join_spread: Length,
    /// Platforms keep this far from the world's edge. Between walls it is the player's width and their drift,
    /// so that a player on the very end of one does not touch the wall.
    pub edge: Length,
    /// How far the shortest tap of a direction may take a player who lets go late, at full tilt.
    pub tap: Length,
    /// The same at the least tilt that the player has.
    pub least_tap: Length,
    /// How far the lowest, slowest player gets in a flat jump from rest.
    pub stride: Length,
    /// More than any player covers in a jump.
    pub leap: Length,
}

impl Limits {
    pub fn new(world: &World, envelope: &Envelope) -> Result<Self> {
        let (weakest, window) = (envelope.weakest(), world.input_window_ticks);

        let heights: Vec<Length> =
            weakest.lift.jump_at(weakest.lift.least_launch_speed()).collect();
        let apex = (0..heights.len()).max_by_key(|&tick| heights[tick]).unwrap_or(0);
        let join_air = (world.highest_jump / 2).on_grid() + Length::CELL;
        let in_reach = (heights[apex] * 19 / 20).min(world.view_height - world.camera_height);
        if in_reach < join_air + Length::CELL {
            return Err(too_uneven(world, in_reach));
        }
        // A hop lands on the first tick that is no higher than the platform.
        let last_swap = if world.layers == 2 { world.swap_ticks + window } else { 0 };
        let after_swap =
            heights.get(last_swap.max(apex)).map_or(Length::ZERO, |&it| it - Length::LEAST);
        let highest_rise = in_reach.min(after_swap).on_grid();
        if highest_rise < join_air {
            return Err(Error::rules(
                "world.layers",
                format!(
                    "is 2, but a jump lasts {:.2} s, which is too short to swap layers and still climb; \
                     set it to 1, lower `margin.swap_seconds`, or make the jump longer",
                    heights.len() as f64 / world.setup.ticks_per_second
                ),
            ));
        }

        let (mut body, fastest) = (Body::default(), &envelope.strongest().run);
        heights[1..].iter().for_each(|_| weakest.run.step(&mut body, FULL_TILT, Footing::Air));
        let taps = Vec::from_iter(tilts(world).map(|tilt| longest_tap(world, envelope, tilt)));
        let edge = if world.edges == Edges::Walls {
            (2 * world.player_half_width + envelope.drift).on_grid()
        } else {
            Length::ZERO
        };
        // A quarter more than the tap leaves room to aim. A player who bounces and slides needs more, to get back
        // from the very end. Anything narrower than the player would not look like a floor.
        let contact = match world.jump {
            Jump::Bounce if envelope.carry_speed > Speed::ZERO => {
                (taps[0] * 5 / 2).min(world.width / 5).max(taps[0] * 5 / 4)
            }
            _ => taps[0] * 5 / 8,
        };
        let wanted = (contact - world.player_half_width).max(world.player_half_width);
        let join_half_width =
            (wanted.on_grid() + Length::CELL).min((world.width / 2 - edge).on_grid());
        let join_edge = (world.width / 5).max(edge + join_half_width) + Length::CELL;
        Ok(Self {
            highest_rise,
            join_air,
            join_half_width,
            join_spread: (world.width / 2 - join_edge)
                .min(body.x)
                .min(12 * (join_half_width + world.player_half_width))
                .max(Length::ZERO),
            edge,
            tap: taps[0],
            least_tap: taps[taps.len() - 1],
            stride: body.x,
            leap: fastest.top_speed().over_one_tick() * envelope.longest_airtime as i64,
        })
    }
}

/// From the fastest.
pub(super) fn tilts(world: &World) -> impl Iterator<Item = i64> + use<> {
    TILTS.into_iter().take(if world.steering() == Steering::Analogue { TILTS.len() } else { 1 })
}

/// The farthest that any of the players goes from rest to rest, for the shortest press with a late release.
pub(super) fn longest_tap(world: &World, envelope: &Envelope, tilt: i64) -> Length {
    let taps = envelope.players.iter().map(|player| tap(world, envelope, &player.run, tilt).x);
    taps.max().unwrap_or_default()
}

/// Where such a tap leaves the player. They are still moving if they do not stop in good time.
pub(super) fn tap(world: &World, envelope: &Envelope, run: &Run, tilt: i64) -> Body {
    let (mut body, footing) = (Body::default(), world.footing_after_landing());
    (0..=world.input_window_ticks).for_each(|_| run.step(&mut body, tilt, footing));
    if run.on(footing).coast.is_some_and(|rate| rate.is_zero()) {
        // They can only stop by steering back, which takes about as far again.
        return Body { x: 2 * body.x, ..body };
    }
    run.coast(&mut body, footing, Speed::ZERO, envelope.patience);
    body
}

fn too_uneven(world: &World, in_reach: Length) -> Error {
    Error::rules(
        "margin.jump",
        format!(
            "leaves a safe rise of {:.3}, which must be more than half of the highest jump, {:.3}; lower it \
             or `physics.run_jump_bonus`, or show more above the player with `world.view_height`",
            world.in_units(in_reach),
            world.in_units(world.highest_jump)
        ),
    )
}
