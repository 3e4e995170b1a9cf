//! What the command does about there being two generators.

use serde_json::Value;

use crate::project::Project;

#[test]
fn a_file_that_names_no_generator_gets_one_line() {
    let project = Project::with(&[
        ("bare.toml", "game = 'tower'"),
        ("one.toml", "game = 'tower'\ngenerator = 1"),
        ("two.toml", "game = 'tower'\ngenerator = 2"),
        ("puzzles.toml", "game = 'adventure'"),
    ]);
    for command in ["generate", "verify"] {
        let run = |rules: &str| project.run(0, &format!("{command} {rules} --levels 1"));
        let bare = run("bare.toml");
        bare.says("bare.toml names no generator, which means generator 1; `generator = 2`");
        assert_eq!((bare.stderr.lines().count(), bare.stdout), (1, run("one.toml").stdout));
        run("puzzles.toml").says("puzzles.toml names no generator");
        for rules in
            ["one.toml", "two.toml"].into_iter().chain(levelwright::PRESETS.iter().map(|it| it.0))
        {
            assert_eq!(run(rules).stderr, "", "{command} {rules}");
        }
    }
}

#[test]
fn verify_advises_on_a_ladder_and_still_passes() {
    let project = Project::with(&[("ladder.toml", "game = 'tower'\nspawn.sideways = 0")]);
    let advice = |arguments: &str| {
        let said = project.run(0, &format!("verify {arguments} --format json"));
        let json: Value = said.stdout.parse().unwrap();
        assert_eq!(json["failed"], 0);
        json["advice"].as_array().unwrap().clone()
    };
    let listed = advice("ladder.toml --levels 1-20");
    assert!(listed.iter().any(|it| it["kind"] == "straight_hops" && it["found"].is_number()));
    let lines = listed.iter().map(|it| format!("advice: {}\n", it["message"].as_str().unwrap()));
    assert_eq!(
        project.run(0, "verify ladder.toml --levels 1-20").stdout,
        String::from_iter(lines) + "20 checked, 0 failed\n"
    );

    project.run(0, "generate ladder.toml -o levels.jsonl");
    assert!(advice("ladder.toml --file levels.jsonl").is_empty());
    assert!(advice("adventure --levels 1-5").is_empty());
}

#[test]
fn verify_reads_the_levels_of_both_generators() {
    let rules = "game = 'tower'\ngenerator = 2\nphysics.steering = 'analogue'";
    let project = Project::with(&[("two.toml", rules)]);
    let levels = project.run(0, "generate two.toml --format jsonl").stdout;
    project.write("two.jsonl", &levels);
    project.run(0, "verify two.toml --file two.jsonl").says("3 checked, 0 failed");
    project.write("edited.jsonl", &levels.replace("analogue", "keys"));
    project.run(1, "verify two.toml --file edited.jsonl").says("3 failed");

    // The first release wrote no `movement`.
    let pinned = include_str!("../../../../conformance/cases/tower.levels.json");
    let pinned: Value = pinned.parse().unwrap();
    let checks = pinned["checks"].as_array().unwrap().iter().filter(|it| it["kind"] == "level");
    let released = Vec::from_iter(checks.map(|it| it["expect"].to_string()));
    assert!(!released.concat().contains("movement"));
    project.write("released.jsonl", &released.join("\n"));
    let summary = format!("{} checked, 0 failed", released.len());
    project.run(0, "verify tower --file released.jsonl").says(&summary);
}
