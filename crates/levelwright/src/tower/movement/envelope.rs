//! The players that generator 2's guarantees are for, and the speed that they may carry.

use super::body::{Body, FULL_TILT, Footing};
use super::physics::Physics;
use super::setup::Jump;
use crate::tower::units::{Fraction, Length, Speed};

/// The most beats in a jump.
const MAX_BEATS: usize = 96;

/// The terms of the guarantees. Placing and verifying each work out for themselves what they allow.
#[derive(Clone, Debug)]
pub(crate) struct Envelope {
    /// The declared physics, and then the margin's corners: a slow run with a low jump and a high
    /// one, and a fast run with the same two.
    pub players: [Physics; 5],
    /// A player who holds no direction and is no faster than this is *calm*. Any hop that starts at
    /// once, as one from a falling platform must, allows for this speed in either direction.
    pub carry_speed: Speed,
    /// The farthest that such speed takes a player the wrong way before they have turned round.
    pub drift: Length,
    /// Inputs are planned for ticks that are this far apart. It is 1 unless a jump is very many ticks.
    pub beat: usize,
    /// The ticks of the longest jump on flat ground.
    pub longest_airtime: usize,
    /// A player who coasts for more ticks than this is not counted on to stop.
    pub patience: usize,
    /// The ticks that a player who stands gets to become calm on a platform that is only safe for a
    /// while. One who bounces gets none.
    pub pause: usize,
}

impl Envelope {
    /// The margins are shares of the jump's height and of running, and `window` is in ticks.
    pub fn new(
        physics: &Physics,
        jump: Jump,
        jump_margin: f64,
        run_margin: f64,
        window: usize,
    ) -> Self {
        let [low, high] = [1.0 - jump_margin, 1.0 + jump_margin].map(|it| physics.lift.scaled(it));
        let [slow, fast] = [1.0 - run_margin, 1.0 + run_margin].map(|it| physics.run.scaled(it));
        let launches = [Fraction(0), Fraction::WHOLE].map(|running| high.launch_speed(running));
        let longest_airtime =
            launches.map(|it| high.jump_at(it).count()).into_iter().max().unwrap_or(1);

        // Steering back until the middle of a window leaves up to half a window's speed, either way.
        // Where letting go stops the player at once, no speed is carried.
        let mut body = Body::default();
        // Nor is it by one who bounces and brakes as well by letting go, since any would take them off an end.
        let only_lets_go = jump == Jump::Bounce && !physics.run.gains_by_steering_back();
        if fast.air.coast.or(fast.ground.coast).is_some() && !only_lets_go {
            (0..window / 2 + 2).for_each(|_| fast.step(&mut body, FULL_TILT, Footing::Air));
        }
        let mut carry_speed = body.vx.min(physics.run.air.speed / 4);
        // A player who would coast to a stop within a window has no need of so much.
        let mut body = Body { vx: carry_speed, ..Body::default() };
        (0..=window).for_each(|_| slow.step(&mut body, 0, Footing::Air));
        if body.vx == Speed::ZERO {
            carry_speed = carry_speed / 2;
        }

        let mut body = Body { vx: carry_speed, ..Body::default() };
        for _ in 0..longest_airtime {
            if body.vx > Speed::ZERO {
                slow.step(&mut body, -FULL_TILT, Footing::Air);
            }
        }
        let drift = carry_speed.over_one_tick() * (window as i64 + 1) + body.x.max(Length::ZERO);
        // A throw's height goes with the square of its speed.
        let [low, high] = [(low, 1.0 - jump_margin), (high, 1.0 + jump_margin)]
            .map(|(lift, height)| (lift, Fraction::new(height.sqrt())));
        let corner = |run, (lift, throw_share)| Physics { run, lift, throw_share };
        let mut body = Body { vx: fast.air.speed, ..Body::default() };
        let pause = match jump {
            Jump::Bounce => 0,
            Jump::Button => {
                window
                    + 1
                    + fast.coast(&mut body, Footing::Ground, carry_speed, longest_airtime / 2)
            }
        };
        Self {
            players: [
                physics.clone(),
                corner(slow, low.clone()),
                corner(slow, high.clone()),
                corner(fast, low),
                corner(fast, high),
            ],
            carry_speed,
            drift,
            beat: longest_airtime.div_ceil(MAX_BEATS),
            longest_airtime,
            patience: 16 * longest_airtime,
            pause,
        }
    }

    pub fn weakest(&self) -> &Physics {
        &self.players[1]
    }

    pub fn strongest(&self) -> &Physics {
        &self.players[4]
    }
}
