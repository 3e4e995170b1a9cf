//! The user's own kinds of platform, pickup and enemy: their defaults and their checks.

use std::collections::BTreeSet;

use super::keys::FallingRules;
use super::kind_keys::{EnemyRules, OwnPlatformRules, PickupRules};
use super::numbers::{positive, round_to_two_digits, within};
use super::sizes::Sizes;
use crate::tower::level::{Label, PLAIN, Roaming};
use crate::tower::movement::{Throw, World};
use crate::tower::place::{EnemyKind, ItemKind, MILLION, OwnPlatform, PickupKind, Placing};
use crate::tunable::first_level_with_none;
use crate::{Dial, Error, LevelRange, Result, Tunable};

const MAX_KINDS: usize = 100;
/// The highest that a launch or a boost may go, in jumps.
const MAX_FLIGHT_JUMPS: i64 = 60;
const MAX_FLIGHT_TICKS: usize = 50_000;

/// `falling` comes with the default of its hold, and `speed` is that of moving platforms.
pub(super) fn platforms(
    rules: Vec<OwnPlatformRules>,
    sizes: &Sizes<'_>,
    (falling, usual_hold): (&FallingRules, f64),
    speed: &Option<Tunable>,
) -> Result<Vec<OwnPlatform>> {
    check_names("platforms", rules.iter().map(|it| &it.name))?;
    let resolve = |rules: OwnPlatformRules| {
        let table = format!("platforms.{}", rules.name);
        let key = |key: &str| format!("{table}.{key}");
        refuse_contradictions(&table, &rules)?;
        let launch_speed = positive(&key("launch_speed"), rules.launch_speed)?;
        let launch =
            launch_speed.map(|speed| flight(sizes.world, &key("launch_speed"), speed, 0.0));
        let hold = rules.hold_seconds.clone().or(falling.hold_seconds.clone());
        let hold = (rules.crumbles || rules.hold_seconds.is_some())
            .then(|| sizes.hold_time(&key("hold_seconds"), hold, usual_hold));
        let time = |name, given| sizes.dial(&key(name), given, 0.05..=600.0, 1000.0);
        let blink = rules.blink.map(|it| {
            Ok::<_, Error>([
                time("blink.on_seconds", it.on_seconds)?,
                time("blink.off_seconds", it.off_seconds)?,
            ])
        });
        let most = round_to_two_digits(1e4 * sizes.world.setup.jump_height);
        let path =
            |name, given: Option<Tunable>| given.map(|it| sizes.length(&key(name), it, most));
        let width = |given| match rules.decoy {
            true => sizes.length(&key("width"), given, sizes.world.setup.width),
            false => sizes.platform_width(&key("width"), Some(given)),
        };
        Ok(OwnPlatform {
            chance: sizes.share(&key("chance"), rules.chance.unwrap_or(0.0.into()))?,
            width: rules.width.map(width).transpose()?,
            height: rules
                .height
                .map(|it| sizes.platform_height(&key("height"), Some(it)))
                .transpose()?,
            launch: launch.transpose()?,
            is_decoy: rules.decoy,
            hold_milliseconds: hold.transpose()?,
            has_sound_twin: rules.sound_twin,
            blink_milliseconds: blink.transpose()?,
            travel: path("travel", rules.travel).transpose()?,
            vertical_travel: path("vertical_travel", rules.vertical_travel).transpose()?,
            speed: sizes.patrol(&table, 0.0.into(), rules.speed.or(speed.clone()))?.speed,
            label: Label {
                name: rules.name,
                properties: rules.properties,
                speed: launch_speed,
                seconds: 0.0,
            },
        })
    };
    let kinds = rules.into_iter().map(resolve).collect::<Result<Vec<_>>>()?;
    refuse_more_than_all(&kinds)?;
    Ok(kinds)
}

fn refuse_contradictions(table: &str, rules: &OwnPlatformRules) -> Result<()> {
    let crumbles = rules.crumbles || rules.hold_seconds.is_some();
    let moves = rules.travel.is_some() || rules.vertical_travel.is_some();
    let (key, problem) = if rules.name.eq_ignore_ascii_case(PLAIN) {
        (
            "name",
            "is that of the platforms that `[platform]` describes; change them there, or choose another",
        )
    } else if rules.decoy && (rules.launch_speed.is_some() || crumbles) {
        (
            "decoy",
            "is true, so nobody lands on it, and it cannot launch or crumble; remove one of them",
        )
    } else if rules.sound_twin && !crumbles {
        ("sound_twin", "is for a platform that crumbles; add `crumbles = true`")
    } else if rules.sound_twin
        && (rules.launch_speed.is_some()
            || rules.blink.is_some()
            || rules.vertical_travel.is_some())
    {
        (
            "sound_twin",
            "is true, but a platform that launches, blinks or moves up and down has its height to itself; remove one of them",
        )
    } else if rules.speed.is_some() && !moves {
        ("speed", "is for a platform that moves; add `travel` or `vertical_travel`")
    } else {
        return Ok(());
    };
    Err(Error::rules(&format!("{table}.{key}"), problem))
}

