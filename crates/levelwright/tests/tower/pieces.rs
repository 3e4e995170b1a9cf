//! Hand-made pieces: where they turn up, and what is said of one that cannot be climbed.

use levelwright::LevelRange;
use levelwright::tower::{Level, Method};

use crate::own_kinds::levels;
use crate::rules::refused;
use crate::tower;

const GAME: &str = "generator = 2
physics = { gravity = 34, jump_speed = 18, run_speed = 8 }
world = { width = 24, edges = 'walls', view_height = 20 }
";

/// It starts on line 5.
fn stairs(keys: &str, [x, y]: [f64; 2]) -> String {
    format!(
        "{GAME}[[pieces]]
        name = 'stairs'
        platforms = [{{ x = 5, y = 100, width = 4 }}, {{ x = 8, y = 103.5 }}, {{ x = {x}, y = {y} }}]
        pickups = [{{ x = 8, y = 104 }}]
        {keys}"
    )
}

const SOUND: [f64; 2] = [11.0, 107.0];

/// The places of the piece's platforms, with heights from its floor.
fn drawn(level: &Level) -> Vec<(f64, f64)> {
    let own = level.platforms.iter().filter(|it| it.method == Method::Piece);
    own.map(|it| (it.x, ((it.y - level.pieces[0].y) * 1e3).round() / 1e3)).collect()
}

#[test]
fn a_piece_turns_up_at_its_chance_in_its_levels_either_way_round() {
    let levels =
        levels(&tower(&stairs("chance = 0.5\nlevels = '21-220'\nmirror = true", SOUND)), 240);
    let with = Vec::from_iter(levels.iter().filter(|it| !it.pieces.is_empty()));
    assert!((80..120).contains(&with.len()), "{}", with.len());
    let mirrored = with.iter().filter(|it| it.pieces[0].mirrored).count();
    assert!((with.len() / 3..with.len() * 2 / 3).contains(&mirrored), "{mirrored}");
    for level in with {
        assert!((21..=220).contains(&level.level));
        let xs = if level.pieces[0].mirrored { [19.0, 16.0, 13.0] } else { [5.0, 8.0, 11.0] };
        assert_eq!(drawn(level), Vec::from_iter(xs.into_iter().zip([0.0, 3.5, 7.0])));
    }
}

#[test]
fn a_piece_can_be_every_tenth_level_and_changes_no_other() {
    let revision = "[[revisions]]\nlevels = '10-'\nevery = 10\nlevel.piece = 'stairs'";
    let (plain, tower) = (tower(GAME), tower(&stairs(revision, SOUND)));
    for level in levels(&tower, 40) {
        if level.level % 10 == 0 {
            assert_eq!(drawn(&level), [(5.0, 0.0), (8.0, 3.5), (11.0, 7.0)]);
            assert_eq!((level.pickups.len(), level.enemies.len()), (1, 0));
        } else {
            assert_eq!(level, plain.level(level.level).unwrap());
        }
    }
    let proof = tower.solve(LevelRange::new(9, 11).unwrap()).unwrap();
    assert!(tower.replay(&proof).unwrap().cleared);
}

#[test]
fn a_change_to_a_piece_changes_the_id() {
    let id = |top| tower(&stairs("chance = 1", top)).level(5).unwrap().id;
    assert_ne!(id(SOUND), id([10.0, 107.0]));
}

#[test]
fn a_piece_that_fails_says_which_hop_and_by_how_much() {
    let hop = "platform 2 has no way up: the next, platform 3";
    refused(&stairs("", [11.0, 109.0]), Some(5), &[hop, "above a safe jump, by 1.1"]);
    let error = crate::try_tower(&stairs("", [20.0, 107.0])).unwrap_err().to_string();
    assert!(error.contains(hop), "{error}");
    let by = error.split("too far sideways, by ").nth(1).unwrap().parse::<f64>().unwrap();
    tower(&stairs("", [20.0 - by, 107.0]));
    refused(&stairs("", [20.1 - by, 107.0]), Some(5), &["too far sideways"]);
}

#[test]
fn a_piece_is_proven_under_the_games_own_physics() {
    let heavier = stairs("", SOUND).replace("gravity = 34", "gravity = 50");
    refused(&heavier, Some(5), &["platform 1 has no way up"]);
}

#[test]
fn the_generator_keeps_its_enemies_off_the_way_to_a_wide_entry() {
    let rules = "spawn.enemy_chance = 0.3
        [[pieces]]
        name = 'floor'
        chance = 1
        platforms = [{ x = 12, y = 0, width = 20 }]";
    let levels = levels(&tower(&format!("{GAME}{rules}")), 100);
    assert!(levels.iter().all(|it| it.pieces.len() == 1));
}

#[test]
fn the_step_out_of_a_piece_keeps_clear_of_its_enemies() {
    let rules = "platform.width = 8
        enemies = [{ name = 'gnat', width = 0.4, height = 0.4 }]
        [[pieces]]
        name = 'guarded'
        chance = 1
        platforms = [{ x = 12, y = 0, width = 2 }, { x = 12, y = 3.5, width = 2 }]
        enemies = [{ x = 16, y = 5.5, kind = 'gnat' }]";
    let levels = levels(&tower(&format!("{GAME}{rules}")), 20);
    assert!(levels.iter().all(|it| it.pieces.len() == 1));
}

#[test]
fn mistakes_in_a_piece_are_named() {
    refused(&stairs("levels = '1-9'", SOUND), Some(9), &["give that too"]);
    refused(
        &format!("level.piece = 'stair'\n{}", stairs("", SOUND)),
        Some(2),
        &["did you mean `stairs`?"],
    );
    refused(&stairs("enemies = [{ x = 8, y = 106 }]", SOUND), Some(5), &["enemy 1 in the way"]);
    let bat = "enemies = [{ x = 12, y = 104.8, travel = 14, phase = 0.5 }]\n[[enemies]]\nname = 'bat'\ncrosses = true";
    refused(
        &format!("spawn.enemy_chance = 0\n{}", stairs(bat, SOUND)),
        Some(6),
        &["platform 1 has no way up", "enemy 1 in the way"],
    );
    let unknown = stairs("", SOUND).replace("y = 103.5", "y = 103.5, kind = 'spring'");
    assert!(crate::try_tower(&unknown).unwrap_err().message().contains("`spring`"));
}
