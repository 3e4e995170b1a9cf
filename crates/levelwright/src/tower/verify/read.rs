//! From a level's plain data back to integers, refusing numbers that make no sense.

use std::sync::Arc;

use super::inspection::{Inspection, Problem};
use crate::order::sort_by_key;
use crate::tower::level::{
    ExactItem, ExactLevel, ExactMotion, ExactPlatform, Join, LevelData, Motion, Platform, Roaming,
    Role,
};
use crate::tower::movement::{Throw, World};

use crate::tower::units::Length;

const MAX_OBJECTS: usize = 50_000;
/// The most platforms within the height of one jump.
const MAX_CROWD: usize = 256;
/// Keeps every sum and product inside 64 bits.
const MAX_LENGTH: f64 = 3e13;

const MAX_FLIGHT_TICKS: usize = 50_000;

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
    let (mut exact, mut decoys) = (Vec::with_capacity(platforms.len()), Vec::new());
    for it in platforms {
        let platform =
            reader.platform(it).map_err(|reason| (format!("platform {}", it.id), reason))?;
        if it.decoy { &mut decoys } else { &mut exact }.push((platform, it.id));
    }
    let mut items = Vec::with_capacity(pickups.len() + enemies.len());
    for it in pickups {
        let role = Role::Pickup { layer: it.layer, points: it.points };
        let throw = it.boost.map(|boost| (boost.speed, boost.ticks));
        let item = reader.item(
            [it.x, it.y, it.width, it.height],
            it.motion,
            (role, Roaming::Aside),
            throw,
        );
        items.push((item.map_err(|reason| (format!("pickup {}", it.id), reason))?, it.id));
    }
    for it in enemies {
        let roaming = match (it.crosses, it.walks) {
            (true, _) => Roaming::Crosses,
            (_, true) => Roaming::Walks,
            _ => Roaming::Aside,
        };
        let throw = it.stomp_speed.map(|speed| (speed, 0));
        let item = reader.item(
            [it.x, it.y, it.width, it.height],
            it.motion,
            (Role::Enemy, roaming),
            throw,
        );
        items.push((item.map_err(|reason| (format!("enemy {}", it.id), reason))?, it.id));
    }
    sort_by_key(&mut decoys, |(platform, _)| platform.y.0);
    let (decoys, decoy_ids) = decoys.into_iter().unzip();
    sort_by_key(&mut exact, |(platform, _)| platform.y.0);

    let (platforms, platform_ids): (Vec<ExactPlatform>, _) = exact.into_iter().unzip();
    let (items, item_ids): (Vec<ExactItem>, _) = items.into_iter().unzip();
    refuse_a_crowd(world, &platforms)?;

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
    let level = ExactLevel { height, exit_x, platforms, items, decoys, pieces: Vec::new() };
    Ok(Inspection::new(world, join, level, [platform_ids, item_ids, decoy_ids]))
}

/// The search for hops grows with the square of a crowd.
pub(super) fn refuse_a_crowd(world: &World, platforms: &[ExactPlatform]) -> Result<(), Problem> {
    match platforms.windows(MAX_CROWD + 1).any(|it| it[MAX_CROWD].y - it[0].y <= world.jump_height)
    {
        true => Err((
            "the level".to_owned(),
            format!("has more than {MAX_CROWD} platforms within the height of one jump"),
        )),
        false => Ok(()),
    }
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
        let period = period_of(period)?;
        Ok(ExactMotion { left: self.length(from_x)?, right: self.length(to_x)?, period, phase })
    }

    fn platform(&self, it: &Platform) -> Result<ExactPlatform, String> {
        let bob = match it.vertical_motion {
            Some(path) => ExactMotion {
                left: -self.size(path.travel)?,
                right: Length::ZERO,
                period: period_of(path.period_ticks)?,
                phase: path.phase_ticks,
            },
            None => ExactMotion::still(Length::ZERO),
        };
        if let Some(blinking) = it.blinking {
            period_of(blinking.period_ticks)?;
        }
        let platform = ExactPlatform {
            motion: self.motion(it.x, it.motion)?,
            y: self.length(it.y)?,
            half_width: self.size(it.width)? / 2,
            height: self.size(it.height)?,
            layer: it.layer,
            kind: it.kind,
            spawn: it.spawn,
            method: it.method,
            falling: it.falling,
            own: None,
            launch: it.launch_speed.map(|speed| self.throw((speed, 0))).transpose()?,
            blinking: it.blinking,
            bob,
            is_timed: false,
        };
        let does_more = it.decoy
            || it.blinking.is_some()
            || platform.bobs()
            || (it.falling.is_some() && it.motion.is_some());
        self.refuse_in_generator_1(does_more)?;
        if platform.with_its_kind().kind != it.kind {
            return Err("must have the kind `falling` if it has `falling`, or else `moving` if it has a motion, or else `static`".to_owned());
        }

        Ok(platform)
    }

    /// From a speed in units a second, and the ticks for which it is kept.
    fn throw(&self, (speed, ticks): (f64, u32)) -> Result<Throw, String> {
        self.refuse_in_generator_1(true)?;
        let (world, each_tick) = (self.0, speed / self.0.setup.ticks_per_second);
        let throw = Throw { speed: world.speed(speed), ticks };
        let is_too_long = || {
            world
                .physics
                .flight(throw)
                .enumerate()
                .any(|(tick, y)| tick > MAX_FLIGHT_TICKS || y.0 as f64 > MAX_LENGTH)
        };
        if !(each_tick > 0.0 && each_tick <= 2.0 * world.setup.jump_height) || is_too_long() {
            return Err(format!(
                "throws the player at {speed}, which is not upward, or is far out of the tower"
            ));
        }
        Ok(throw)
    }

    fn refuse_in_generator_1(&self, is_newer: bool) -> Result<(), String> {
        match is_newer && self.0.envelope.is_none() {
            true => Err("has a behaviour that only generator 2 can prove".to_owned()),
            false => Ok(()),
        }
    }

    fn item(
        &self,
        [x, y, width, height]: [f64; 4],
        motion: Option<Motion>,
        (role, roaming): (Role, Roaming),
        throw: Option<(f64, u32)>,
    ) -> Result<ExactItem, String> {
        self.refuse_in_generator_1(roaming != Roaming::Aside)?;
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
            throw: throw.map(|it| self.throw(it)).transpose()?,
            roaming,
        })
    }
}

fn period_of(ticks: u32) -> Result<u32, String> {
    const MAX_PERIOD: u32 = ExactMotion::MAX_PERIOD;
    match ticks {
        2..=MAX_PERIOD => Ok(ticks),
        _ => Err(format!("has a period of {ticks} ticks, which must be from 2 to {MAX_PERIOD}")),
    }
}
