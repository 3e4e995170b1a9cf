//! Draws one spawn after another until the exit is a hop away.

use super::census::Census;
use super::route::Route;
use crate::tower::level::{ExactMotion, ExactPlatform, Layer, Method, PlatformKind};
use crate::tower::place::mix::Mix;
use crate::tower::place::tuning::Tuning;
use crate::tower::units::Length;
use crate::{Draws, Place};

/// After this many rows above a level's least height, only plain platforms come, and head for the exit.
const ROWS_TO_CLOSE: u32 = 4;

/// A method that has failed to fit this many times running is only tried when it is drawn.
const MOST_REFUSALS: u32 = 8;

/// Gives the level's height. A spawn that does not fit changes places with a later single, and a
/// fork that does not fit goes to a later spawn, which keeps the rates that were asked for.
pub(super) fn build(
    route: &mut Route<'_>,
    tuning: &Tuning,
    place: Place,
    census: &mut Census,
) -> Length {
    let (world, level, draws) = (route.stack.world, place.level, place.draws());
    let Mix { weights, swap_chance, fork_chance, falling } = Mix::draw(world, tuning, place);

    let (mut layer, mut overdue, mut owed) = (Layer::Front, 0, Vec::new());
    let mut refusals = [0; 5];
    for spawn in 1_u32.. {
        if let Some(height) = route.stack.exit_height(route.exit_x) {
            return height;
        }
        let draws = draws.named("spawn").at(spawn.into());
        if world.layers == 2 && draws.named("swap").chance(swap_chance) {
            layer = layer.other();
        }
        let single = ExactPlatform {
            layer,
            spawn,
            height: route.stack.heights.thickness,
            ..route.stack.platforms[0]
        };
        overdue += u32::from(route.stack.heights.ahead[0].y >= route.stack.heights.least_height);
        if overdue > ROWS_TO_CLOSE {
            census.methods[Method::Single as usize].placed += 1;
            route.push_towards_exit(at_next_height(route, single));
            continue;
        }

        let drawn = Method::ALL[draws.named("method").weighted(weights).unwrap_or(0)];
        census.methods[drawn as usize].asked += 1;
        let method = if drawn == Method::Single { owed.pop().unwrap_or(drawn) } else { drawn };
        let kind = match method {
            Method::Falling => PlatformKind::Falling,
            Method::Moving => PlatformKind::Moving,
            _ => PlatformKind::Static,
        };
        let falling = (kind == PlatformKind::Falling).then_some(falling);
        let platform = at_next_height(route, ExactPlatform { kind, method, falling, ..single });
        let placed = match method {
            Method::Single | Method::Piece => false,
            Method::Pair => route.try_row(platform, true, draws),
            Method::Run => {
                for row in 0..tuning.run_length.draw(level, draws.named("length")) {
                    add_plain(route, platform, draws.at(row.cast_unsigned()));
                }
                true
            }
            Method::Falling | Method::Moving => {
                let asks_for_fork = u64::from(draws.named("fork").chance(fork_chance));
                let forks = census.forks.placed < census.forks.asked + asks_for_fork
                    && route.try_row(platform, true, draws);
                let placed = forks || route.try_row(platform, false, draws);
                census.forks.asked += asks_for_fork * u64::from(placed);
                census.forks.placed += u64::from(forks);
                placed
            }
        };
        let refusals = &mut refusals[method as usize];
        *refusals = if placed { 0 } else { *refusals + 1 };
        if !placed {
            owed.extend(
                Some(method).filter(|&it| it != Method::Single && *refusals < MOST_REFUSALS),
            );
            add_plain(route, single, draws);
        }
        census.methods[if placed { method } else { Method::Single } as usize].placed += 1;
    }
    unreachable!("each overdue row gets nearer to the exit")
}

fn add_plain(route: &mut Route<'_>, platform: ExactPlatform, draws: Draws) {
    let platform = at_next_height(route, platform);
    if !route.try_row(platform, false, draws) {
        route.stack.push_escape(platform);
    }
}

fn at_next_height(route: &Route<'_>, platform: ExactPlatform) -> ExactPlatform {
    let slot = route.stack.heights.ahead[0];
    ExactPlatform {
        motion: ExactMotion::still(Length::ZERO),
        y: slot.y,
        half_width: slot.half_width,
        ..platform
    }
}
