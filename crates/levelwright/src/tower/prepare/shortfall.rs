//! Refuses rules that ask for more than there is room for.
//!
//! No formula says what fits, so this makes a few levels and counts. The sample is fixed, so the same
//! rules always get the same answer. A default is never refused: it gives way.

use std::collections::BTreeSet;

use super::keys::TowerRules;
use crate::order::gather;
use crate::tower::level::{Method, Roaming};
use crate::tower::place::generator_2::{self, Census, Count, Counts, Reach};
use crate::tower::place::{ItemKind, PickupKind, Placing, Tuning};
use crate::{Dial, Error, LevelRange, Place, Result};

/// About how many platforms are made at each level that is looked at.
const PLATFORMS: u64 = 600;
/// A small sample can fall short by chance, so rules are only refused by one of this size.
const PLATFORMS_TO_REFUSE: u64 = 3_000;
/// The promise is four fifths. A sample must do better, since other seeds may do worse.
const LEAST_PERCENT: u64 = 85;

/// Which of the keys that can fall short the file sets.
#[derive(Clone, Copy)]
pub(super) struct Written {
    methods: [bool; 5],
    forks: bool,
    enemies: bool,
    enemy_chance: bool,
    pickup_chance: bool,
}

impl Written {
    pub fn of(rules: &TowerRules) -> Self {
        let (spawn, weights) = (&rules.spawn, &rules.spawn.weights);
        Self {
            methods: [&None, &weights.pair, &None, &weights.falling, &weights.moving]
                .map(|it| it.is_some()),
            forks: spawn.fork_chance.is_some(),
            enemy_chance: spawn.enemy_chance.is_some(),
            pickup_chance: spawn.pickup_chance.is_some(),
            enemies: spawn.enemy_chance.is_some()
                || rules.enemies.iter().any(|it| it.width.is_some() || it.height.is_some()),
        }
    }
}

pub(super) fn refuse(
    reach: &Reach,
    tuning: &Tuning,
    written: Written,
    levels: LevelRange,
) -> Result<()> {
    let is_choosy = |kind: &ItemKind<PickupKind>| {
        kind.throw.is_some() || kind.extra.placing != Placing::Platform
    };
    let has_own = reach.platforms.are_timed
        || !tuning.platforms.is_empty()
        || tuning.pickups.iter().any(is_choosy);
    let is_written = written.forks || written.enemies || written.methods.contains(&true);
    if !(is_written || has_own) {
        return Ok(());
    }
    let dials = [
        &tuning.platform_width.0,
        &tuning.gap,
        &tuning.sideways,
        &tuning.enemy_chance,
        &tuning.fork_chance,
    ];
    let dials =
        dials.into_iter().chain(&tuning.weights).chain(tuning.rise.as_ref().map(|rise| &rise.0));
    let timed =
        tuning.enemies.iter().filter(|it| it.extra.roaming != Roaming::Aside).map(|it| &it.weight);
    let choosy = tuning.pickups.iter().filter(|it| is_choosy(it)).map(|it| &it.weight);
    let dials =
        dials.chain(tuning.platforms.iter().map(|it| &it.chance)).chain(timed).chain(choosy);
    // A curve can have thousands of points, so it is looked at where it is lowest and highest.
    let corners = dials.flat_map(|dial: &Dial| {
        let corners =
            Vec::from_iter(dial.corners().map(|level| level.clamp(levels.first(), levels.last())));
        [1, -1].map(|sign| {
            corners.iter().copied().min_by_key(|&level| (sign * dial.middle(level), level))
        })
    });
    let corners = corners.flatten();
    for level in gather::<BTreeSet<_>, _>(corners) {
        let (mut census, mut seed) = (Census::default(), 0_u64);
        let mut judge_a_sample_of = |platforms| {
            while census.platforms < platforms {
                census
                    .add(&generator_2::level(reach, tuning, Place { seed: seed.into(), level }).1);
                seed += 1;
            }
            judge(reach, tuning, written, level, &census)
        };
        judge_a_sample_of(PLATFORMS).or_else(|_| judge_a_sample_of(PLATFORMS_TO_REFUSE))?;
    }
    Ok(())
}

fn judge(
    reach: &Reach,
    tuning: &Tuning,
    written: Written,
    level: u64,
    census: &Census,
) -> Result<()> {
    let world = &reach.world;
    let check = |key: &str, things: &str, Count { asked, placed }: Count, advice: &str| {
        // One that is missing among a few says nothing.
        if 100 * (placed + 1) >= LEAST_PERCENT * asked {
            return Ok(());
        }
        let problem = format!(
            "asks for {asked} {things} in a sample of {} platforms at level {level}, but only {placed} fit in a world \
             {} wide, with platforms up to {} wide and a player of {}; lower it, or {advice}",
            census.platforms,
            world.setup.width,
            world.in_units(tuning.platform_width.at(level).high.length()),
            world.setup.player_width,
        );
        Err(Error::rules(key, problem))
    };
    let more_room = "widen the world or narrow the platforms";
    for (method, count) in
        Method::ALL.into_iter().zip(census.methods).filter(|it| written.methods[it.0 as usize])
    {
        let advice = match method {
            Method::Pair => more_room,
            _ => {
                "give the player more time, with a smaller `margin.input_seconds`, a longer hold or a higher rise"
            }
        };
        check(&format!("spawn.weights.{}", method.name()), "such spawns", count, advice)?;
    }
    if written.forks {
        check("spawn.fork_chance", "forks", census.forks, more_room)?;
    }
    let ends = |counts: &Counts| counts.0.clone().into_iter();
    for (kind, count) in tuning.platforms.iter().zip(ends(&census.own_platforms)) {
        let advice = match kind.blink_milliseconds.is_some() || kind.vertical_travel.is_some() {
            true => {
                "widen the world or narrow the platforms, since this kind keeps out of the way of the hops below it"
            }
            false if kind.launch.is_some() => {
                "have fewer pairs and forks, since a launch has its height to itself"
            }
            false => more_room,
        };
        check(&format!("platforms.{}.chance", kind.label.name), "such platforms", count, advice)?;
    }
    // Where the chance is a default it gives way, but a kind that never fits would be missed in silence.
    let unless_it_gives_way = |count: Count, is_written: bool| {
        Some(count).filter(|it| is_written || (it.placed == 0 && it.asked >= 10))
    };
    for (kind, count) in tuning.enemies.iter().zip(ends(&census.timed_enemies)) {
        let Some(count) = unless_it_gives_way(count, written.enemy_chance) else { continue };
        let advice = "leave out its `speed` so that one that fits is chosen, or widen the world: it must keep out of the \
                      way for a whole hop and the wait for it, and then get over the platform and away in five seconds";
        check(&format!("enemies.{}", kind.label.name), "such enemies", count, advice)?;
    }
    for (kind, count) in tuning.pickups.iter().zip(ends(&census.pickups)) {
        let Some(count) = unless_it_gives_way(count, written.pickup_chance) else { continue };
        let advice = match kind.throw {
            Some(_) => {
                "raise `level.height` or shorten the boost: each needs a landing and air with no enemy, inside its level"
            }
            None => "have more static platforms, with free air beside them",
        };
        check(&format!("pickups.{}", kind.label.name), "such pickups", count, advice)?;
    }
    if written.enemies {
        check(
            "spawn.enemy_chance",
            "enemies",
            census.enemies,
            "widen the world, or make the enemies or the platforms smaller",
        )?;
    }
    Ok(())
}
