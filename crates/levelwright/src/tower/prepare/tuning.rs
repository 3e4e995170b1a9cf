//! The keys that can change from level to level: their defaults and their checks.

use std::collections::BTreeSet;

use super::keys::{TowerRules, WeightRules};
use super::numbers::{ramp, round_to_two_digits, weight};
use super::sizes::Sizes;
use crate::tower::movement::{Jump, World};
use crate::tower::place::{ItemKind, MILLION, Tuning};
use crate::{Curve, Dial, Error, Result, Tunable};

const MAX_KINDS: usize = 100;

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
    pub fn generator_1() -> Self {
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

pub(crate) fn prepare(rules: TowerRules, sizes: &Sizes<'_>, usual: &Usual) -> Result<Tuning> {
    let TowerRules { platform, level, spawn, falling, moving, pickups, enemies, .. } = rules;
    let (world, setup) = (sizes.world, &sizes.world.setup);
    let share = |key, given: Option<Tunable>, usual: Tunable| {
        given.unwrap_or(usual).dial(key, 0.0..=1.0, MILLION as f64)
    };
    let return_time = falling.return_seconds.unwrap_or(2.5.into());
    let return_time = return_time.dial("falling.return_seconds", 0.1..=600.0, 1000.0)?;
    let views =
        |count: f64| round_to_two_digits(count * setup.view_height.min(5.0 * setup.jump_height));
    let stride = world.in_units(sizes.stride);
    Ok(Tuning {
        platform_width: sizes.platform_width(platform.width)?,
        platform_height: sizes.platform_height(platform.height)?,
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
        run_length: (spawn.run_length.unwrap_or(Tunable::range(3.0, 4.0))).dial(
            "spawn.run_length",
            2.0..=20.0,
            1.0,
        )?,
        pickup_chance: share("spawn.pickup_chance", spawn.pickup_chance, 0.15.into())?,
        enemy_chance: share("spawn.enemy_chance", spawn.enemy_chance, ramp(0.02, 0.18).into())?,
        weights: method_weights(spawn.weights, usual.weights)?,
        hold_milliseconds: hold_time(falling.hold_seconds, usual.hold_seconds, world)?,
        return_milliseconds: falling.returns.unwrap_or(true).then_some(return_time),
        patrol: sizes.patrol(
            "moving",
            moving.travel.unwrap_or(Tunable::range(
                round_to_two_digits(0.7 * stride),
                round_to_two_digits(1.1 * stride),
            )),
            moving.speed,
        )?,
        pickups: kinds("pickups", pickups, |rules| sizes.pickup(rules))?,
        enemies: kinds("enemies", enemies, |rules| sizes.enemy(rules))?,
    })
}

fn hold_time(given: Option<Tunable>, usual: f64, world: &World) -> Result<Dial> {
    let key = "falling.hold_seconds";
    if world.jump == Jump::Bounce {
        return given.unwrap_or(0.0.into()).dial(key, 0.0..=600.0, 1000.0);
    }
    let least = (world.input_window_ticks as f64 / world.setup.ticks_per_second * 1e3).ceil() / 1e3;
    (given.unwrap_or(least.max(usual).into()).dial(key, least..=600.0, 1000.0)).map_err(|error| {
        error.with_note("with a jump button, a platform must hold for one input's window")
    })
}

fn method_weights(rules: WeightRules, usual: [Curve; 5]) -> Result<[Dial; 5]> {
    let [single, pair, run, falling, moving] = usual.map(Tunable::from);
    let weights = [
        weight("spawn.weights.single", rules.single, single)?,
        weight("spawn.weights.pair", rules.pair, pair)?,
        weight("spawn.weights.run", rules.run, run)?,
        weight("spawn.weights.falling", rules.falling, falling)?,
        weight("spawn.weights.moving", rules.moving, moving)?,
    ];
    refuse_all_zero("spawn.weights", &weights)?;
    Ok(weights)
}

fn refuse_all_zero(key: &str, weights: &[Dial]) -> Result<()> {
    let all_zero = |&level: &u64| weights.iter().all(|weight| *weight.at(level).start() == 0);
    match weights.iter().flat_map(Dial::corners).filter(all_zero).min() {
        Some(level) => Err(Error::rules(
            key,
            format!("can all be 0 at level {level}; keep one weight above 0"),
        )),
        None => Ok(()),
    }
}

fn kinds<R, Extra>(
    key: &str,
    rules: Vec<R>,
    resolve: impl Fn(R) -> Result<ItemKind<Extra>>,
) -> Result<Vec<ItemKind<Extra>>> {
    if rules.len() > MAX_KINDS {
        return Err(Error::rules(
            key,
            format!("has {} kinds, over the limit of {MAX_KINDS}", rules.len()),
        ));
    }
    let kinds = rules.into_iter().map(resolve).collect::<Result<Vec<_>>>()?;
    let mut names = BTreeSet::new();
    for ItemKind { name, .. } in &kinds {
        let is_plain =
            (1..=100).contains(&name.chars().count()) && !name.contains(char::is_control);
        if !is_plain || !names.insert(name.to_lowercase()) {
            let problem = format!(
                "has the name `{:.100}`; give each kind its own, of 1 to 100 letters",
                name.escape_debug().to_string()
            );
            return Err(Error::rules(key, problem));
        }
    }
    refuse_all_zero(key, &kinds.iter().map(|kind| kind.weight).collect::<Vec<_>>())?;
    Ok(kinds)
}
