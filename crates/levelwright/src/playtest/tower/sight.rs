//! What a bot makes of the screen: which decoys it falls for, and where it would land beside a walker.

use super::bot::Bot;
use crate::Draws;
use crate::tower::{Edges, Scene, Sprite, SpriteKind, World};

/// Beside a walker it means to use this share of the platform, but at least this many of its own widths.
const SHARE_BESIDE_A_WALKER: f64 = 1.0 / 3.0;
const WIDTHS_BESIDE_A_WALKER: f64 = 2.0;

/// Keeps what is in view, without the decoys that the bot sees through. Each decoy fools it or not for the
/// whole run, until it breaks.
pub(super) fn keep_what_it_believes(scene: &mut Scene, world: &World, bot: &Bot, draws: Draws) {
    let camera = scene.state.camera;
    scene.sprites.retain(|it| {
        (0.0..world.setup.view_height).contains(&(it.y - camera))
            && match it.what {
                SpriteKind::Platform { decoy: true, gone_ticks, .. } => {
                    gone_ticks.is_none()
                        && draws.named("decoy").at(it.id.into()).unit() < bot.fooled_by_decoys
                }
                _ => true,
            }
    });
}

/// Cuts each platform that an enemy walks on down to a part on the side of a player at `x`, as far out of the
/// patrol as there is room for. The one that they stand on stays whole.
pub(super) fn keep_clear_of_walkers(
    platforms: &mut [Sprite],
    items: &[Sprite],
    world: &World,
    x: f64,
    stands_on: Option<u32>,
) {
    let walks = |it: &&Sprite| matches!(it.what, SpriteKind::Enemy { walks: true, .. });
    for walker in items.iter().filter(walks) {
        let is_under = |it: &&mut Sprite| {
            (walker.y - walker.height / 2.0 - it.y).abs() < walker.height / 4.0
                && (walker.x - it.x).abs() < it.width / 2.0
        };
        for platform in platforms.iter_mut().filter(is_under).filter(|it| Some(it.id) != stands_on)
        {
            let width = (SHARE_BESIDE_A_WALKER * platform.width)
                .max(WIDTHS_BESIDE_A_WALKER * world.setup.player_width)
                .min(platform.width);
            let spare = (platform.width - width) / 2.0;
            let [player, from, to] =
                [x, walker.from_x, walker.to_x].map(|it| shortest(world, it - platform.x));
            let clear = (walker.width + world.setup.player_width + width) / 2.0;
            let shift = match player < from.midpoint(to) {
                true => player.min(from - clear),
                false => player.max(to + clear),
            }
            .clamp(-spare, spare);
            platform.width = width;
            for place in [&mut platform.x, &mut platform.from_x, &mut platform.to_x] {
                *place += shift;
            }
        }
    }
}

/// The shorter way between two places that are so far apart, which may be round the world's edge.
#[inline]
pub(super) fn shortest(world: &World, way: f64) -> f64 {
    match world.setup.edges {
        Edges::Wrap if 2.0 * way.abs() > world.setup.width => way - world.setup.width.copysign(way),
        _ => way,
    }
}
