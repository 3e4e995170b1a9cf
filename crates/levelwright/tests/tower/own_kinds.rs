//! The user's own platforms, pickups and enemies, as they turn up in generated levels.

use levelwright::tower::{Level, Platform, PlatformKind, Tower};

use crate::rules::refused;
use crate::tower;

const GAME: &str = "generator = 2
physics = { gravity = 34, jump_speed = 18, run_speed = 8 }
world = { width = 16, view_height = 20 }
";

/// Each of them is verified.
pub fn levels(tower: &Tower, count: u64) -> Vec<Level> {
    let verified = |number| {
        let level = tower.level(number).unwrap();
        assert_eq!(tower.verify(&level), []);
        level
    };
    (1..=count).map(verified).collect()
}

pub fn platforms(levels: &[Level]) -> impl Iterator<Item = &Platform> {
    levels.iter().flat_map(|level| &level.platforms)
}

/// Asserts that so many things are within a fifth of a chance for each platform of the route.
#[track_caller]
pub fn assert_rate(levels: &[Level], things: usize, chance: f64) {
    let rate = things as f64 / platforms(levels).filter(|it| !it.decoy).count() as f64;
    assert!((0.8 * chance..1.2 * chance).contains(&rate), "{rate} is far from {chance}");
}

#[test]
fn each_kind_of_platform_comes_at_its_chance_with_its_behaviour() {
    type Behaves = fn(&Platform) -> bool;
    let kinds: [(&str, Behaves); 8] = [
        ("width = 3.5\nheight = 0.25", |it| (it.width, it.height) == (3.5, 0.25)),
        ("launch_speed = 30", |it| it.launch_speed == Some(30.0)),
        ("decoy = true", |it| it.decoy),
        ("hold_seconds = 0.5", |it| it.falling.is_some_and(|it| it.hold_ticks == 30)),
        ("blink = { on_seconds = 2, off_seconds = 1 }", |it| {
            it.blinking.is_some_and(|it| (it.solid_ticks, it.period_ticks) == (120, 180))
        }),
        ("travel = 3", |it| it.motion.is_some()),
        ("vertical_travel = 2", |it| it.vertical_motion.is_some_and(|it| it.travel <= 2.0)),
        ("launch_speed = 30\ncrumbles = true\ntravel = 2", |it| {
            it.launch_speed.is_some() && it.falling.is_some() && it.motion.is_some()
        }),
    ];
    for (keys, behaves) in kinds {
        println!("{keys}");
        let kind = "[[platforms]]\nname = 'own'\nchance = 0.1\nproperties = { tile = 7 }";
        let levels = levels(&tower(&format!("{GAME}{kind}\n{keys}")), 200);
        let own = Vec::from_iter(platforms(&levels).filter(|it| it.name == "own"));
        assert_rate(&levels, own.len(), 0.1);
        assert!(own.iter().all(|it| behaves(it) && it.properties["tile"] == 7));
    }
}

#[test]
fn decoys_come_on_top_of_the_route() {
    let route = |chance: f64| {
        let rules = format!("{GAME}[[platforms]]\nname = 'paper'\ndecoy = true\nchance = {chance}");
        let levels = levels(&tower(&rules), 20);
        Vec::from_iter(platforms(&levels).filter(|it| !it.decoy).map(|it| (it.id, it.x, it.y)))
    };
    assert_eq!(route(0.0), route(0.3));
}

#[test]
fn enemies_that_cross_or_walk_come_at_their_chance_and_catch_a_player_who_never_waits() {
    for how in ["crosses", "walks"] {
        let rules =
            format!("{GAME}spawn.enemy_chance = 0.1\n[[enemies]]\nname = 'bug'\n{how} = true");
        let levels = levels(&tower(&rules), 200);
        assert_rate(&levels, levels.iter().map(|it| it.enemies.len()).sum(), 0.1);
        for level in &levels {
            for enemy in &level.enemies {
                let path = enemy.motion.unwrap();
                let is_passed = |it: &Platform| {
                    let (left, right) = it.motion.map_or((it.x, it.x), |it| (it.from_x, it.to_x));
                    let touch = (it.width + enemy.width) / 2.0;
                    (0.0..level.setup.jump_height).contains(&(enemy.y - it.y))
                        && path.from_x < right + touch
                        && path.to_x > left - touch
                };
                assert!(level.platforms.iter().any(is_passed), "enemy {} is scenery", enemy.id);
            }
        }
    }
}

#[test]
fn a_fork_has_a_sound_platform_beside_one_that_is_gone_for_good() {
    let rules = "generator = 2
        falling.returns = false
        spawn.fork_chance = 1
        spawn.weights = { single = 5, pair = 0, run = 0, falling = 3, moving = 2 }";
    let own = format!(
        "{GAME}[[platforms]]\nname = 'own'\nchance = 0.2\ncrumbles = true\nsound_twin = true"
    );
    for (rules, name) in [(rules, "plain"), (&own, "own")] {
        let mut crumbling = 0;
        for level in levels(&tower(rules), 100) {
            for platform in
                level.platforms.iter().filter(|it| it.falling.is_some() && it.name == name)
            {
                let mut beside = level.platforms.iter().filter(|it| it.y == platform.y);
                let is_promised = name == "own" || platform.kind == PlatformKind::Falling;
                assert!(
                    is_promised && beside.any(|it| it.falling.is_none()),
                    "platform {}",
                    platform.id
                );
                crumbling += 1;
            }
        }
        assert!(crumbling > 200, "{crumbling}");
    }
}

