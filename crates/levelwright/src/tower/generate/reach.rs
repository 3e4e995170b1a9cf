//! How far the generator may put one platform from another, worked out once per set of rules.
//!
//! A hop starts and ends at rest, within `tolerance` of a platform's middle. Its press and its
//! release may each come a whole window late, and both fit inside the hop.

use super::on_grid;
use crate::tower::body::{Body, Physics};
use crate::tower::frame::{Frame, GRAIN};
use crate::{Error, Result};

const BANDS: usize = 64;

#[derive(Debug)]
pub(in crate::tower) struct Reach {
    /// The highest safe jump.
    pub highest_gap: i64,
    /// With gaps this big, one highest gap always clears the jumps from the rungs below.
    pub(super) lowest_gap: i64,
    /// The sideways reach at the highest gap.
    pub least: i64,
    /// Half of that for each highest gap climbed, per 65,536 steps of height.
    pub(super) drift: i64,
    /// How far from their aim a player may stop.
    pub tolerance: i64,
    /// How far from their aim a perfect player may stop.
    pub finest_stop: i64,
    /// How far the slowest player has got when the jump turns downward.
    pub(super) by_apex: i64,
    /// Whether the layer that is left can still be solid on the way down.
    pub(super) swaps_late: bool,
    /// How far from the world's middle two levels may meet.
    pub(super) join_spread: i64,
    /// The sideways reach for each band of `1 << band_shift` in height.
    bands: [i64; BANDS],
    band_shift: u32,
}

impl Reach {
    pub fn new(frame: &Frame) -> Result<Self> {
        let players = [frame.physics, frame.weak].map(Player::new);
        let (window, weak) = (frame.window, &players[1]);
        let airtime = weak.heights.len().min(players[0].heights.len()) - 1;
        let steering = 2 * window + 1;
        // The highest hop keeps half of a flat hop's steering time, so that it can still go sideways.
        let for_steering = (airtime + steering).div_ceil(2).max(steering + 1);
        let for_swap = if frame.layers == 2 { frame.swap_ticks + window + 1 } else { 0 };
        let highest_for =
            |ticks| on_grid(players.iter().map(|p| p.highest_after(ticks)).min().unwrap_or(0));
        let sideways =
            |gap| on_grid(players.iter().map(|p| p.sideways(gap, window)).min().unwrap_or(0));
        // Starting and stopping take a fixed time, which can leave that hop far less than half the
        // distance. It is then lowered, though not below three fifths of a jump.
        let can_lower = |&ticks: &usize| {
            frame.physics.run_acceleration.is_some()
                && 2 * sideways(highest_for(ticks)) < sideways(0)
                && 5 * highest_for(ticks + 1) >= 3 * frame.jump_height
        };
        let for_steering = for_steering + (for_steering..airtime).take_while(can_lower).count();
        let highest_gap = highest_for(for_steering.max(for_swap))
            .min(on_grid(frame.view_height - frame.camera_height));
        let clearing = |gap| on_grid(frame.jump_height - gap) + GRAIN;
        if clearing(highest_gap) > highest_gap {
            let only_swap = clearing(highest_for(for_steering)) <= highest_for(for_steering);
            return Err(too_short(frame, airtime, only_swap));
        }

        let least = sideways(highest_gap);
        if least < 20 * GRAIN {
            return Err(too_slow(frame, least));
        }
        let miss =
            |ticks| on_grid(players.iter().map(|p| p.spread(ticks)).max().unwrap_or(0) / 2) + GRAIN;
        let tolerance = miss(window + 1);
        // A platform at a join is trimmed to fit the world, and must still be wide enough.
        let join_edge = (frame.width / 5).max(tolerance + 2 * GRAIN).max(frame.player_half + GRAIN);
        if 2 * join_edge > frame.width {
            return Err(Error::rules(
                "physics.run_speed",
                format!(
                    "is {}, which crosses the world's width of {} within one input's window",
                    frame.setup.run_speed, frame.setup.width
                ),
            ));
        }
        let band_shift = (highest_gap / BANDS as i64).ilog2() + 1;
        let band_top = |band: usize| (((band as i64 + 1) << band_shift) - 1).min(highest_gap);
        Ok(Self {
            highest_gap,
            lowest_gap: clearing(highest_gap).max(on_grid(frame.jump_height / 50)),
            least,
            drift: least / (highest_gap >> 15),
            tolerance,
            finest_stop: miss(1),
            by_apex: players
                .iter()
                .map(|p| p.within(p.apex.saturating_sub(window)).1)
                .min()
                .unwrap_or(0),
            swaps_late: frame.swap_ticks + window > weak.apex,
            join_spread: (frame.width / 2 - join_edge).min(3 * least),
            bands: std::array::from_fn(|band| sideways(band_top(band))),
            band_shift,
        })
    }

