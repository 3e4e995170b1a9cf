//! The tower's commands, as a user runs them.

use std::io::Read;
use std::process::Stdio;

use serde_json::Value;

use crate::project::{Project, Said};

#[test]
fn init_writes_the_built_in_rules_and_overwrites_nothing() {
    let project = Project::with(&[]);
    project.run(0, "init tower -o règles.toml");
    assert_eq!(project.run(0, "generate règles.toml"), project.run(0, "generate mouse"));
    for name in ["mouse", "bouncer", "Climber"] {
        assert_eq!(
            project.run(0, &format!("init {name}")).stdout,
            levelwright::preset(name).unwrap()
        );
    }
    project.write("mine.toml", "# mine");
    assert!(project.run(2, "init tower -o mine.toml").stderr.contains("exists"));
    assert_eq!(project.read("mine.toml"), "# mine");
}

#[test]
fn show_finds_the_built_in_that_an_id_is_from() {
    let project = Project::with(&[]);
    for name in ["tower", "mouse", "bouncer", "climber"] {
        let level =
            project.run(0, &format!("generate {name} --levels 20 --seed 3 --format jsonl")).stdout;
        let json: Value = level.parse().unwrap();
        let id = json["id"].as_str().unwrap();
        assert_eq!(project.run(0, &format!("show {id} --format jsonl")).stdout, level);
    }
}

#[test]
fn the_format_follows_the_extension() {
    let project = Project::with(&[]);
    for (name, start) in [
        ("a.txt", "Level 4"),
        ("a.JSON", "[\n{"),
        ("a.jsonl", "{\"id\""),
        ("a.svg", "<svg"),
        ("a.png", "\u{fffd}PNG"),
    ] {
        project.run(0, &format!("generate tower --levels 4 -o {name}"));
        assert!(project.read(name).starts_with(start), "{name}");
    }
    assert!(project.run(2, "generate tower -o a.gif").stderr.contains("--format"));
    assert!(
        project.run(2, "generate tower --levels 1-5000 -o b.png").stderr.contains("at most 200")
    );
}

#[test]
fn seeds_are_numbers_text_or_random() {
    let project = Project::with(&[]);
    let level = |seed: &str| {
        project.run(0, &format!("generate tower --levels 1 --format jsonl --seed {seed}"))
    };
    assert_eq!(level("-1"), level("18446744073709551615"));
    assert_ne!(level("één"), level("een"));
    let Said { stdout: random, stderr: message } = level("random");
    assert_eq!(level(message.trim().strip_prefix("Seed: ").unwrap()).stdout, random);
}

