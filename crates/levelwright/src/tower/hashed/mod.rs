//! What the rules hash in a tower id covers.
//!
//! The hash is of these types' JSON, so **no name or value in them may ever change**. They are
//! copies, so that the working types can be renamed. Those are taken apart here without `..`, so a new
//! field does not compile until it is dealt with. Pass over a field that shapes no level. Hash any
//! other only when it differs from the value that gives the released levels.

mod own;

use own::HashedOwn;
use serde::Serialize;

use super::movement::{Edges, Integrator, Jump, Lift, Physics, World};
use super::place::{ItemKind, Patrol, Placer, Tuning};
use crate::{Dial, Pin, RulesHash};

pub(super) fn rules_hash(Placer { world, tuning, reach: _ }: &Placer) -> RulesHash {
    // The reach follows from the rest. The setup does not, quite, and is in every level.
    let mut setup = Pin::default();
    world.setup.pin(&mut setup);
    let (hashed_world, hashed_tuning) = (HashedWorld::of(world), HashedTuning::of(tuning));
    let Some((movement, envelope)) = world.movement.as_ref().zip(world.envelope.as_ref()) else {
        return RulesHash::of(&(setup.finish(), hashed_world, hashed_tuning));
    };
    movement.pin(&mut setup);
    RulesHash::of(&HashedGenerator2 {
        setup: setup.finish(),
        world: hashed_world,
        strong: HashedPhysics::of(envelope.strongest()),
        tuning: hashed_tuning,
        rise: tuning.rise.as_ref().map(|rise| &rise.0),
        own: HashedOwn::of(tuning),
    })
}

/// Generator 1 hashes the first, second and fourth of these, as a list.
#[derive(Serialize)]
struct HashedGenerator2<'a> {
    /// With the movement.
    setup: u64,
    world: HashedWorld,
    strong: HashedPhysics,
    tuning: HashedTuning<'a>,
    rise: Option<&'a Dial>,
    own: HashedOwn<'a>,
}

#[derive(Serialize)]
struct HashedWorld {
    scale: i64,
    ticks_per_kilosecond: i64,
    physics: HashedPhysics,
    weak: HashedPhysics,
    jump: &'static str,
    jump_height: i64,
    width: i64,
    edges: &'static str,
    view_height: i64,
    camera_height: i64,
    layers: u8,
    player_half: i64,
    player_height: i64,
    window: usize,
    swap_ticks: usize,
}

#[derive(Serialize)]
struct HashedPhysics {
    gravity: i64,
    fall_gravity: i64,
    max_fall_speed: Option<i64>,
    jump_speed: i64,
    run_speed: i64,
    run_acceleration: Option<i64>,
    integrator: &'static str,
}

#[derive(Serialize)]
struct HashedTuning<'a> {
    platform_width: &'a Dial,
    platform_height: &'a Dial,
    level_height: &'a Dial,
    gap: &'a Dial,
    sideways: &'a Dial,
    swap_chance: &'a Dial,
    fork_chance: &'a Dial,
    run_length: &'a Dial,
    pickup_chance: &'a Dial,
    enemy_chance: &'a Dial,
    weights: &'a [Dial; 5],
    hold_time: &'a Dial,
    return_time: Option<&'a Dial>,
    patrol: HashedPatrol<'a>,
    pickups: Vec<HashedKind<'a, &'a Dial>>,
    enemies: Vec<HashedKind<'a, HashedPatrol<'a>>>,
}

#[derive(Serialize)]
struct HashedPatrol<'a> {
    travel: &'a Dial,
    speed: &'a Dial,
}

#[derive(Serialize)]
struct HashedKind<'a, Extra> {
    name: &'a str,
    weight: &'a Dial,
    width: &'a Dial,
    height: &'a Dial,
    extra: Extra,
}

impl HashedWorld {
    fn of(world: &World) -> Self {
        let World {
            setup: _,
            movement: _,
            envelope: _,
            highest_jump: _,
            scale,
            ticks_per_kilosecond,
            ref physics,
            ref weak_physics,
            jump,
            jump_height,
            width,
            edges,
            view_height,
            camera_height,
            layers,
            player_half_width,
            player_height,
            input_window_ticks,
            swap_ticks,
        } = *world;
        Self {
            scale,
            ticks_per_kilosecond,
            physics: HashedPhysics::of(physics),
            weak: HashedPhysics::of(weak_physics),
            jump: match jump {
                Jump::Bounce => "bounce",
                Jump::Button => "button",
            },
            jump_height: jump_height.0,
            width: width.0,
            edges: match edges {
                Edges::Wrap => "wrap",
                Edges::Walls => "walls",
            },
            view_height: view_height.0,
            camera_height: camera_height.0,
            layers,
            player_half: player_half_width.0,
            player_height: player_height.0,
            window: input_window_ticks,
            swap_ticks,
        }
    }
}

impl HashedPhysics {
    /// The other rates of running, and the jump's shape, are hashed with the movement.
    fn of(Physics { run, lift, throw_share: _ }: &Physics) -> Self {
        let Lift { gravity, fall_gravity, max_fall_speed, jump_speed, integrator, shape: _ } =
            *lift;
        Self {
            gravity: gravity.0,
            fall_gravity: fall_gravity.0,
            max_fall_speed: (max_fall_speed != Lift::NO_LIMIT).then_some(max_fall_speed.0),
            jump_speed: jump_speed.0,
            run_speed: run.air.speed.0,
            run_acceleration: run.air.speed_up.map(|rate| rate.acceleration.0),
            integrator: match integrator {
                Integrator::VelocityFirst => "velocity-first",
                Integrator::PositionFirst => "position-first",
                Integrator::Trapezoid => "trapezoid",
            },
        }
    }
}

impl<'a> HashedTuning<'a> {
    fn of(tuning: &'a Tuning) -> Self {
        let Tuning {
            platform_width,
            platform_height,
            level_height,
            gap,
            rise: _,
            sideways,
            swap_chance,
            fork_chance,
            run_length,
            pickup_chance,
            enemy_chance,
            weights,
            hold_milliseconds,
            return_milliseconds,
            patrol,
            pickups,
            enemies,
            // `HashedOwn` has those of these that shape a level.
            plain: _,
            platforms: _,
            has_sound_twins: _,
            pieces: _,
            whole_piece: _,
            level_properties: _,
        } = tuning;
        Self {
            platform_width: &platform_width.0,
            platform_height: &platform_height.0,
            level_height: &level_height.0,
            gap,
            sideways,
            swap_chance,
            fork_chance,
            run_length,
            pickup_chance,
            enemy_chance,
            weights,
            hold_time: hold_milliseconds,
            return_time: return_milliseconds.as_ref(),
            patrol: HashedPatrol::of(patrol),
            pickups: pickups.iter().map(|kind| HashedKind::of(kind, |it| &it.points)).collect(),
            enemies: enemies
                .iter()
                .map(|kind| HashedKind::of(kind, |it| HashedPatrol::of(&it.patrol)))
                .collect(),
        }
    }
}

impl<'a> HashedPatrol<'a> {
    fn of(Patrol { travel, speed }: &'a Patrol) -> Self {
        Self { travel: &travel.0, speed: &speed.0 }
    }
}

impl<'a, Extra> HashedKind<'a, Extra> {
    fn of<Working>(kind: &'a ItemKind<Working>, hashed: fn(&'a Working) -> Extra) -> Self {
        // A user's properties pass through to the level, and shape nothing.
        let ItemKind { label, weight, width, height, extra, throw: _ } = kind;
        Self { name: &label.name, weight, width: &width.0, height: &height.0, extra: hashed(extra) }
    }
}
