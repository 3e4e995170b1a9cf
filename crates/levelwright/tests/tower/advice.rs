use levelwright::LevelRange;
use levelwright::tower::{Advice, AdviceKind, AdviceKind::*, Input, Method, Steer};

use crate::{only, tower};

/// A player who takes so long to stop that a safe hop goes almost nowhere.
const SLIPPERY: &str = "
    physics = { gravity = 100, jump_speed = 34, run_speed = 15, run_acceleration = 28 }
    world = { width = 30, layers = 1 }
    player = { width = 0.7, height = 1.2 }
    platform = { width = 3.5, height = 0.4 }\n";

fn advice(rules: &str, levels: &str) -> Vec<Advice> {
    tower(rules).advice(levels.parse().unwrap())
}

fn kinds(rules: &str, levels: &str) -> Vec<AdviceKind> {
    advice(rules, levels).iter().map(|it| it.kind).collect()
}

#[track_caller]
fn about(kind: AdviceKind, rules: &str, levels: &str) -> Advice {
    let all = advice(rules, levels);
    let one = all.iter().find(|it| it.kind == kind).unwrap_or_else(|| panic!("{all:#?}"));
    assert!(one.message.contains("`generator = 2`") && !one.message.contains('\n'));
    one.clone()
}

#[test]
fn a_ladder_is_told_with_the_share_of_levels_that_climb_themselves() {
    let rules = SLIPPERY.to_owned() + &only("single");
    let tower = tower(&rules);
    let climbs_itself = |&level: &u64| {
        let mut climb = tower.climb(level).unwrap();
        (0..5_000).any(|_| climb.step(Input::default()).new_level)
    };
    let count = (1..=50).filter(climbs_itself).count();
    let advice = about(NoSteering, &rules, "1-50");
    assert_eq!(advice.found, count as f64 / 50.0);
    assert!(advice.message.starts_with(&format!("{count} of 50 ")), "{}", advice.message);
    assert!(about(StraightHops, &rules, "1-50").found > 0.95);
}

#[test]
fn a_player_who_does_not_steer_may_still_jump_and_swap() {
    // Platforms are as wide as they can be, and each is on the other layer from the last.
    let rules =
        "platform.width = 10\nspawn.swap_chance = 1\nspawn.gap = 1\nspawn.enemy_chance = 0\n";
    for jump in ["bounce", "button"] {
        let rules = format!("{rules}physics.jump = '{jump}'\n{}", only("single"));
        let tower = tower(&rules);
        let needs_no_steering = |&level: &u64| {
            let proof = tower.solve(LevelRange::new(level, level).unwrap()).unwrap();
            let mut climb = tower.climb(level).unwrap();
            proof.inputs().any(|input| climb.step(Input { steer: Steer::None, ..input }).new_level)
        };
        let count = (1..=20).filter(needs_no_steering).count();
        assert_eq!(about(NoSteering, &rules, "1-20").found, count as f64 / 20.0, "{jump}");
    }
}

#[test]
fn enemies_that_find_no_room_are_counted() {
    let rules = "world = { width = 5, layers = 1 }\nplayer.width = 1\nspawn.enemy_chance = 0.3";
    let levels = Vec::from_iter((1..=100).map(|level| tower(rules).level(level).unwrap()));
    let enemies: usize = levels.iter().map(|level| level.enemies.len()).sum();
    let platforms: usize = levels.iter().map(|level| level.platforms.len()).sum();
    let advice = about(FewEnemies, rules, "1-100");
    assert_eq!(advice.found, enemies as f64 / platforms as f64);
    assert!((advice.expected - 0.3).abs() < 1e-9 && advice.message.contains("asks for 0.3;"));
    assert!(!kinds(&format!("enemies = []\n{rules}"), "1-100").contains(&FewEnemies));
}