    /// The farthest that two middles may be apart, their sweeps included.
    #[inline]
    pub(super) fn sideways(&self, gap: i64) -> i64 {
        self.bands[(gap >> self.band_shift) as usize % BANDS]
    }
}

fn too_slow(frame: &Frame, reach: i64) -> Error {
    let (setup, reach) = (&frame.setup, frame.units(reach));
    let outcome =
        format!("moves the player {reach} sideways in a high jump once the margin is taken off");
    match setup.run_acceleration {
        Some(acceleration) => Error::rules(
            "physics.run_acceleration",
            format!(
                "is {acceleration}, which with a `run_speed` of {} {outcome}; lower \
                 `margin.input_seconds`, or raise them",
                setup.run_speed
            ),
        ),
        None => Error::rules(
            "physics.run_speed",
            format!(
                "is {}, which {outcome}; raise it, or lower `margin.input_seconds`",
                setup.run_speed
            ),
        ),
    }
}

fn too_short(frame: &Frame, airtime: usize, only_swap: bool) -> Error {
    let setup = &frame.setup;
    let (purpose, way_out) = match only_swap {
        true => ("swap layers", "set `world.layers = 1`, or lower `margin.swap_seconds`"),
        false => ("steer", "lower `margin.input_seconds`"),
    };
    Error::rules(
        "physics.jump_speed",
        format!(
            "is {}, so with a gravity of {} a jump lasts {:.2} s, which is too short to {purpose} \
         and still climb; make the jump longer, or {way_out}",
            setup.jump_speed,
            setup.gravity,
            airtime as f64 / setup.ticks_per_second
        ),
    )
}

/// What one physics can do in one jump.
struct Player {
    heights: Vec<i64>,
    /// The last tick at the jump's full height.
    apex: usize,
    /// For a key held 0, 1, 2... ticks: the ticks until rest, and the distance.
    dashes: Vec<(usize, i64)>,
}

impl Player {
    fn new(physics: Physics) -> Self {
        let heights: Vec<i64> = physics.jump().collect();
        let apex = (0..heights.len()).max_by_key(|&tick| heights[tick]).unwrap_or(0);
        let (mut dashes, mut running) = (vec![(0, 0)], Body::default());
        while dashes[dashes.len() - 1].0 < heights.len() {
            physics.run(&mut running, 1);
            let (mut braking, mut ticks) = (running, dashes.len());
            while braking.vx != 0 {
                physics.run(&mut braking, 0);
                ticks += 1;
            }
            dashes.push((ticks, braking.x));
        }
        Self { heights, apex, dashes }
    }

    /// The highest platform that is landed on no sooner than `ticks` after take-off.
    fn highest_after(&self, ticks: usize) -> i64 {
        self.heights
            .get(ticks.saturating_sub(1).max(self.apex))
            .map_or(0, |height| (height - 1).max(0))
    }

    /// The longest hold that is at rest within `ticks`, and its distance.
    fn within(&self, ticks: usize) -> (usize, i64) {
        let hold = self.dashes.partition_point(|&(rest, _)| rest <= ticks) - 1;
        (hold, self.dashes[hold].1)
    }

    fn sideways(&self, gap: i64, window: usize) -> i64 {
        let landing = self.apex + self.heights[self.apex..].partition_point(|&height| height > gap);
        self.dashes[self.within(landing.saturating_sub(window)).0.saturating_sub(window)].1
    }

    /// The most that holding a key `ticks` longer moves the stop.
    fn spread(&self, ticks: usize) -> i64 {
        let later = self.dashes.iter().skip(ticks);
        self.dashes.iter().zip(later).map(|(early, late)| late.1 - early.1).max().unwrap_or(0)
    }
}
