//! The keys that can change from level to level: their defaults and their checks.

use std::collections::BTreeSet;

use super::keys::{TowerRules, WeightRules};
use super::numbers::round_to_two_digits;
use super::sizes::Sizes;
use crate::tower::movement::Jump;
use crate::tower::place::{ItemKind, MILLION, Tuning};
use crate::tunable::first_level_with_none;
use crate::{Curve, Dial, Error, LevelRange, Result, Tunable};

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
    let TowerRules { platform, level, spawn, falling, moving, pickups, enemies, .. } = rules;
    let (world, setup) = (sizes.world, &sizes.world.setup);
    let ramp = |easy, hard| sizes.ramp(easy, hard);
    let share = |key, given: Option<Tunable>, usual: Tunable| {
        sizes.dial(key, given.unwrap_or(usual), 0.0..=1.0, MILLION as f64)
    };
    let return_time = falling.return_seconds.unwrap_or(2.5.into());
    let return_time = sizes.dial("falling.return_seconds", return_time, 0.1..=600.0, 1000.0)?;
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
        run_length: sizes.dial(
            "spawn.run_length",
            spawn.run_length.unwrap_or(Tunable::range(3.0, 4.0)),
            2.0..=20.0,
            1.0,
        )?,
        pickup_chance: share("spawn.pickup_chance", spawn.pickup_chance, 0.15.into())?,
        enemy_chance: share("spawn.enemy_chance", spawn.enemy_chance, ramp(0.02, 0.18).into())?,
        weights: method_weights(spawn.weights, usual.weights, sizes)?,
        hold_milliseconds: hold_time(falling.hold_seconds, usual.hold_seconds, sizes)?,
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

fn hold_time(given: Option<Tunable>, usual: f64, sizes: &Sizes<'_>) -> Result<Dial> {
    let (key, world) = ("falling.hold_seconds", sizes.world);
    if world.jump == Jump::Bounce {
        return sizes.dial(key, given.unwrap_or(0.0.into()), 0.0..=600.0, 1000.0);
    }
    // Generator 2's jumps are fully held, and the button takes a tick to come up.
    let ticks = world.input_window_ticks + usize::from(world.envelope.is_some());
    let least = (ticks as f64 / world.setup.ticks_per_second * 1e3).ceil() / 1e3;
    sizes.dial(key, given.unwrap_or(least.max(usual).into()), least..=600.0, 1000.0).map_err(
        |error| error.with_note("with a jump button, a platform must hold for one input's window"),
    )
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
    refuse_all_zero("spawn.weights", &weights)?;
    Ok(weights)
}

fn refuse_all_zero<'a>(key: &str, weights: impl IntoIterator<Item = &'a Dial>) -> Result<()> {
    let weights = Vec::from_iter(weights.into_iter().map(|weight| (0, weight)));
    match first_level_with_none(key, &weights, LevelRange::ALL)?.filter(|_| !weights.is_empty()) {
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
    refuse_all_zero(key, kinds.iter().map(|kind| &kind.weight))?;
    Ok(kinds)
}
