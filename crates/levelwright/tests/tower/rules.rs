use levelwright::Rules;
use levelwright::tower::{PRESET, Tower};

use crate::{tower, try_tower};

#[track_caller]
pub fn refused(rules: &str, line: Option<usize>, parts: &[&str]) {
    let error = try_tower(rules).unwrap_err();
    assert_eq!(error.location().map(|location| location.line), line, "{error}");
    for part in parts {
        assert!(error.message().contains(part), "`{part}` is not in: {error}");
    }
}

#[test]
fn an_unknown_key_gets_its_line_and_the_nearest_name() {
    refused("\n[physics]\ngravty = 3", Some(4), &["`gravty`", "did you mean `gravity`?"]);
    refused("[plaform]\nwidth = 3", Some(2), &["did you mean `platform`?"]);
    refused("[[revisions]]\nlevels = 5\nspawn.gapp = 1", Some(4), &["did you mean `gap`?"]);
    refused("spawn.weights.spring = 1", Some(2), &["use one of `single`, `pair`"]);
    refused("spawn.pickup_chance = 15%", Some(2), &["counts to 1, so 15% is 0.15"]);
    refused("spawn.gap = { min = 1.1 %, max = 1 }", Some(2), &["1.1 % is 0.011"]);
    refused("[[revisions]]\nlevels = 1-200", Some(3), &["write \"1-200\""]);
    refused("[[revisions]]\nlevels = 501- # on", Some(3), &["write \"501-\""]);
    refused("[[revisions]]\nlevels = 1000 - 2000", Some(3), &["write \"1000-2000\""]);
    refused("spawn.gap = { from = 0, to = 1, levels = 1-20 }", Some(2), &["write \"1-20\""]);
    refused("[[revisions]]\nlevels = '1-1,000'", Some(3), &["leave out the commas: \"1-1000\""]);
    refused("platform.width = 1.5-3", Some(2), &["{ min = 1.5, max = 3 }"]);
    refused("[[revisions]]\nlevels = 1-100,000", Some(3), &["write \"1-100000\""]);
    refused("spawn.gap = { levels = 1-20, from = 0, to = 1 }", Some(2), &["write \"1-20\""]);
    refused("spawn.gap = 10-20%", Some(2), &["leave out the %"]);
    refused("[physics]\rgravity = 30\r", Some(2), &["lone CR", "LF or CRLF"]);
    refused("world.edges = 'wall'", Some(2), &["did you mean `walls`?"]);
    refused("platform.width = { form = 1, to = 2, levels = '1-9' }", Some(2), &["`from`"]);
}

#[test]
fn impossible_numbers_are_named() {
    refused("physics.gravity = 0", Some(2), &["`physics.gravity` is 0"]);
    refused("physics.gravity = -9.8", Some(2), &["-9.8", "above 0"]);
    refused("physics.gravity = nan", Some(2), &["nan", "finite"]);
    refused("physics.gravity = '9.8'", Some(2), &["expected a number"]);
    refused("platform.width = 11", Some(2), &["11", "world's 10"]);
    refused("platform.height = 5", Some(2), &["is 5", "4.6"]);
    refused("spawn.gap = { min = 0.9, max = 0.2 }", Some(2), &["reversed", "0.9", "0.2"]);
    refused("spawn.pickup_chance = 15", Some(2), &["is 15", "0 to 1"]);
    refused("world.layers = 3", Some(2), &["is 3"]);
    refused("physics = { gravity = 0.4, jump_speed = 9000 }", Some(2), &["not per tick"]);
    refused("physics = { gravity = 200, jump_speed = 30 }", Some(2), &["0.28 s", "steer"]);
    refused("physics = { gravity = 140, jump_speed = 30 }", Some(2), &["swap", "layers = 1"]);
    refused("physics.jump = 'button'\nfalling.hold_seconds = 0", Some(3), &["0.1", "jump button"]);
    refused(
        "physics.run_acceleration = 0.001",
        Some(2),
        &["0.001", "lower `margin.input_seconds`"],
    );
    refused("physics.run_speed = 60\nworld.width = 10\nplatform.width = 1", Some(4), &["60"]);
}

#[test]
fn weights_that_are_all_zero_at_any_level_are_refused() {
    refused(&crate::only("none"), Some(2), &["`spawn.weights`", "level 1"]);
    let fading = crate::only("pair").replace("= 1", "= { from = 1, to = 0, levels = '1-70' }");
    refused(&fading, Some(2), &["level 70"]);
    refused("[[enemies]]\nname = 'bat'\nweight = 0", Some(2), &["`enemies`"]);
}

#[test]
fn a_revision_cannot_change_the_physics() {
    for key in ["physics.gravity", "world.width", "player.width", "margin.jump"] {
        refused(&format!("[[revisions]]\nlevels = '5-'\n{key} = 0.1"), Some(4), &["every level"]);
    }
}

#[test]
fn the_preset_spells_out_the_defaults() {
    let uncommented = PRESET
        .replace("# view_height", "view_height")
        .replace("# camera_height", "camera_height")
        .replace("# height", "height")
        .replace("# width", "width")
        .replace("# hold_", "hold_")
        .replace("# travel", "travel");
    for text in [PRESET, &uncommented] {
        let preset = Tower::new(Rules::from_toml(text).unwrap(), 7).unwrap();
        assert_eq!(preset.level(42), tower("").level(42));
    }
}