#[test]
fn trails_and_prizes_hang_in_the_air() {
    for (keys, each) in [("place = 'trail'\ncount = 3", 3), ("place = 'prize'", 1)] {
        let rules = format!("{GAME}spawn.pickup_chance = 0.1\n[[pickups]]\nname = 'star'\n{keys}");
        let levels = levels(&tower(&rules), 200);
        assert_rate(&levels, levels.iter().map(|it| it.pickups.len()).sum::<usize>() / each, 0.1);
        let in_the_air = |level: &Level| {
            let sits = |x: f64, bottom: f64| {
                level
                    .platforms
                    .iter()
                    .any(|it| (it.y - bottom).abs() < 0.01 && (it.x - x).abs() < it.width / 2.0)
            };
            level.pickups.iter().filter(|it| !sits(it.x, it.y - it.height / 2.0)).count()
        };
        assert_rate(&levels, levels.iter().map(in_the_air).sum::<usize>() / each, 0.1);
    }
}

#[test]
fn no_jetpack_flight_meets_an_enemy() {
    let rules = "spawn = { pickup_chance = 0.03, enemy_chance = 0.15 }
        [[pickups]]
        name = 'jetpack'
        boost = { speed = 18, seconds = 1 }";
    let levels = levels(&tower(&format!("{GAME}{rules}")), 300);
    assert_rate(&levels, levels.iter().map(|it| it.pickups.len()).sum(), 0.03);
    for level in &levels {
        for jetpack in &level.pickups {
            let top = jetpack.y + 18.0 + level.setup.jump_height;
            assert!(top < level.height);
            for enemy in level.enemies.iter().filter(|it| (jetpack.y..top).contains(&it.y)) {
                let sweep = enemy.motion.map_or(0.0, |it| (it.to_x - it.from_x) / 2.0);
                assert!(
                    (enemy.x - jetpack.x).abs()
                        > sweep + (enemy.width + level.setup.player_width) / 2.0
                );
            }
        }
    }
}

#[test]
fn a_zone_follows_revisions_and_changes_no_id() {
    let zones = "level.properties = { theme = 'cave', music = 1 }
        [[revisions]]
        levels = '10-'
        every = 10
        level.properties.theme = 'ice'";
    let (plain, zoned) = (tower(GAME), tower(&format!("{GAME}{zones}")));
    for (number, theme) in [(1, "cave"), (10, "ice"), (11, "cave"), (30, "ice")] {
        let level = zoned.level(number).unwrap();
        assert_eq!(level.properties["theme"], theme);
        assert_eq!(level.properties["music"], 1);
        assert_eq!(level.id, plain.level(number).unwrap().id);
    }
}

#[test]
fn kinds_that_cannot_be_fair_are_refused_with_the_way_out() {
    let platform = |keys: &str| format!("{GAME}[[platforms]]\nname = 'own'\nchance = 0.1\n{keys}");
    refused(&platform("launch_speed = 5"), Some(8), &["a jump is", "raise it"]);
    refused(
        &platform("launch_speed = 120"),
        Some(8),
        &["no landing is sure", "world.camera_height"],
    );
    refused(&platform("decoy = true\nlaunch_speed = 30"), Some(8), &["nobody lands on it"]);
    refused(&platform("sound_twin = true"), Some(8), &["add `crumbles = true`"]);
    refused(
        &platform("blink = { on_seconds = 0.5, off_seconds = 1 }"),
        Some(8),
        &["must be at least"],
    );
    refused(&platform("blink = { on_seconds = 2, off_seconds = 6 }"), Some(8), &["five seconds"]);
    refused(&platform("[[platforms]]\nname = 'more'\nchance = 0.95"), Some(5), &["add up to 1.05"]);
    let enemy = |keys: &str| format!("{GAME}[[enemies]]\nname = 'bug'\ncrosses = true\n{keys}");
    refused(&enemy("walks = true"), Some(8), &["keep one of them"]);
    refused(&enemy("speed = 30"), Some(5), &["only 0 fit", "leave out its `speed`"]);
}

#[test]
fn the_new_keys_say_that_they_need_generator_2() {
    for keys in [
        "[[platforms]]\nname = 'own'",
        "[[pickups]]\nname = 'jetpack'\nboost = { speed = 18, seconds = 1 }",
        "[[pickups]]\nname = 'star'\nplace = 'trail'",
        "[[enemies]]\nname = 'bug'\ncrosses = true",
        "[[enemies]]\nname = 'bug'\nwalks = true",
        "[[enemies]]\nname = 'bug'\nstomp_speed = 9",
        "[[pieces]]\nname = 'room'\nplatforms = [{ x = 6, y = 0 }]",
        "falling.sound_twin = true",
        "level.properties.theme = 'cave'",
    ] {
        let error = crate::try_tower(keys).unwrap_err();
        assert!(error.message().contains("generator = 2"), "{error}");
    }
}
