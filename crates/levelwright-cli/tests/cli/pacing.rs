//! What the command shows of a paced progression.

use serde_json::Value;

use crate::project::Project;

const BOSSES: &str = "game = 'adventure'
generator = 2
[[revisions]]
levels = '10-'
every = 10
force_mode = 'mix'
force_tier = 'hard'";

#[test]
fn verify_lists_the_breaks_at_edges_and_still_passes() {
    let project = Project::with(&[("bosses.toml", BOSSES)]);
    let said = project.run(0, "verify bosses.toml --levels 1-600");
    said.says(
        "pacing: levels 9-10: the tier jumps from `easy` to `hard`, where a revision or pack",
    );
    said.says("more at such edges");
    let json: Value =
        project.run(0, "verify bosses.toml --levels 1-600 --format json").stdout.parse().unwrap();
    let breaks = json["pacing"]["breaks"].as_array().unwrap();
    assert!(breaks.len() > 40 && breaks.iter().all(|it| it["cause"] == "edge"));
    assert_eq!(project.run(0, "verify colours --levels 1-600").stdout, "600 checked, 0 failed\n");
}

#[test]
fn verify_says_once_where_a_default_gives_way() {
    let rules = "game = 'adventure'\ngenerator = 2\nmodes = [{ name = 'mix', weight = 9 }, { name = 'odd_one_out' }]";
    let said =
        Project::with(&[("lopsided.toml", rules)]).run(0, "verify lopsided.toml --levels 1-300");
    assert_eq!(said.stdout.matches("the default `pacing.max_repeats` gives way").count(), 1);
}

#[test]
fn an_id_of_colours_needs_no_rules() {
    let project = Project::with(&[]);
    let level = project.run(0, "generate colours --levels 110 --format jsonl").stdout;
    let id = level.parse::<Value>().unwrap()["id"].as_str().unwrap().to_owned();
    assert_eq!(project.run(0, &format!("show {id} --format jsonl")).stdout, level);
}

#[test]
fn the_playtest_shows_the_order_and_the_difficulty_asked_for() {
    let project = Project::with(&[]);
    let report: Value = project
        .run(0, "playtest colours --levels 1-20 --runs 1 --format json")
        .stdout
        .parse()
        .unwrap();
    assert_eq!(report["pacing"]["longest_run"].as_u64().map(|run| run <= 2), Some(true));
    assert_eq!(report["bands"][0]["measures"]["difficulty"], 0.0);
    assert_eq!(report["bands"][19]["tiers"]["easy"], 1.0);
    let page = project.run(0, "playtest colours --levels 1-20 --runs 1 --format html").stdout;
    assert!(page.contains("Mode order") && page.contains("Difficulty asked for"));
}

#[test]
fn publishing_shows_the_breaks_that_a_pack_brings() {
    let project =
        Project::with(&[("bosses.toml", "levels = '25-100'\nevery = 10\nforce_tier = 'hard'")]);
    project.run(0, "pack keygen --out keys");
    let said =
        project.run(0, "pack publish colours bosses.toml --key keys/levelwright.key --site site");
    said.says("pacing: levels 95-96: the tier jumps from `hard` to `easy`");
    said.says("8 verified, 0 failed");
}
