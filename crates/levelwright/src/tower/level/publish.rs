//! From a level in integers to the plain data that users get.

use std::borrow::Cow;

use super::behaviour::{Boost, Motion, VerticalMotion};
use super::data::{Enemy, LevelData, PLAIN, Pickup, Piece, Platform, Properties, Spot};
use super::exact::{ExactItem, ExactLevel, ExactMotion, ExactPlatform, Roaming, Role};
use crate::tower::movement::World;

/// No level has this many objects.
const IDS_IN_A_LEVEL: u32 = 100_000;
/// After this many levels the ids start again, so that they fit in a signed 32-bit integer.
const LEVELS_OF_IDS: u64 = 20_000;

/// What a kind's objects carry just as the rules have it.
#[derive(Debug, Default)]
pub(crate) struct Label {
    pub name: String,
    pub properties: Properties,
    /// Of its launch, its boost or the bounce off it, in units a second.
    pub speed: Option<f64>,
    /// Of its boost.
    pub seconds: f64,
}

/// The rules' own words for the things in a level.
pub(crate) trait Labels {
    fn of_platform(&self, platform: &ExactPlatform) -> &Label;
    fn of_item(&self, item: &ExactItem) -> &Label;
    fn of_piece(&self, piece: usize) -> &str;
    fn of_the_level(&self) -> &Properties;
}

/// The id of a level's entry under generator 2, from which its platforms, pickups, enemies and decoys are
/// counted. Generator 1 counts from 0 in a level, and from the start in a run.
pub(crate) fn first_id(world: &World, level: u64) -> Option<u32> {
    world.envelope.as_ref().map(|_| (level % LEVELS_OF_IDS) as u32 * IDS_IN_A_LEVEL)
}

impl ExactLevel {
    pub fn to_data(&self, world: &World, level: u64, labels: &impl Labels) -> LevelData {
        let first = first_id(world, level).unwrap_or(0);
        let first_item = first + self.platforms.len() as u32;
        let mut platforms = Vec::with_capacity(self.platforms.len() + self.decoys.len());
        let mut decoys = (first_item + self.items.len() as u32..).zip(&self.decoys).peekable();
        let data =
            |(id, it), decoy| platform(world, (level, id), it, labels.of_platform(it), decoy);
        for sound in (first..).zip(&self.platforms) {
            while let Some(lower) = decoys.next_if(|(_, decoy)| decoy.y < sound.1.y) {
                platforms.push(data(lower, true));
            }
            platforms.push(data(sound, false));
        }
        platforms.extend(decoys.map(|higher| data(higher, true)));

        let pickup_count = self.items.partition_point(|item| item.role != Role::Enemy);
        let mut pickups = Vec::with_capacity(pickup_count);
        let mut enemies = Vec::with_capacity(self.items.len() - pickup_count);
        for (id, item) in (first_item..).zip(&self.items) {
            let [x, y, width, height] = [
                item.motion.middle(),
                item.bottom + item.height / 2,
                2 * item.half_width,
                item.height,
            ]
            .map(|length| world.in_units(length));
            let (motion, label) = (motion(world, item.motion), labels.of_item(item));
            let (kind, properties) = (label.name.clone(), label.properties.clone());
            match item.role {
                Role::Pickup { layer, points } => pickups.push(Pickup {
                    id,
                    level,
                    x,
                    y,
                    width,
                    height,
                    kind,
                    layer,
                    points,
                    motion,
                    boost: label.speed.zip(item.throw).map(|(speed, throw)| Boost {
                        speed,
                        seconds: label.seconds,
                        ticks: throw.ticks,
                    }),
                    properties,
                }),
                Role::Enemy => enemies.push(Enemy {
                    id,
                    level,
                    x,
                    y,
                    width,
                    height,
                    kind,
                    motion,
                    stomp_speed: label.speed,
                    crosses: item.roaming == Roaming::Crosses,
                    walks: item.roaming == Roaming::Walks,
                    properties,
                }),
            }
        }
        let pieces = self.pieces.iter().map(|it| Piece {
            name: labels.of_piece(it.piece).to_owned(),
            y: world.in_units(it.y),
            height: world.in_units(it.height),
            mirrored: it.is_mirrored,
        });
        let height = world.in_units(self.height);
        LevelData {
            height,
            entry: Spot { x: world.in_units(self.platforms[0].motion.left), y: 0.0 },
            exit: Spot { x: world.in_units(self.exit_x), y: height },
            setup: world.setup,
            movement: world.movement.clone(),
            platforms,
            pickups,
            enemies,
            pieces: pieces.collect(),
            properties: labels.of_the_level().clone(),
        }
    }
}

impl Label {
    /// A platform's name, which costs a plain one no allocation.
    pub fn name_of(&self, platform: &ExactPlatform) -> Cow<'static, str> {
        platform.own.map_or(PLAIN.into(), |_| self.name.clone().into())
    }
}

#[inline]
fn platform(
    world: &World,
    (level, id): (u64, u32),
    exact: &ExactPlatform,
    label: &Label,
    decoy: bool,
) -> Platform {
    Platform {
        id,
        level,
        x: world.in_units(exact.motion.middle()),
        y: world.in_units(exact.y),
        width: world.in_units(2 * exact.half_width),
        height: world.in_units(exact.height),
        layer: exact.layer,
        kind: exact.kind,
        spawn: exact.spawn,
        method: exact.method,
        motion: motion(world, exact.motion),
        falling: exact.falling,
        name: label.name_of(exact),
        launch_speed: label.speed,
        decoy,
        blinking: exact.blinking,
        vertical_motion: exact.bobs().then(|| VerticalMotion {
            travel: world.in_units(-exact.bob.left),
            period_ticks: exact.bob.period,
            phase_ticks: exact.bob.phase,
        }),
        properties: label.properties.clone(),
    }
}

fn motion(world: &World, exact: ExactMotion) -> Option<Motion> {
    (exact.period > 0).then(|| Motion {
        from_x: world.in_units(exact.left),
        to_x: world.in_units(exact.right),
        period_ticks: exact.period,
        phase_ticks: exact.phase,
    })
}
