//! Four public jumpers with all of their springs, breakables and enemies.

use levelwright::tower::{Level, Tower};
use levelwright::{LevelRange, Rules};

use crate::own_kinds::{assert_rate, levels, platforms};

const SUPER_JUMPER: &str = include_str!("jumpers/super-jumper.toml");
const P5_DOODLE: &str = include_str!("jumpers/p5-doodle.toml");
const PYGAME_DOODLE: &str = include_str!("jumpers/pygame-doodle.toml");
const GODOT_DOODLE: &str = include_str!("jumpers/godot-doodle.toml");

/// Verifies a game's first levels, climbs some in one run, and checks the rates of its kinds and its enemies.
#[track_caller]
fn check(rules: &str, kinds: &[(&str, f64)], enemy_chance: Option<f64>) -> Vec<Level> {
    let tower = Tower::new(Rules::from_toml(rules).unwrap(), 7).unwrap();
    let levels = levels(&tower, 200);
    let proof = tower.solve(LevelRange::new(1, 20).unwrap()).unwrap();
    assert!(tower.replay(&proof).unwrap().cleared);
    for &(name, chance) in kinds {
        assert_rate(&levels, platforms(&levels).filter(|it| it.name == name).count(), chance);
    }
    let enemies = levels.iter().map(|it| it.enemies.len()).sum();
    match enemy_chance {
        Some(chance) => assert_rate(&levels, enemies, chance),
        None => assert_eq!(enemies, 0),
    }
    levels
}

#[test]
fn super_jumper_has_its_springs_its_squirrels_and_movers_that_crumble() {
    let levels = check(SUPER_JUMPER, &[("spring", 0.08), ("brittle", 0.45)], Some(0.2));
    assert!(platforms(&levels).any(|it| it.motion.is_some() && it.falling.is_some()));
    assert!(levels.iter().flat_map(|it| &it.enemies).all(|it| it.crosses));
}

#[test]
fn the_p5_doodle_jump_has_its_springs_its_black_holes_and_a_sound_platform_by_each_fragile_one() {
    for level in check(P5_DOODLE, &[("spring", 0.1), ("fragile", 0.25)], Some(0.1)) {
        for fragile in level.platforms.iter().filter(|it| it.falling.is_some()) {
            assert!(level.platforms.iter().any(|it| it.y == fragile.y && it.falling.is_none()));
        }
    }
}

#[test]
fn the_pygame_doodle_jump_has_its_breakables_and_springs_of_twelve_jumps() {
    check(PYGAME_DOODLE, &[("spring", 0.09), ("breakable", 0.077)], None);
}

#[test]
fn the_godot_doodle_jump_has_its_boosters_and_monsters_to_stomp() {
    let levels = check(GODOT_DOODLE, &[("booster", 0.1)], Some(0.2));
    assert!(levels.iter().flat_map(|it| &it.enemies).all(|it| it.stomp_speed.is_some()));
}
