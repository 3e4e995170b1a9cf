//! `show`, `diff`, `lock` and `check`, over plain rules.

use crate::project::Project;

fn project() -> Project {
    Project::with(&[
        ("old.toml", "game = 'tower'"),
        ("tidied.toml", "\u{feff}# Tidied.\r\nWorld.Width = 10.0\r\ngame = 'tower'\r\n"),
        ("changed.toml", "game = 'tower'\nplatform.width = 3"),
        ("revised.toml", "game = 'tower'\n[[revisions]]\nlevels = '31-'\nplatform.width = 3"),
        ("far.toml", "game = 'tower'\n[[revisions]]\nlevels = '5001-5003'\nplatform.width = 3"),
    ])
}

#[test]
fn a_failed_check_is_mended_by_the_revision_that_it_suggests() {
    let project = project();
    project.run(2, "check old.toml").says("there is no lock");
    project.run(0, "lock old.toml --seed 7 --levels 1-30");
    project.run(0, "check tidied.toml").says("30 levels as pinned");
    let failed = project.run(1, "check changed.toml");
    failed.says("seed 7: 30 pinned levels changed: 1-30").says("levels = \"31-\"");
    project.run(0, "check revised.toml");
    project.run(0, "verify revised.toml --seed 7 --levels 29-32");
    project.run(0, "solve revised.toml --seed 7 --levels 29-32 -o climb.json");
    project.run(0, "replay revised.toml climb.json");
}

#[test]
fn locking_again_adds_pins_and_changes_none_unless_forced() {
    let project = project();
    project.run(0, "lock old.toml --levels 1-30");
    project.run(0, "lock revised.toml --levels 31-40");
    project.run(1, "check old.toml").says("changed: 31-40");
    let before = project.read("levelwright.lock");
    project.run(1, "lock old.toml --levels 1-50").says("changed: 31-40");
    project.run(1, "lock old.toml --levels 41-50").says("changed: 31-40");
    project.run(1, "lock old.toml --levels 1 --seed 9").says("seed 0: 10 pinned levels changed");
    assert_eq!(project.read("levelwright.lock"), before);
    project.run(0, "lock old.toml --levels 1-50 --force");
    project.run(0, "check old.toml").says("50 levels");
    project.run(2, "lock old.toml --levels 1-").says("at most");
    project.run(2, "lock old.toml --levels 1 --lock far.toml --force").says("not a lock file");
}

#[test]
fn diff_lists_ranges_and_finds_a_far_revision_unasked() {
    let project = project();
    project.run(0, "diff old.toml tidied.toml --levels 1-20").says("20 compared, 0 changed");
    project
        .run(1, "diff old.toml revised.toml --levels 1-40")
        .says("levels 31-40:")
        .says("platforms");
    let json = project.run(1, "diff old.toml far.toml --format json").stdout;
    assert_eq!(json.parse::<serde_json::Value>().unwrap()["changes"][0]["levels"], "5001-5003");
}

#[test]
fn diff_finds_a_late_unlock_or_curve_unasked() {
    let rules = |unlock: u64, coins: u8| {
        format!(
            "game = 'adventure'\nmodes = [{{ name = 'mix' }}, {{ name = 'match', unlock = {unlock} }}]\n\
             tiers = [{{ name = 'easy', coins = {{ from = 10, to = {coins}, levels = '5000-6000' }} }}]"
        )
    };
    let files = [
        ("old.toml", rules(1500, 20)),
        ("sooner.toml", rules(1490, 20)),
        ("richer.toml", rules(1500, 30)),
    ];
    let project = Project::with(&files.each_ref().map(|(name, text)| (*name, &**text)));
    project.run(1, "diff old.toml sooner.toml").says(": mode");
    project.run(1, "diff old.toml richer.toml").says("levels 6000-6099: coins");
    project.write("slower.toml", &rules(1500, 20).replace("6000", "7000"));
    project.run(1, "diff old.toml slower.toml").says("levels 6000-6099: coins");
}

#[test]
fn show_gives_the_level_or_says_what_it_needs() {
    let project = project();
    let made = project.run(0, "generate revised.toml --seed -1 --levels 42 --format jsonl").stdout;
    let level: serde_json::Value = made.parse().unwrap();
    let id = level["id"].as_str().unwrap();
    let typed = id.to_uppercase().replace('-', " - ");
    let shown = project.run(0, &format!("show {typed} --rules revised.toml --format jsonl"));
    assert_eq!(shown.stdout, made);
    let needed = format!("needs rules with the hash {}", id.split('-').nth(2).unwrap());
    assert_eq!(project.run(2, &format!("show {id}")).says(&needed).stdout, "");
    project.run(2, &format!("show {}", id.replace("-42-", "-24-"))).says("typo");
}
