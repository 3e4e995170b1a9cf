//! From a level's plain data back to integers, refusing numbers that make no sense.

use std::sync::Arc;

use super::inspection::{Inspection, Problem};
use crate::order::sort_by_key;
use crate::tower::level::{
    ExactItem, ExactLevel, ExactMotion, ExactPlatform, Join, LevelData, Motion, PlatformKind, Role,
};
use crate::tower::movement::World;

use crate::tower::units::Length;

const MAX_OBJECTS: usize = 50_000;
/// The most platforms within the height of one jump.
const MAX_CROWD: usize = 256;
/// Keeps every sum and product inside 64 bits.
const MAX_LENGTH: f64 = 3e13;

pub(super) fn read<'a>(
    world: &'a Arc<World>,
    join: &'a Join,
    content: &LevelData,
) -> Result<Inspection<'a>, Problem> {
    let whole = |reason: String| ("the level".to_owned(), reason);
    let LevelData { platforms, pickups, enemies, .. } = content;
    if platforms.len() + pickups.len() + enemies.len() > MAX_OBJECTS {
        return Err(whole(format!("has more than {MAX_OBJECTS} objects")));
    }
    if content.setup != world.setup || content.movement != world.movement {
        return Err(whole(
            "has a `setup` that is not the physics, world and player of these rules".to_owned(),
        ));
    }
    let mut ids: Vec<u32> = (platforms.iter().map(|it| it.id))
        .chain(pickups.iter().map(|it| it.id))
        .chain(enemies.iter().map(|it| it.id))
        .collect();
    sort_by_key(&mut ids, |&id| id.into());
    if let Some(twins) = ids.windows(2).find(|pair| pair[0] == pair[1]) {
        return Err(whole(format!("has two objects with the id {}", twins[0])));
    }
    let reader = Reader(world);
    let mut exact = Vec::with_capacity(platforms.len());
    for it in platforms {
        let platform = || {
            if (it.kind == PlatformKind::Moving) != it.motion.is_some() {
                return Err(
                    "must have a motion if its kind is moving, and none otherwise".to_owned()
                );
            }
            if (it.kind == PlatformKind::Falling) != it.falling.is_some() {
                return Err(
                    "must have `falling` if its kind is falling, and not otherwise".to_owned()
                );
            }
            Ok(ExactPlatform {
                motion: reader.motion(it.x, it.motion)?,
                y: reader.length(it.y)?,
                half_width: reader.size(it.width)? / 2,
                height: reader.size(it.height)?,
                layer: it.layer,
                kind: it.kind,
                spawn: it.spawn,
                method: it.method,
                falling: it.falling,
            })
        };
        exact.push((platform().map_err(|reason| (format!("platform {}", it.id), reason))?, it.id));
    }
    let mut items = Vec::with_capacity(pickups.len() + enemies.len());
    for it in pickups {
        let role = Role::Pickup { layer: it.layer, points: it.points };
        let item = reader.item([it.x, it.y, it.width, it.height], it.motion, role);
        items.push((item.map_err(|reason| (format!("pickup {}", it.id), reason))?, it.id));
    }
    for it in enemies {
        let item = reader.item([it.x, it.y, it.width, it.height], it.motion, Role::Enemy);
        items.push((item.map_err(|reason| (format!("enemy {}", it.id), reason))?, it.id));
    }
    sort_by_key(&mut exact, |(platform, _)| platform.y.0);
    sort_by_key(&mut items, |(item, _)| item.bottom.0);
    let (platforms, platform_ids): (Vec<ExactPlatform>, _) = exact.into_iter().unzip();
    let (items, item_ids): (Vec<ExactItem>, _) = items.into_iter().unzip();
    if platforms
        .windows(MAX_CROWD + 1)
        .any(|crowd| crowd[MAX_CROWD].y - crowd[0].y <= world.jump_height)
    {
        return Err(whole(format!(
            "has more than {MAX_CROWD} platforms within the height of one jump"
        )));
    }

    let height = reader.size(content.height).map_err(whole)?;
    let entry =
        platforms.first().filter(|first| Ok(first.motion.left) == reader.length(content.entry.x));
    if entry.is_none() || content.entry.y != 0.0 || content.exit.y != content.height {
        return Err(whole(
            "must have its entry on its lowest platform at y = 0, and its exit at its height"
                .to_owned(),
        ));
    }
    let exit_x = reader.length(content.exit.x).map_err(whole)?;
    let level = ExactLevel { height, exit_x, platforms, items };
    Ok(Inspection { world, join, exit: level.exit(world.width), level, platform_ids, item_ids })
}

struct Reader<'a>(&'a World);

impl Reader<'_> {
    fn length(&self, units: f64) -> Result<Length, String> {
        if (units * self.0.scale as f64).abs() < MAX_LENGTH {
            return Ok(self.0.length(units));
        }
        Err(format!("has the number {units:e}, which is far outside the tower"))
    }

    fn size(&self, units: f64) -> Result<Length, String> {
        match self.length(units)? {
            length if length > Length::ZERO => Ok(length),
            _ => Err(format!("has a size of {units}, which must be above 0")),
        }
    }

    fn motion(&self, x: f64, motion: Option<Motion>) -> Result<ExactMotion, String> {
        let Some(Motion { from_x, to_x, period_ticks: period, phase_ticks: phase }) = motion else {
            return self.length(x).map(ExactMotion::still);
        };
        if !(from_x..=to_x).contains(&x) {
            return Err(format!("has x = {x}, which is not on its path from {from_x} to {to_x}"));
        }
        const MAX_PERIOD: u32 = ExactMotion::MAX_PERIOD;
        if !(2..=MAX_PERIOD).contains(&period) {
            return Err(format!(
                "has a period of {period} ticks, which must be from 2 to {MAX_PERIOD}"
            ));
        }
        Ok(ExactMotion { left: self.length(from_x)?, right: self.length(to_x)?, period, phase })
    }

    fn item(
        &self,
        [x, y, width, height]: [f64; 4],
        motion: Option<Motion>,
        role: Role,
    ) -> Result<ExactItem, String> {
        let (half_width, height) = (self.size(width)? / 2, self.size(height)?);
        if height > self.0.view_height {
            return Err("is taller than the view".to_owned());
        }
        Ok(ExactItem {
            motion: self.motion(x, motion)?,
            bottom: self.length(y)? - height / 2,
            half_width,
            height,
            kind: 0,
            role,
        })
    }
}
