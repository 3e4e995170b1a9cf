//! The playtest report, as a user asks for it.

use serde_json::{Value, json};

use crate::project::Project;

fn playtest(rules: &str, arguments: &str) -> String {
    Project::with(&[("rules.toml", rules)])
        .run(0, &format!("playtest rules.toml {arguments}"))
        .stdout
}

#[test]
fn the_figures_are_the_same_on_any_number_of_threads() {
    for game in ["tower", "adventure"] {
        let on = |jobs| {
            playtest(
                &format!("game = '{game}'"),
                &format!("--levels 190-209 --runs 2 --format json --jobs {jobs}"),
            )
        };
        assert_eq!(on(1), on(3));
    }
}

#[test]
fn the_page_needs_nothing_else_and_keeps_names_as_text() {
    let rules = "game = 'tower'\n[[pickups]]\nname = '<script>'\n[[revisions]]\nlevels = 4\nplatform.width = 0.2\nspawn.gap = 1\nspawn.weights.falling = 1000";
    let page = playtest(rules, "--levels 1-8 --runs 8");
    for part in
        ["Difficulty", "How high runs get", "Routes per level", "<b>Level 4</b>", "&lt;script&gt;"]
    {
        assert!(page.contains(part), "{part}");
    }
    assert!(
        ["<script", " src=", "<link", "could not be drawn"].iter().all(|part| !page.contains(part))
    );

    let page = playtest("game = 'adventure'\n[[modes]]\nname = '<img>'", "--levels 1");
    assert!(page.contains("&lt;img&gt;") && !page.contains("<img"));
}

#[test]
fn the_report_has_own_kinds_pieces_and_causes() {
    let project = Project::with(&[]);
    let run = |format| {
        project.run(0, &format!("playtest bouncer --levels 21-40 --runs 4 --format {format}"))
    };
    let page = run("html").stdout;
    for part in [
        "Causes of failure",
        "fooled by: cracked",
        "spring",
        "jetpack",
        "bat",
        "Hand-made pieces",
        "fountain",
    ] {
        assert!(page.contains(part), "{part}");
    }

    let json: Value = run("json").stdout.parse().unwrap();
    let list = |key: &str| json[key].as_array().unwrap().iter();
    let explained: f64 =
        list("causes").map(|it| it["failure"]["novice"]["rate"].as_f64().unwrap()).sum();
    let failed = list("groups").filter(|it| it["skill"] == "novice" && it["row"] != "stuck");
    let failed: f64 = failed.map(|it| it["failure"]["rate"].as_f64().unwrap()).sum();
    assert!(failed > 0.0 && (explained - failed).abs() < 1e-9, "{explained} {failed}");
    assert_eq!(json["bands"][0]["measures"]["pieces asked: fountain"], 0.15);
}

#[test]
fn what_a_piece_holds_counts_only_as_that_piece() {
    let rules = "game = 'tower'\ngenerator = 2\nspawn = { pickup_chance = 0, enemy_chance = 0 }
        [[pieces]]
        name = 'shelves'
        chance = 1
        platforms = [
            { x = 5, y = 0, width = 9 },
            { x = 2, y = 3, width = 2 }, { x = 5, y = 3, width = 2 }, { x = 8, y = 3, width = 2 },
            { x = 5, y = 6, width = 5 },
        ]
        pickups = [{ x = 5, y = 0.3 }, { x = 5, y = 6.3 }]
        [[revisions]]
        levels = 2
        level.piece = 'shelves'";
    let report = |level| -> Value {
        playtest(rules, &format!("--levels {level} --runs 1 --format json")).parse().unwrap()
    };
    let (inside, whole) = (&report(1)["bands"][0], report(2));
    assert!(inside["mix"]["piece"].is_null() && inside["mix"]["single"].is_number());
    assert_eq!(inside["measures"]["pickups"], 0.0);
    assert_eq!(inside["measures"]["pieces: shelves"], 1.0);
    assert_eq!(whole["bands"][0]["mix"], json!({}));
    // The three shelves are one fork.
    assert_eq!(whole["forks"], json!([0, 1]));
    let verified = Project::with(&[("rules.toml", rules)]).run(0, "verify rules.toml --levels 2");
    assert_eq!(verified.stdout, "1 checked, 0 failed\n");
}