/// A platform of the route is of one kind at most.
fn refuse_more_than_all(kinds: &[OwnPlatform]) -> Result<()> {
    let chances = || kinds.iter().filter(|it| !it.is_decoy).map(|it| &it.chance);
    let sum_at = |level| chances().map(|it| it.middle(level)).sum::<i64>();
    match chances()
        .flat_map(Dial::corners)
        .find(|&level| sum_at(level) > MILLION + MAX_KINDS as i64)
    {
        Some(level) => Err(Error::rules(
            "platforms",
            format!(
                "have chances that add up to {} at level {level}; apart from decoys, keep them to 1",
                sum_at(level) as f64 / MILLION as f64
            ),
        )),
        None => Ok(()),
    }
}

pub(super) fn pickups(
    rules: Vec<PickupRules>,
    sizes: &Sizes<'_>,
) -> Result<Vec<ItemKind<PickupKind>>> {
    check_names("pickups", rules.iter().map(|it| &it.name))?;
    let resolve = |rules| {
        let PickupRules { name, weight, width, height, points, boost, place, count, properties } =
            rules;
        let (world, table, placing) =
            (sizes.world, format!("pickups.{name}"), place.unwrap_or_default());
        let key = |key: &str| format!("{table}.{key}");
        if boost.is_some() && placing != Placing::Platform {
            return Err(Error::rules(&key("place"), "must be `platform` for a pickup that boosts"));
        }
        if count.is_some() && placing != Placing::Trail {
            return Err(Error::rules(&key("count"), "is for a trail; add `place = \"trail\"`"));
        }
        let extra = PickupKind {
            points: sizes.dial(&key("points"), points.unwrap_or(10.0.into()), -1e6..=1e6, 1.0)?,
            placing,
            count: sizes.dial(&key("count"), count.unwrap_or(4.0.into()), 1.0..=8.0, 1.0)?,
        };
        let speed = positive(&key("boost.speed"), boost.as_ref().map(|it| it.speed))?;
        let seconds =
            boost.map_or(Ok(0.0), |it| within(&key("boost.seconds"), it.seconds, 0.01..=60.0))?;
        let throw =
            speed.map(|speed| flight(world, &key("boost.speed"), speed, seconds)).transpose()?;
        let least = sizes.narrowest_pickup();
        let usual = round_to_two_digits((0.75 * world.setup.player_width).max(1.1 * least));
        let label = Label { name, properties, speed, seconds };
        let kind = item_kind(sizes, &table, label, [weight, width, height], usual, extra)?;
        if world.in_units(kind.width.lowest().length()) < least {
            let problem = format!("must be at least {least}, or one tick's run could step over it");
            return Err(Error::rules(&key("width"), problem));
        }
        Ok(ItemKind { throw, ..kind })
    };
    let kinds = rules.into_iter().map(resolve).collect::<Result<Vec<_>>>()?;
    refuse_all_zero("pickups", kinds.iter().map(|kind| &kind.weight), sizes.levels)?;
    Ok(kinds)
}

pub(super) fn enemies(
    rules: Vec<EnemyRules>,
    sizes: &Sizes<'_>,
) -> Result<Vec<ItemKind<EnemyKind>>> {
    check_names("enemies", rules.iter().map(|it| &it.name))?;
    let resolve = |rules| {
        let EnemyRules {
            name,
            weight,
            width,
            height,
            travel,
            speed,
            stomp_speed,
            crosses,
            walks,
            properties,
        } = rules;
        let (world, table) = (sizes.world, format!("enemies.{name}"));
        let (player, key) = (world.setup.player_width, |key: &str| format!("{table}.{key}"));
        let (roaming, usual_travel) = match (crosses, walks) {
            (true, true) => {
                return Err(Error::rules(
                    &key("walks"),
                    "is true, and so is `crosses`; keep one of them",
                ));
            }
            (true, _) => (Roaming::Crosses, world.setup.width.into()),
            (_, true) => (Roaming::Walks, world.setup.width.into()),
            _ => (Roaming::Aside, Tunable::range(0.0, round_to_two_digits(2.5 * player))),
        };
        // Only some speeds suit the room that a hop leaves, so the default of one that is timed has many.
        let [slow, fast] =
            [0.06, 0.4].map(|share| round_to_two_digits(share * world.setup.run_speed));
        let speed = speed.or((roaming != Roaming::Aside).then(|| Tunable::range(slow, fast)));
        let patrol = sizes.patrol(&table, travel.unwrap_or(usual_travel), speed)?;
        if roaming != Roaming::Aside && patrol.travel.lowest().0 == 0 {
            return Err(Error::rules(
                &key("travel"),
                "can be 0, but an enemy that crosses or walks has to move out of the way",
            ));
        }
        let speed = positive(&key("stomp_speed"), stomp_speed)?;
        let throw = speed.map(|speed| throw(world, &key("stomp_speed"), speed, 0.0)).transpose()?;
        let (label, usual) = (
            Label { name, properties, speed, seconds: 0.0 },
            round_to_two_digits(player.min(sizes.usual_enemy)),
        );
        let kind = item_kind(
            sizes,
            &table,
            label,
            [weight, width, height],
            usual,
            EnemyKind { patrol, roaming },
        )?;
        Ok(ItemKind { throw, ..kind })
    };
    let kinds = rules.into_iter().map(resolve).collect::<Result<Vec<_>>>()?;
    refuse_all_zero("enemies", kinds.iter().map(|kind| &kind.weight), sizes.levels)?;
    Ok(kinds)
}

