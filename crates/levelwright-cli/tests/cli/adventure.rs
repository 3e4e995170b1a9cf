//! The commands, run on the adventure.

use std::fs;

use serde_json::Value;

use crate::project::Project;

const OWN_MODES: &str = include_str!("../../../../examples/rules/own-modes.toml");

/// Stdout and then stderr, after checking the exit code.
#[track_caller]
fn run(project: &Project, arguments: &str, code: i32) -> String {
    let said = project.run(code, arguments);
    said.stdout + &said.stderr
}

fn levels(project: &Project, arguments: &str) -> Vec<Value> {
    serde_json::from_str(&run(project, &format!("generate {arguments} --format json"), 0)).unwrap()
}

#[test]
fn the_file_that_init_writes_gives_the_built_in_levels() {
    let project = Project::with(&[]);
    run(&project, "init adventure -o mine.toml", 0);
    assert_eq!(
        levels(&project, "mine.toml --levels 1-150"),
        levels(&project, "colours --levels 1-150")
    );
    assert!(
        run(&project, "verify mine.toml --levels 1-3000", 0).contains("3000 checked, 0 failed")
    );
    assert!(run(&project, "schema adventure", 0).contains("rush_seconds"));
}

#[test]
fn json_has_each_modes_fields_and_text_has_every_colour() {
    let project = Project::with(&[]);
    let text = run(&project, "generate adventure --levels 1-60", 0);
    assert!(!text.contains('\x1b'), "a pipe gets no terminal colours");
    for level in levels(&project, "adventure --levels 1-60") {
        let fields: &[&str] = match level["mode"].as_str().unwrap() {
            "mix" => &["sources", "target", "pass_score"],
            "match" => &["target", "pass_score", "seconds"],
            "odd_one_out" => &["tiles", "answer"],
            "gradient" => &["tiles", "solution", "fixed"],
            _ => &["target", "options", "answer"],
        };
        assert!(fields.iter().all(|field| level["puzzle"].get(field).is_some()), "{level}");
        assert!(text.contains(level["id"].as_str().unwrap()));
        let json = level["puzzle"].to_string();
        assert!(json.match_indices('#').all(|(at, _)| text.contains(&json[at..at + 7])));
    }
}

#[test]
fn verify_names_an_edited_level() {
    let project = Project::with(&[]);
    let mut all = levels(&project, "adventure --levels 1-40");
    all[2]["puzzle"]["target"] = "#000000".into();
    let lines: Vec<_> = all.iter().map(Value::to_string).collect();
    fs::write(project.path("edited.jsonl"), lines.join("\n")).unwrap();
    let report = run(&project, "verify adventure --file edited.jsonl", 1);
    assert!(
        report.contains("level 3, target: no position") && report.contains("40 checked, 1 failed"),
        "{report}"
    );
}

#[test]
fn own_modes_work_in_every_format_and_their_names_stay_text() {
    let project = Project::with(&[]);
    let rules =
        OWN_MODES.replace("\"memory\"", "'<b>&'").replace("animals", "\"\\u001b[2J</text>\"");
    fs::write(project.path("own.toml"), rules).unwrap();
    assert_eq!(levels(&project, "own.toml --levels 2")[0]["puzzle"]["parameters"]["pairs"], 3);
    let text = run(&project, "generate own.toml", 0);
    assert!(
        text.contains("<b>&, relaxed, 5 coins") && text.contains("[2J") && !text.contains('\x1b')
    );
    let svg = run(&project, "generate own.toml --format svg", 0);
    assert!(svg.contains("&lt;b&gt;&amp;") && !svg.contains("<b>") && !svg.contains("2J</text>"));
    run(&project, "generate own.toml -o own.png", 0);
    run(&project, "generate own.toml --levels 1-300 -o own.jsonl", 0);
    run(&project, "verify own.toml --file own.jsonl", 0);
}

#[test]
fn the_contact_sheet_shows_every_colour() {
    let project = Project::with(&[]);
    let svg = run(&project, "generate adventure --levels 200-230 --format svg", 0);
    let json = run(&project, "generate adventure --levels 200-230 --format jsonl", 0);
    assert!(json.match_indices('#').all(|(at, _)| svg.contains(&json[at..at + 7])));
    run(&project, "generate adventure --levels 200-205 -o sheet.png", 0);
    assert!(fs::read(project.path("sheet.png")).unwrap().starts_with(b"\x89PNG"));
}

#[test]
fn daily_takes_a_date_or_the_local_one() {
    let project = Project::with(&[]);
    let colour = levelwright::adventure::daily_colour("2027-01-01".parse().unwrap(), 7);
    assert_eq!(
        run(&project, "daily --date 2027-01-01 --seed 7", 0),
        format!("2027-01-01  {colour}\n")
    );
    let date = "2027-01-01".parse().unwrap();
    let colour = levelwright::adventure::daily_colour_under(date, 7, 2).unwrap();
    assert_eq!(
        run(&project, "daily --date 2027-01-01 --seed 7 --generator 2", 0),
        format!("2027-01-01  {colour}\n")
    );
    assert!(run(&project, "daily --generator 3", 2).contains("give 1 or 2"));
    assert!(run(&project, "daily --date 2027-02-29", 2).contains("no day 2027-02-29"));
    // These zones are 26 hours apart, so they never share a date.
    let [west, east] = ["WWW12", "EEE-14"].map(|zone| {
        let output =
            project.command(&["daily", "--format", "json"]).env("TZ", zone).output().unwrap();
        serde_json::from_slice::<Value>(&output.stdout).unwrap()["date"]
            .as_str()
            .unwrap()
            .to_owned()
    });
    assert!(west < east, "{west} and {east}");
}

#[test]
fn verify_claims_no_proof_of_a_users_own_modes() {
    let project = Project::with(&[(
        "mixed.toml",
        "game = 'adventure'\n[[revisions]]\nlevels = '4-'\nforce_mode = 'quiz'\nmodes = [{ name = 'quiz' }]",
    )]);
    assert_eq!(project.run(0, "verify mixed.toml --levels 1-3").stdout, "3 checked, 0 failed\n");
    project.run(0, "generate mixed.toml --levels 1-10 -o ten.jsonl");
    for levels in ["--levels 1-10", "--file ten.jsonl"] {
        let said = project.run(0, &format!("verify mixed.toml {levels}"));
        said.says("3 checked in full and 7 of your own modes checked only for parameters");
        assert!(!said.says("Not checked: whether").stdout.contains("0 failed"));
        project
            .run(0, &format!("verify mixed.toml {levels} --format json"))
            .says("\"unproven\": 7");
    }
}