#[test]
fn verify_names_what_an_edit_broke() {
    let project = Project::with(&[]);
    let mut levels: Vec<Value> =
        serde_json::from_str(&project.run(0, "generate tower --seed 5 --format json").stdout)
            .unwrap();
    project.write("whole.json", &serde_json::to_string_pretty(&levels).unwrap());
    assert_eq!(project.run(0, "verify tower --file whole.json").stdout, "3 checked, 0 failed\n");

    // Some editors write every number as a float, and add fields of their own.
    let line = levels[0].to_string().replace(r#""spawn":1,"#, r#""Spawn":1.0,"note":"hi","#);
    project.write(
        "retyped.jsonl",
        &line.replace("front", "Front").replace(r#""level":1,"#, r#""level":1e0,"#),
    );
    project.run(0, "verify tower --file retyped.jsonl");
    project.write("typo.jsonl", &line.replace("front", "fornt"));
    project
        .run(2, "verify tower --file typo.jsonl")
        .says("`layer` cannot be `fornt`; did you mean `front`?");

    levels[1]["platforms"].as_array_mut().unwrap().drain(10..20);
    let lines: String = levels.iter().map(|level| format!("{level}\r\n\r\n")).collect();
    project.write("edited.jsonl", &format!("\u{feff}{lines}"));
    let report: Value = serde_json::from_str(
        &project.run(1, "verify tower --file edited.jsonl --format json").stdout,
    )
    .unwrap();
    assert_eq!(
        (&report["checked"], &report["failed"], &report["faults"][0]["level"]),
        (&3.into(), &1.into(), &2.into())
    );

    project.write("cut.jsonl", &lines[..lines.len() - 50]);
    assert!(project.run(2, "verify tower --file cut.jsonl").stderr.contains("line 5"));
    project.write("empty.jsonl", "\n");
    assert!(project.run(2, "verify tower --file empty.jsonl").stderr.contains("no levels"));
}

#[test]
fn a_proof_replays_and_a_spoilt_one_does_not() {
    let project = Project::with(&[]);
    project.run(0, "solve tower --seed 9 --levels 5-30 -o climb.json");
    assert!(project.run(0, "replay tower climb.json").stdout.starts_with("Cleared levels 5-30"));
    project.write("spoilt.json", &project.read("climb.json").replace('S', ""));
    project.run(1, "replay tower spoilt.json");
    project.write("other.toml", "game = 'tower'\nphysics.gravity = 30");
    assert!(project.run(2, "replay other.toml climb.json").stderr.contains("other rules"));
    assert!(project.run(2, "solve adventure").stderr.contains("only a tower"));
}

#[test]
fn a_mistake_in_the_rules_shows_its_line() {
    let project = Project::with(&[]);
    project.write("bad.toml", "game = 'tower'\n\n[physics]\ngravty = 3\n");
    let Said { stdout: out, stderr: errors } = project.run(2, "generate bad.toml");
    assert!(
        out.is_empty()
            && errors.contains("line 4")
            && errors.contains("gravty = 3")
            && errors.contains("`gravity`")
    );
    project.write("pasted.toml", "game = “tower”");
    project.run(2, "generate pasted.toml").says("U+201C");
    project.write("coded.toml", "game = \"\\u001b[2J\"");
    assert!(!project.run(2, "generate coded.toml").stderr.contains('\x1b'));
    assert!(project.run(2, "generate towr").stderr.contains("`tower`"));
    assert!(project.run(2, "generate tower --levels 9-3").stderr.contains("reversed"));
}

#[test]
fn names_with_markup_stay_text() {
    let project = Project::with(&[]);
    project.write("x.toml", "game = 'tower'\n[[pickups]]\nname = '</text><script>&\"'");
    let svg = project.run(0, "generate x.toml --format svg").stdout;
    assert!(!svg.contains("<script") && svg.contains("&lt;/text&gt;&lt;script&gt;&amp;"));
    project.run(0, "generate x.toml --levels 1 -o x.png");
}

#[test]
fn a_closed_pipe_ends_an_endless_stream_quietly() {
    let project = Project::with(&[]);
    let mut endless =
        project.command(&["generate", "tower", "--levels", "1-", "--format", "jsonl"]);
    let mut child = endless.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0));
}

#[test]
fn the_schema_knows_the_keys_of_a_file_and_of_a_revision() {
    let project = Project::with(&[]);
    let schema: Value = serde_json::from_str(&project.run(0, "schema tower").stdout).unwrap();
    let (keys, revision) =
        (&schema["properties"], &schema["properties"]["revisions"]["items"]["properties"]);
    assert!(
        keys["physics"].is_object()
            && revision["physics"].is_null()
            && revision["spawn"].is_object()
    );
}

#[test]
fn physics_per_tick_generates_with_a_warning_and_fails_verify_once() {
    let rules = "game = 'tower'\nworld.width = 400\nphysics = { gravity = 0.5, jump_speed = 12, run_speed = 5 }";
    let project = Project::with(&[("slow.toml", rules)]);
    assert!(project.run(0, "generate slow.toml").stderr.contains("per tick"));
    let said = project.run(1, "verify slow.toml --levels 1-1,000");
    said.says("gravity = 1800, jump_speed = 720, run_speed = 300")
        .says("1000 checked, 1000 failed");
    assert_eq!(said.stdout.lines().count(), 3);
}

#[test]
fn a_list_of_levels_is_not_taken_for_a_number() {
    for levels in ["1,2,3", "10,20", "1000,200", "1-5,8-9", ",500"] {
        Project::with(&[]).run(2, &format!("verify tower --levels {levels}")).says("not a range");
    }
}

#[test]
fn a_file_of_levels_that_cannot_be_read_says_how_to_save_it() {
    let project = Project::with(&[]);
    let lines = project.run(0, "generate tower --format jsonl").stdout;
    let utf16 = |text: &str| Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
    for (bytes, advice) in [
        (utf16(&format!("\u{feff}{lines}")), "save the file as UTF-8"),
        (utf16(&lines), "save the file as UTF-8"),
        (lines.replace('\n', "\r").into(), "LF or CRLF"),
        (format!("[\n{}]", " ".repeat(16 << 20)).into(), "--format jsonl"),
        (format!("[{}]", " ".repeat(16 << 20)).into(), "--format jsonl"),
    ] {
        std::fs::write(project.path("levels"), bytes).unwrap();
        project.run(2, "verify tower --file levels").says(advice);
    }
}
