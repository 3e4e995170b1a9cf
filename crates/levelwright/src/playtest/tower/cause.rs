//! Names what ended a run, more closely than its ending does.

use super::climber::Climber;
use super::sight::shortest;
use crate::tower::{Ending, PLAIN, Scene, Sprite, SpriteKind};

/// Such as `touched: wasp` or `missed: moving`. The part after the colon is a kind's name in the rules or, for a
/// plain platform, how it behaves.
pub(super) fn cause(climber: &Climber) -> Option<String> {
    let (Scene { state, sprites }, simulation) =
        (climber.climb().scene(), &climber.climb().simulation);
    if state.ended? == Ending::Enemy {
        let world = &simulation.world;
        let middle = state.y + world.setup.player_height / 2.0;
        let distance = |it: &Sprite| shortest(world, it.x - state.x).abs() + (it.y - middle).abs();
        let enemies = sprites.iter().filter_map(|it| match &it.what {
            SpriteKind::Enemy { kind, .. } => Some((distance(it), kind)),
            _ => None,
        });
        return enemies.min_by(|a, b| a.0.total_cmp(&b.0)).map(|it| format!("touched: {}", it.1));
    }
    let went_for = sprites.iter().find(|it| Some(it.id) == climber.went_for());
    Some(match went_for.map(|it| &it.what) {
        Some(SpriteKind::Platform { decoy: true, name, .. }) => format!("fooled by: {name}"),
        _ if simulation.is_thrown => "fell after a launch, a boost or a stomp".into(),
        Some(SpriteKind::Platform { kind, name, .. }) => {
            format!("missed: {}", if name == PLAIN { kind.name() } else { name })
        }
        Some(SpriteKind::Enemy { kind, .. }) => format!("missed: {kind}"),
        _ => "slipped off".into(),
    })
}
