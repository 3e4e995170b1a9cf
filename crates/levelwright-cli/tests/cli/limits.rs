//! Input past each stated limit is refused, in little memory and little processor time.

use std::fs;
use std::process::Command;

/// The files are written under their names, and the refusal must contain `says`.
#[track_caller]
fn refused(files: &[(&str, String)], arguments: &str, code: i32, says: &str) {
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    // 400 MB of data and 20 s of processor time. The caps end a runaway; they time nothing.
    let capped = format!("ulimit -d 400000 && ulimit -t 20 && exec \"$0\" {arguments}");
    let mut shell = Command::new("sh");
    shell.args(["-c", &capped, env!("CARGO_BIN_EXE_levelwright")]).env("RAYON_NUM_THREADS", "2");
    let output = shell.current_dir(&folder).output().unwrap();
    let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert_eq!(output.status.code(), Some(code), "{said:.2000}");
    assert!(said.contains(says) && said.len() < 2000, "{said:.2000}");
}

#[track_caller]
fn refused_rules(game: &str, rest: String, says: &str) {
    refused(&[("rules.toml", format!("game = '{game}'\n{rest}"))], "generate rules.toml", 2, says);
}

fn repeated(count: u32, part: impl Fn(u32) -> String) -> String {
    (1..=count).map(part).collect()
}

#[test]
fn endless_files() {
    for arguments in [
        "generate /dev/zero",
        "replay tower /dev/zero",
        "verify tower --file /dev/zero",
        "check tower --lock /dev/zero",
        "playtest tower --bots /dev/zero",
    ] {
        refused(&[], arguments, 2, "limit");
    }
}

#[test]
fn deep_nesting() {
    refused_rules("tower", format!("a = {}1{}", "[".repeat(20), "]".repeat(20)), "16 deep");
    refused_rules("tower", format!("a = {}", "[".repeat(500_000)), "line 2");
    refused_rules("tower", format!("{}b = 1", "a.".repeat(400_000)), "rules.toml");
    refused(
        &[("levels.json", "[".repeat(1_000_000))],
        "verify tower --file levels.json",
        2,
        "not JSON",
    );
}

#[test]
fn long_lists() {
    refused_rules("adventure", repeated(101, |n| format!("[[modes]]\nname = 'm{n}'\n")), "100");
    refused_rules("tower", repeated(101, |n| format!("[[enemies]]\nname = 'e{n}'\n")), "100");
    refused_rules("tower", repeated(1001, |n| format!("[[revisions]]\nlevels = {n}\n")), "1000");
}

#[test]
fn revisions_that_multiply() {
    let lists = repeated(100, |n| format!("[[modes]]\nname = 'm{n}'\n"))
        + &repeated(20, |n| format!("[[tiers]]\nname = 't{n}'\n"));
    let revision = |n| {
        format!(
            "[[revisions]]\nlevels = '{n}-'\nmode = 'm{}'\ntier = 't{}'\n",
            n % 100 + 1,
            n % 19 + 1
        )
    };
    refused_rules("adventure", lists + &repeated(1000, revision), "overlap");
}

#[test]
fn long_lists_under_many_revisions() {
    let revisions = repeated(1000, |n| format!("[[revisions]]\nlevels = {n}\n"));
    let words = repeated(10_000, |n| format!("w{n} = 1\n"));
    refused_rules(
        "tower",
        format!("[[pickups]]\nname = 'a'\n[pickups.properties]\n{words}{revisions}"),
        "2000000 values",
    );
}

#[test]
fn vast_levels_and_pictures() {
    refused_rules("tower", "level.height = 1e9".into(), "level.height");
    refused_rules("tower", "physics.max_fall_speed = 1e-5".into(), "5000 ticks");
    refused_rules("tower", "physics.fall_gravity = 1e-5".into(), "1% of the gravity");
    refused(&[], "generate tower --levels 1- -o a.svg", 2, "200 levels");
    let tall = "game = 'tower'\nlevel.height = 400\nworld.width = 100\nplayer.width = 1\nphysics = { gravity = 34, run_speed = 8 }";
    refused(
        &[("tall.toml", tall.into())],
        "generate tall.toml --levels 1-40 -o a.png",
        2,
        "pixels",
    );
}

#[test]
fn long_recordings_and_locks() {
    refused(&[], "solve tower --levels 1-", 2, "100000 levels");
    refused(&[], "lock tower --levels 1-", 2, "1000000");
    let recording =
        r#"{"format":1,"game":"tower","seed":"0","levels":"1","rules":"","inputs":"N4000000000"}"#;
    refused(&[("long.json", recording.into())], "replay tower long.json", 2, "limit");
}

#[test]
fn crowded_levels() {
    let tower =
        levelwright::tower::Tower::new(levelwright::Rules::from_toml("game = 'tower'").unwrap(), 0)
            .unwrap();
    let mut level = tower.level(1).unwrap();
    level.content.platforms = vec![level.platforms[0].clone(); 50_001];
    assert!(tower.verify(&level)[0].reason.contains("50000 objects"));
    refused(
        &[("a.jsonl", serde_json::to_string(&level).unwrap())],
        "verify tower --file a.jsonl",
        2,
        "600000 values",
    );
}