#[test]
fn spelling_out_a_scaled_default_changes_nothing() {
    let keys = [
        "world.width",
        "player.width",
        "player.height",
        "physics.run_speed",
        "physics.jump_speed",
        "physics.gravity",
        "world.view_height",
        "world.camera_height",
    ];
    for (given, value) in
        keys[..7].iter().flat_map(|key| [0.37, 10.0, 123.4, 375.0].map(|value| (key, value)))
    {
        let rules = format!("{given} = {value}\n");
        let it = tower(&rules).setup();
        let defaults = [
            it.width,
            it.player_width,
            it.player_height,
            it.run_speed,
            it.jump_speed,
            it.gravity,
            it.view_height,
            it.camera_height,
        ];
        for (key, default) in keys.iter().zip(defaults).filter(|(key, _)| key != &given) {
            assert_eq!(
                tower(&format!("{rules}{key} = {default}")).id(1),
                tower(&rules).id(1),
                "{rules}{key}"
            );
        }
    }
}

#[test]
fn other_physics_are_other_content_and_a_floats_noise_is_not() {
    for rules in
        ["world.camera_height = 5", "physics.max_fall_speed = 19", "physics.gravity = 34.001"]
    {
        assert_ne!(tower(rules).content_hash(1), tower("").content_hash(1));
        assert_ne!(tower(rules).id(1), tower("").id(1));
    }
    assert_eq!(
        tower("physics.gravity = 9.8100004196").level(1),
        tower("physics.gravity = 9.81").level(1)
    );
}

#[test]
fn spelling_changes_no_level() {
    let plain =
        tower("[physics]\ngravity = 30\nintegrator = 'position-first'\n[platform]\nwidth = 2");
    let typed = "\u{feff}Game = 'Tower'\r\n\r\n[PLATFORM]\r\nWidth = { Min = 2.0, Max = 2e0 }\r\n\
                 [Physics] # mine\r\nIntegrator = 'Position_First'\r\nGRAVITY = 3_0.0\r\n";
    assert_eq!(Tower::new(Rules::from_toml(typed).unwrap(), 7).unwrap().level(9), plain.level(9));
}

#[test]
fn lengths_that_are_left_out_scale_with_those_given() {
    let setup = tower("world.width = 500").setup();
    assert_eq!([setup.player_width, setup.run_speed, setup.jump_speed], [40.0, 400.0, 900.0]);
    assert_eq!(tower("world.width = 500").level(1).unwrap().platforms[1].width, 130.0);
}

#[test]
fn kinds_of_your_own_pass_through_and_their_properties_change_no_id() {
    let rules = |sprite: &str| {
        tower(&format!(
            "spawn.pickup_chance = 1\n[[pickups]]\nname = 'Gem'\nweight = 3\nwidth = 0.5\npoints = 50\n\
             properties = {{ spriteName = '{sprite}', glow = [1, 0.5] }}\n[[pickups]]\nname = 'coin'"
        ))
    };
    let levels = (1..=100).map(|level| rules("a").level(level).unwrap());
    let pickups: Vec<_> = levels.flat_map(|level| level.content.pickups).collect();
    let gems: Vec<_> = pickups.iter().filter(|pickup| pickup.kind == "Gem").collect();
    assert!((gems.len() as f64 / pickups.len() as f64 - 0.75).abs() < 0.03);
    assert_eq!((gems[0].width, gems[0].points), (0.5, 50));
    let properties = serde_json::to_string(&gems[0].properties).unwrap();
    assert_eq!(properties, r#"{"glow":[1,0.5],"spriteName":"a"}"#);
    assert_eq!(rules("a").id(5), rules("b").id(5));
    assert_eq!(rules("a").content_hash(5), rules("b").content_hash(5));
}

#[test]
fn a_revision_leaves_other_levels_alone_and_the_joins_hold() {
    let revised = tower(
        "[[revisions]]\nlevels = '11-20'\nplatform = { width = 9, height = 3 }\nspawn.gap = 0",
    );
    for level in 1..=30 {
        assert_eq!(revised.level(level) == tower("").level(level), !(11..=20).contains(&level));
        assert_eq!(revised.level(level).unwrap().exit.x, revised.level(level + 1).unwrap().entry.x);
    }
    assert!(revised.replay(&revised.solve("1-30".parse().unwrap()).unwrap()).unwrap().cleared);
}

#[test]
fn levels_count_from_one_to_a_trillion() {
    assert!(tower("").level(0).is_err() && tower("").level(1_000_000_000_001).is_err());
    assert_eq!(tower("").verify(&tower("").level(1_000_000_000_000).unwrap()), []);
}

#[test]
fn a_revision_needs_a_weight_only_at_its_own_levels() {
    let rules = |levels: &str| {
        format!(
            "generator = 2
            spawn.weights = {{ pair = 0, run = 0, falling = 0, moving = {{ from = 0, to = 5, levels = '1-10' }} }}
            [[revisions]]
            levels = '{levels}'
            spawn.weights.single = 0"
        )
    };
    assert!(
        tower(&rules("36-45")).level(40).unwrap().platforms.iter().any(|it| it.motion.is_some())
    );
    assert!(try_tower(&rules("1-45")).unwrap_err().message().contains("can all be 0 at level 1"));
}