#[test]
fn pairs_and_forks_that_find_no_room_are_counted() {
    let wide = "world.layers = 1\nplatform.width = 4\nspawn.fork_chance = 1\n";
    let pairs = wide.to_owned() + &only("pair");
    assert!(tower(&pairs).level(1).unwrap().platforms.iter().all(|it| it.method != Method::Pair));
    let advice = about(FewPairs, &pairs, "1-20");
    assert_eq!((advice.found, advice.expected), (0.0, 1.0));
    assert_eq!(about(FewForks, &(wide.to_owned() + &only("falling")), "1-20").found, 0.0);
}

#[test]
fn patrols_that_are_cut_short_or_stand_still_are_told() {
    let bats = |travel| {
        format!("spawn.enemy_chance = 0.2\nenemies = [{{ name = 'bat', travel = {travel} }}]")
    };
    assert!(about(StillEnemies, &bats(9.5), "1-100").found < 0.2);
    assert_eq!(about(ShortPatrols, &bats(6.0), "1-300").expected, 6.0);
    assert!(!kinds(&bats(0.0), "1-100").contains(&StillEnemies));
    let advice = about(ShortPaths, &format!("moving.travel = 8\n{}", only("moving")), "1-20");
    assert!(advice.found < 4.0 && advice.expected == 8.0);
}

#[test]
fn a_tower_that_is_as_asked_gets_none_under_any_seed_or_range() {
    let tower = tower("spawn.fork_chance = 0\nspawn.pickup_chance = { min = 0, max = 1 }");
    for seed in 0..10 {
        for levels in ["7", "1-3", "190-210", "1-"] {
            assert_eq!(
                tower.with_seed(seed).advice(levels.parse().unwrap()),
                [],
                "{seed}, {levels}"
            );
        }
    }
}

/// Its levels are frozen, and about a quarter of the forks that it tries find no room.
#[test]
fn the_built_in_tower_is_short_of_nothing_but_forks() {
    for seed in 0..5 {
        let advice = tower("").with_seed(seed).advice("1-1000".parse().unwrap());
        assert!(advice.iter().all(|it| it.kind == FewForks), "{advice:#?}");
    }
}

#[test]
fn forks_are_counted_among_falling_and_moving_spawns_alone() {
    let rules = "spawn.fork_chance = 1";
    let (tower, mut spawns, mut forks) = (tower(rules), 0_u32, 0_u32);
    for level in (201..=400).map(|level| tower.level(level).unwrap()) {
        for spawn in level.platforms.chunk_by(|a, b| a.spawn == b.spawn) {
            if matches!(spawn[0].method, Method::Falling | Method::Moving) {
                spawns += 1;
                forks += u32::from(spawn.len() == 2);
            }
        }
    }
    let advice = about(FewForks, rules, "201-400");
    assert_eq!((advice.found, advice.expected), (f64::from(forks) / f64::from(spawns), 1.0));
}

#[test]
fn the_sample_is_spread_over_the_whole_range() {
    let rules = "[[revisions]]\nlevels = '500001-'\nplatform.width = 10\nspawn.enemy_chance = 0";
    assert!(!kinds(rules, "1-500000").contains(&NoSteering));
    let [upper, whole] = ["500001-1000000", "1-1000000"].map(|it| about(NoSteering, rules, it));
    assert!(whole.message.contains(" of 300 "), "{whole:?}");
    assert!((whole.found - upper.found / 2.0).abs() < 0.05, "{whole:?}, {upper:?}");
}

#[test]
fn generator_2_hears_only_of_steering_and_physics_in_the_wrong_units_of_nothing() {
    assert!(kinds("spawn.sideways = 0", "1-20").contains(&StraightHops));
    assert_eq!(kinds("generator = 2\nplatform.width = 9", "1-20"), [NoSteering]);
    assert_eq!(kinds("generator = 2", "1-20"), []);
    assert_eq!(
        kinds("spawn.sideways = 0\nphysics = { gravity = 0.5, jump_speed = 12 }", "1-20"),
        []
    );
}
