//! What generator 2's hash covers of the user's own kinds and pieces.

use serde::Serialize;

use crate::tower::level::{ExactItem, ExactMotion, ExactPlatform, Roaming, Role};
use crate::tower::level::{ExactLevel, Label};
use crate::tower::place::{EnemyKind, OwnPlatform, PickupKind, Piece, Placing, Tuning};
use crate::{Dial, Pin};

#[derive(Serialize)]
pub(super) struct HashedOwn<'a> {
    platforms: Vec<HashedPlatform<'a>>,
    sound_twins: bool,
    /// For each kind, in the order of the rules.
    pickups: Vec<HashedPickup<'a>>,
    enemies: Vec<HashedEnemy>,
    pieces: Vec<HashedPiece<'a>>,
    whole_piece: Option<usize>,
}

#[derive(Serialize)]
struct HashedPlatform<'a> {
    name: &'a str,
    chance: &'a Dial,
    width: Option<&'a Dial>,
    height: Option<&'a Dial>,
    launch_speed: Option<f64>,
    decoy: bool,
    hold_time: Option<&'a Dial>,
    sound_twin: bool,
    blink_times: Option<&'a [Dial; 2]>,
    travel: Option<&'a Dial>,
    vertical_travel: Option<&'a Dial>,
    speed: &'a Dial,
}

#[derive(Serialize)]
struct HashedPickup<'a> {
    boost: Option<[f64; 2]>,
    place: &'static str,
    count: &'a Dial,
}

#[derive(Serialize)]
struct HashedEnemy {
    stomp_speed: Option<f64>,
    roaming: &'static str,
}

#[derive(Serialize)]
struct HashedPiece<'a> {
    name: &'a str,
    chance: &'a Dial,
    levels: [u64; 2],
    mirror: bool,
    objects: u64,
}

impl<'a> HashedOwn<'a> {
    pub fn of(tuning: &'a Tuning) -> Self {
        let pickups = tuning.pickups.iter().map(|kind| {
            let PickupKind { placing, count, points: _ } = &kind.extra;
            let place = match placing {
                Placing::Platform => "platform",
                Placing::Trail => "trail",
                Placing::Prize => "prize",
            };
            HashedPickup {
                boost: kind.label.speed.map(|speed| [speed, kind.label.seconds]),
                place,
                count,
            }
        });
        let enemies = tuning.enemies.iter().map(|kind| {
            let EnemyKind { roaming, patrol: _ } = kind.extra;
            let roaming = match roaming {
                Roaming::Aside => "aside",
                Roaming::Crosses => "crosses",
                Roaming::Walks => "walks",
            };
            HashedEnemy { stomp_speed: kind.label.speed, roaming }
        });
        let pieces = tuning.pieces.iter().map(|piece| {
            let Piece { name, chance, levels, may_be_mirrored, level, air_below } = piece;
            let mut objects = Pin::default();
            pin(level, objects.integer(air_below.0));
            let levels = [levels.first(), levels.last()];
            HashedPiece {
                name,
                chance,
                levels,
                mirror: *may_be_mirrored,
                objects: objects.finish(),
            }
        });
        Self {
            platforms: tuning.platforms.iter().map(HashedPlatform::of).collect(),
            sound_twins: tuning.has_sound_twins,
            pickups: pickups.collect(),
            enemies: enemies.collect(),
            pieces: pieces.collect(),
            whole_piece: tuning.whole_piece,
        }
    }
}

impl<'a> HashedPlatform<'a> {
    fn of(kind: &'a OwnPlatform) -> Self {
        let OwnPlatform {
            label: Label { name, speed: launch_speed, seconds: _, properties: _ },
            chance,
            width,
            height,
            launch: _,
            is_decoy,
            hold_milliseconds,
            has_sound_twin,
            blink_milliseconds,
            travel,
            vertical_travel,
            speed,
        } = kind;
        let [width, height, travel, vertical_travel] =
            [width, height, travel, vertical_travel].map(|it| it.as_ref().map(|it| &it.0));
        Self {
            name,
            chance,
            width,
            height,
            launch_speed: *launch_speed,
            decoy: *is_decoy,
            hold_time: hold_milliseconds.as_ref(),
            sound_twin: *has_sound_twin,
            blink_times: blink_milliseconds.as_ref(),
            travel,
            vertical_travel,
            speed: &speed.0,
        }
    }
}

/// A piece's objects. What they have from their kinds alone is hashed with those.
fn pin(level: &ExactLevel, pin: &mut Pin) {
    let path =
        |ExactMotion { left, right, period, phase }| [left.0, right.0, period.into(), phase.into()];
    let mut add = |numbers: &[i64]| numbers.iter().for_each(|&number| _ = pin.integer(number));
    add(&[level.height.0, level.exit_x.0, level.platforms.len() as i64, level.decoys.len() as i64]);
    for platform in level.platforms.iter().chain(&level.decoys) {
        let ExactPlatform {
            motion,
            y,
            half_width,
            height,
            layer,
            falling,
            own,
            blinking,
            bob,
            launch: _,
            kind: _,
            spawn: _,
            method: _,
            is_timed: _,
        } = *platform;
        add(&[y.0, half_width.0, height.0, layer as i64, own.map_or(-1, i64::from)]);
        add([path(motion), path(bob)].as_flattened());
        add(&falling
            .map_or([-1; 2], |it| [it.hold_ticks.into(), it.return_ticks.map_or(-1, i64::from)]));
        add(&blinking
            .map_or([0; 3], |it| [it.solid_ticks, it.period_ticks, it.phase_ticks])
            .map(i64::from));
    }
    for &ExactItem { motion, bottom, half_width, height, kind, role, throw: _, roaming: _ } in
        &level.items
    {
        add(&[bottom.0, half_width.0, height.0, kind as i64]);
        add(&path(motion));
        add(&match role {
            Role::Pickup { layer, points } => [layer as i64, points.into()],
            Role::Enemy => [-1, 0],
        });
    }
}