fn item_kind<Extra>(
    sizes: &Sizes<'_>,
    table: &str,
    label: Label,
    [weight, width, height]: [Option<Tunable>; 3],
    usual_size: f64,
    extra: Extra,
) -> Result<ItemKind<Extra>> {
    let setup = &sizes.world.setup;
    let size = |key, given: Option<Tunable>, most: f64| {
        sizes.length(&format!("{table}.{key}"), given.unwrap_or(usual_size.min(most).into()), most)
    };
    Ok(ItemKind {
        weight: sizes.weight(&format!("{table}.weight"), weight.unwrap_or(1.0.into()))?,
        width: size("width", width, setup.width)?,
        height: size("height", height, setup.view_height)?,
        label,
        throw: None,
        extra,
    })
}

/// Refuses one that goes too high for any level.
fn throw(world: &World, key: &str, speed: f64, seconds: f64) -> Result<Throw> {
    let jump = world.setup.jump_height;
    within(key, speed, 0.0..=round_to_two_digits(jump * world.setup.ticks_per_second))?;
    let throw = Throw { speed: world.speed(speed), ticks: world.setup.whole_ticks(seconds) };
    let mut heights = world.physics.flight(throw).enumerate();
    if heights.any(|(tick, y)| tick > MAX_FLIGHT_TICKS || y > MAX_FLIGHT_JUMPS * world.jump_height)
    {
        let problem = format!(
            "is {speed}, which takes the player more than {MAX_FLIGHT_JUMPS} jumps up, or keeps them in the air for \
             over {MAX_FLIGHT_TICKS} ticks; lower it"
        );
        return Err(Error::rules(key, problem));
    }
    Ok(throw)
}

/// A launch or a boost. One that is lower than a jump would be a trap, and is most likely in the wrong units.
fn flight(world: &World, key: &str, speed: f64, seconds: f64) -> Result<Throw> {
    let throw = throw(world, key, speed, seconds)?;
    let height = world.physics.flight(throw).max().unwrap_or_default();
    if height < world.jump_height {
        let problem = format!(
            "is {speed}, which takes the player {:.3} up, but a jump is {:.3} high and starts at {}; raise it, and give \
             it in units a second even if `[physics]` is per tick",
            world.in_units(height),
            world.setup.jump_height,
            world.setup.jump_speed,
        );
        return Err(Error::rules(key, problem));
    }
    Ok(throw)
}

pub(super) fn refuse_all_zero<'a>(
    key: &str,
    weights: impl IntoIterator<Item = &'a Dial>,
    levels: LevelRange,
) -> Result<()> {
    let weights = Vec::from_iter(weights.into_iter().map(|weight| (0, weight)));
    match first_level_with_none(key, &weights, levels)?.filter(|_| !weights.is_empty()) {
        Some(level) => Err(Error::rules(
            key,
            format!("can all be 0 at level {level}; keep one weight above 0"),
        )),
        None => Ok(()),
    }
}

pub(super) fn check_names<'a>(
    key: &str,
    names: impl ExactSizeIterator<Item = &'a String>,
) -> Result<()> {
    if names.len() > MAX_KINDS {
        return Err(Error::rules(
            key,
            format!("has {} kinds, over the limit of {MAX_KINDS}", names.len()),
        ));
    }
    let mut known = BTreeSet::new();
    for name in names {
        let is_plain =
            (1..=100).contains(&name.chars().count()) && !name.contains(char::is_control);
        if !is_plain || !known.insert(name.to_lowercase()) {
            let problem = format!(
                "has the name `{:.100}`; give each kind its own, of 1 to 100 letters",
                name.escape_debug().to_string()
            );
            return Err(Error::rules(key, problem));
        }
    }
    Ok(())
}
