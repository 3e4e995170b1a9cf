//! Boosts. The route never needs one, so it goes on beside the flight, which ends on one of its platforms.

use std::ops::Range;

use super::flight::{Flight, LiftOff};
use super::hop::Strip;
use super::section::Section;
use super::stack::{FlightAir, Stack};
use crate::tower::level::{ExactItem, ExactPlatform};
use crate::tower::movement::Jump;
use crate::tower::place::tuning::{CellRange, Tuning};
use crate::tower::units::{Cells, Length};

/// A section that will have a boost is this many jumps taller than the flight, so that several platforms
/// can try to carry it.
const JUMPS_TO_SPARE: i64 = 5;

/// Makes a section tall enough for the first boost among the pickups that are `drawn`. It gives the heights
/// at which an enemy on the route would be in that one's way.
pub(super) fn make_room(
    stack: &mut Stack<'_>,
    tuning: &Tuning,
    section: &Section,
    mut drawn: impl Iterator<Item = ExactItem>,
) -> Range<Length> {
    let (world, reach, heights) = (stack.world, stack.reach, &mut stack.heights);
    if section.is_bare || tuning.pickups.iter().all(|kind| kind.throw.is_none()) {
        return Range::default();
    }
    let flight =
        drawn.find_map(|item| reach.flight(LiftOff::of_boost(world, &tuning.pickups[item.kind])?));
    let Some(flight) = flight else { return Range::default() };
    let needed = (flight.ceiling + JUMPS_TO_SPARE * world.jump_height).on_grid();
    heights.least_height = heights.least_height.max(needed);
    let spare = CellRange { low: Cells(0), high: (heights.least_height - needed).cells() };
    let bottom = spare.draw(section.draws.named("boost")).length();
    bottom..bottom + needed - world.jump_height
}

/// The air of the flight from a pickup, if it has a landing, meets no enemy and stays under `height`.
pub(super) fn air(
    stack: &Stack<'_>,
    flight: &Flight,
    pickup: &ExactItem,
    height: Length,
) -> Option<FlightAir> {
    let (world, reach, platforms) = (stack.world, stack.reach, &stack.platforms);
    let (column, ceiling) =
        (flight.column(Strip::touching(pickup, world)), pickup.bottom + flight.ceiling);
    let (bottom, top) = (
        pickup.bottom - world.player_height - pickup.throw?.speed.over_one_tick(),
        ceiling + world.player_height,
    );
    if top > height || bottom < Length::ZERO {
        return None;
    }
    let [first, end] = [flight.rises[0], flight.rises[1] + Length::LEAST]
        .map(|rise| platforms.partition_point(|it| it.y < pickup.bottom + rise));
    let is_ordinary = |it: &ExactPlatform| !it.is_timed && !it.bobs() && it.launch.is_none();
    let is_on_its_layer = |it: &ExactPlatform| pickup.is_pickup_on(it.layer);
    let mut landings = platforms[first..end]
        .iter()
        .filter(|it| is_ordinary(it) && (flight.allows_a_swap || is_on_its_layer(it)));
    landings.find_map(|landing| {
        let (strip, over) = (reach.air_of_a_flight(column, landing), Strip::over(landing, world));
        let higher = platforms[first..].iter().take_while(|it| it.y <= ceiling + world.jump_height);
        let catchers = higher.filter(|it| {
            it.y > landing.y
                && it.lowest_y() <= ceiling
                && Strip::over(it, world).meets(strip, world)
        });
        let is_covered = catchers.clone().next().is_some();
        // A player who stands can slide off what caught them, and must find both where they were.
        let is_harmless = |it: &ExactPlatform| {
            is_ordinary(it)
                && (world.jump == Jump::Bounce
                    || (it.is_firm() && landing.motion.period == 0)
                    || !Strip::over(it, world).meets(over, world))
        };
        let is_in_reach = flight.longest_step(reach, column, landing, is_covered)
            >= Some(world.apart(column.middle, over.middle));
        let is_clear = stack.enemies.iter().all(|it| {
            it.top() <= bottom
                || it.bottom >= top
                || !Strip::touching(it, world).meets(strip, world)
        });
        (is_in_reach && is_clear && { catchers }.all(is_harmless)).then_some(FlightAir {
            strip,
            bottom,
            top,
        })
    })
}
