//! How far the generator may put one platform from another, worked out once for each set of rules.
//!
//! A hop starts and ends at rest, within `stop_error` of a platform's middle. Its press and its
//! release may each come a whole input window late, and both fit inside the hop. Every figure here
//! is the worse of the two that the full physics and the weak physics give.

use super::jump_table::JumpTable;
use crate::tower::movement::World;
use crate::tower::units::Length;
use crate::{Error, Result};

const BANDS: usize = 64;

#[derive(Debug)]
pub(crate) struct Reach {
    /// The highest safe rise from one row to the next.
    pub highest_gap: Length,
    /// The lowest rise. With gaps this big, a platform one highest gap above a row is out of the way
    /// of every jump from the rows below that one, so there is always somewhere to put it. It is
    /// also at least 1/50 of a jump, which bounds the platforms in a level.
    pub(super) lowest_gap: Length,
    /// The sideways reach of a hop that rises by the highest gap. Lower hops go at least as far.
    pub at_highest_gap: Length,
    /// How far from their aim a player may stop, if they let go anywhere in the input's window.
    pub stop_error: Length,
    /// The same for a player who lets go on the best tick.
    pub perfect_stop_error: Length,
    /// How far the slowest player has got sideways when the jump turns downward.
    pub(super) covered_by_apex: Length,
    /// Whether a swap can come so late that the old layer is still solid on the way down.
    pub(super) swaps_late: bool,
    /// How far from the world's middle two levels may meet.
    pub join_spread: Length,
    /// See [`Reach::gain_over`].
    gain_per_65536: Length,
    /// The sideways reach for each band of gaps. A band is `1 << band_shift` high.
    bands: [Length; BANDS],
    band_shift: u32,
}

impl Reach {
    pub fn new(world: &World) -> Result<Self> {
        let [full, weak] = [&world.physics, &world.weak_physics].map(JumpTable::new);
        let worse = |figure: &dyn Fn(&JumpTable) -> Length| figure(&full).min(figure(&weak));
        let (window, airtime) = (world.input_window_ticks, weak.airtime().min(full.airtime()));
        let highest_for = |ticks| worse(&|table| table.highest_after(ticks)).on_grid();
        let sideways = |gap| worse(&|table| table.sideways(gap, window)).on_grid();

        // A higher hop lands sooner. The highest one must last for a late press and a late release,
        // and keeps half of the steering time that a flat hop has beyond that.
        let lost_ticks = 2 * window + 1;
        let for_steering = (airtime + lost_ticks).div_ceil(2).max(lost_ticks + 1);
        // Starting and stopping take a fixed time, which can leave that hop far less than half the
        // distance. It is then lowered, though not below three fifths of a jump.
        let can_lower = |&ticks: &usize| {
            world.setup.run_acceleration.is_some()
                && 2 * sideways(highest_for(ticks)) < sideways(Length::ZERO)
                && 5 * highest_for(ticks + 1) >= 3 * world.jump_height
        };
        let for_steering = for_steering + (for_steering..airtime).take_while(can_lower).count();
        let for_swap = if world.layers == 2 { world.swap_ticks + window + 1 } else { 0 };
        let in_view = (world.view_height - world.camera_height).on_grid();
        let highest_gap = highest_for(for_steering.max(for_swap)).min(in_view);

        // The least rise that, added to `gap`, is above a whole jump.
        let clearing = |gap: Length| (world.jump_height - gap).on_grid() + Length::CELL;
        if clearing(highest_gap) > highest_gap {
            let only_swap = clearing(highest_for(for_steering)) <= highest_for(for_steering);
            return Err(too_short(world, airtime, only_swap));
        }
        let at_highest_gap = sideways(highest_gap);
        if at_highest_gap < 20 * Length::CELL {
            return Err(too_slow(world, at_highest_gap));
        }

        // The player aims for the middle of the stretch in which they may stop.
        let error =
            |ticks| (full.overshoot(ticks).max(weak.overshoot(ticks)) / 2).on_grid() + Length::CELL;
        let stop_error = error(window + 1);
        // A platform at a join is trimmed to fit the world, and must still be wide enough.
        let join_edge = (world.width / 5)
            .max(stop_error + 2 * Length::CELL)
            .max(world.player_half_width + Length::CELL);
        if 2 * join_edge > world.width {
            return Err(Error::rules(
                "physics.run_speed",
                format!(
                    "is {}, which crosses the world's width of {} within one input's window",
                    world.setup.run_speed, world.setup.width
                ),
            ));
        }

        let band_shift = (highest_gap.0 / BANDS as i64).ilog2() + 1;
        let band_top = |band: usize| Length(((band as i64 + 1) << band_shift) - 1).min(highest_gap);
        Ok(Self {
            highest_gap,
            lowest_gap: clearing(highest_gap).max((world.jump_height / 50).on_grid()),
            at_highest_gap,
            stop_error,
            perfect_stop_error: error(1),
            covered_by_apex: worse(&|table| {
                table.distance_within(table.apex_tick.saturating_sub(window))
            }),
            swaps_late: world.swap_ticks + window > weak.apex_tick,
            join_spread: (world.width / 2 - join_edge).min(3 * at_highest_gap),
            // Half the reach for each highest gap. Halving turns a shift by 16 into one by 15.
            gain_per_65536: at_highest_gap / (highest_gap.0 >> 15),
            bands: std::array::from_fn(|band| sideways(band_top(band))),
            band_shift,
        })
    }

    /// The farthest that two platforms' middles may be apart, at any phase of their motion.
    #[inline]
    pub(super) fn sideways(&self, gap: Length) -> Length {
        debug_assert!(gap <= self.highest_gap, "the bands end at the highest gap");
        // The remainder only spares a bounds check.
        self.bands[(gap.0 >> self.band_shift) as usize % BANDS]
    }

    /// How much nearer the exit a route is counted on to get while it rises by `height`.
    ///
    /// One hop can gain the whole of `at_highest_gap`, and rises by at most the highest gap. Counting
    /// on half of that leaves the other half for wandering. The rate is kept for each 2¹⁶ of height,
    /// so that this takes a shift and no division.
    #[inline]
    pub(super) fn gain_over(&self, height: Length) -> Length {
        (height.0.max(0) >> 16) * self.gain_per_65536
    }
}

fn too_slow(world: &World, reach: Length) -> Error {
    let (setup, reach) = (&world.setup, world.in_units(reach));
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

fn too_short(world: &World, airtime: usize, only_swap: bool) -> Error {
    let setup = &world.setup;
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
