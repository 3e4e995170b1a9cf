//! The keys that can change from level to level: their defaults and their checks.

use super::keys::{TowerRules, WeightRules};
use super::kinds::{self, refuse_all_zero};
use super::numbers::round_to_two_digits;
use super::sizes::Sizes;
use crate::tower::level::Label;
use crate::tower::place::Tuning;
use crate::{Curve, Dial, Result, Tunable};

/// The defaults that differ from one generator to the next, apart from sizes.
pub(crate) struct Usual {
    pub gap: Tunable,
    pub sideways: Tunable,
    /// In the order of `Method::ALL`.
    pub weights: [Curve; 5],
    /// For a game with a jump button.
    pub hold_seconds: f64,
}

impl Usual {
    pub fn generator_1(sizes: &Sizes<'_>) -> Self {
        let ramp = |first, last| sizes.ramp(first, last);
        Self {
            gap: Tunable::range(ramp(0.2, 0.7), ramp(0.7, 1.0)),
            sideways: Tunable::range(ramp(0.2, 0.4), ramp(0.8, 1.0)),
            weights: [
                ramp(30.0, 1.0),
                ramp(35.0, 0.5),
                ramp(30.0, 0.5),
                ramp(2.0, 49.0),
                ramp(3.0, 49.0),
            ],
            hold_seconds: 0.4,
        }
    }
}

pub(crate) fn prepare(rules: TowerRules, sizes: &Sizes<'_>, usual: Usual) -> Result<Tuning> {
    let TowerRules { platform, level, spawn, falling, moving, pickups, enemies, platforms, .. } =
        rules;
    let (world, setup) = (sizes.world, &sizes.world.setup);
    let ramp = |easy, hard| sizes.ramp(easy, hard);
    let share =
        |key, given: Option<Tunable>, usual: Tunable| sizes.share(key, given.unwrap_or(usual));
    let return_time = falling.return_seconds.clone().unwrap_or(2.5.into());
    let return_time = sizes.dial("falling.return_seconds", return_time, 0.1..=600.0, 1000.0)?;
    let views =
        |count: f64| round_to_two_digits(count * setup.view_height.min(5.0 * setup.jump_height));
    let stride = world.in_units(sizes.stride);
    Ok(Tuning {
        platform_width: sizes.platform_width("platform.width", platform.width)?,
        platform_height: sizes.platform_height("platform.height", platform.height)?,
        level_height: sizes.length(
            "level.height",
            level.height.unwrap_or(ramp(views(4.0), views(5.0)).into()),
            round_to_two_digits(100.0 * setup.jump_height),
        )?,
        gap: share("spawn.gap", spawn.gap, usual.gap)?,
        rise: spawn
            .rise
            .map(|rise| {
                sizes.length("spawn.rise", rise, round_to_two_digits(100.0 * setup.jump_height))
            })
            .transpose()?,
        sideways: share("spawn.sideways", spawn.sideways, usual.sideways)?,
        swap_chance: share("spawn.swap_chance", spawn.swap_chance, ramp(0.42, 0.55).into())?,
        fork_chance: share("spawn.fork_chance", spawn.fork_chance, 0.2.into())?,
        run_length: sizes.dial(
            "spawn.run_length",
            spawn.run_length.unwrap_or(Tunable::range(3.0, 4.0)),
            2.0..=20.0,
            1.0,
        )?,
        pickup_chance: share("spawn.pickup_chance", spawn.pickup_chance, 0.15.into())?,
        enemy_chance: share("spawn.enemy_chance", spawn.enemy_chance, ramp(0.02, 0.18).into())?,
        weights: method_weights(spawn.weights, usual.weights, sizes)?,
        hold_milliseconds: sizes.hold_time(
            "falling.hold_seconds",
            falling.hold_seconds.clone(),
            usual.hold_seconds,
        )?,
        return_milliseconds: falling.returns.unwrap_or(true).then_some(return_time),
        patrol: sizes.patrol(
            "moving",
            moving.travel.unwrap_or(Tunable::range(
                round_to_two_digits(0.7 * stride),
                round_to_two_digits(1.1 * stride),
            )),
            moving.speed.clone(),
        )?,
        pickups: kinds::pickups(pickups, sizes)?,
        enemies: kinds::enemies(enemies, sizes)?,
        platforms: kinds::platforms(
            platforms,
            sizes,
            (&falling, usual.hold_seconds),
            &moving.speed,
        )?,
        plain: Label { properties: platform.properties, ..Label::default() },
        // Where a fallen platform never returns, a fork of two that fall is no alternative at all.
        has_sound_twins: falling
            .sound_twin
            .unwrap_or(world.envelope.is_some() && falling.returns == Some(false)),
        pieces: Vec::new(),
        whole_piece: None,
        level_properties: level.properties,
    })
}

fn method_weights(rules: WeightRules, usual: [Curve; 5], sizes: &Sizes<'_>) -> Result<[Dial; 5]> {
    let weight = |key, given: Option<Tunable>, usual| sizes.weight(key, given.unwrap_or(usual));
    let [single, pair, run, falling, moving] = usual.map(Tunable::from);
    let weights = [
        weight("spawn.weights.single", rules.single, single)?,
        weight("spawn.weights.pair", rules.pair, pair)?,
        weight("spawn.weights.run", rules.run, run)?,
        weight("spawn.weights.falling", rules.falling, falling)?,
        weight("spawn.weights.moving", rules.moving, moving)?,
    ];
    refuse_all_zero("spawn.weights", &weights, sizes.levels)?;
    Ok(weights)
}
