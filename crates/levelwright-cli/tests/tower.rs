//! The tower's commands, as a user runs them.

use std::io::Read;
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::{TempDir, tempdir};

/// Runs the command in a folder, checks its exit code, and gives stdout and stderr.
#[track_caller]
fn run(folder: &TempDir, line: &str, code: i32) -> (String, String) {
    let output = command(folder.path(), line).output().unwrap();
    let [out, errors] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert_eq!(output.status.code(), Some(code), "{line}\n{errors}");
    (out, errors)
}

fn command(folder: &Path, line: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_levelwright"));
    command.current_dir(folder).args(line.split(' '));
    command
}

fn write(folder: &TempDir, name: &str, text: &str) {
    std::fs::write(folder.path().join(name), text).unwrap();
}

fn read(folder: &TempDir, name: &str) -> String {
    String::from_utf8_lossy(&std::fs::read(folder.path().join(name)).unwrap()).into_owned()
}

#[test]
fn init_writes_the_built_in_rules_and_overwrites_nothing() {
    let folder = tempdir().unwrap();
    run(&folder, "init tower -o règles.toml", 0);
    assert_eq!(run(&folder, "generate règles.toml", 0), run(&folder, "generate tower", 0));
    write(&folder, "mine.toml", "# mine");
    assert!(run(&folder, "init tower -o mine.toml", 2).1.contains("exists"));
    assert_eq!(read(&folder, "mine.toml"), "# mine");
}

#[test]
fn the_format_follows_the_extension() {
    let folder = tempdir().unwrap();
    for (name, start) in [
        ("a.txt", "Level 4"),
        ("a.JSON", "[\n{"),
        ("a.jsonl", "{\"id\""),
        ("a.svg", "<svg"),
        ("a.png", "\u{fffd}PNG"),
    ] {
        run(&folder, &format!("generate tower --levels 4 -o {name}"), 0);
        assert!(read(&folder, name).starts_with(start), "{name}");
    }
    assert!(run(&folder, "generate tower -o a.gif", 2).1.contains("--format"));
    assert!(run(&folder, "generate tower --levels 1-5000 -o b.png", 2).1.contains("at most 200"));
}

#[test]
fn seeds_are_numbers_text_or_random() {
    let folder = tempdir().unwrap();
    let level = |seed: &str| {
        run(&folder, &format!("generate tower --levels 1 --format jsonl --seed {seed}"), 0)
    };
    assert_eq!(level("-1"), level("18446744073709551615"));
    assert_ne!(level("één"), level("een"));
    let (random, message) = level("random");
    assert_eq!(level(message.trim().strip_prefix("Seed: ").unwrap()).0, random);
}

#[test]
fn verify_names_what_an_edit_broke() {
    let folder = tempdir().unwrap();
    let mut levels: Vec<Value> =
        serde_json::from_str(&run(&folder, "generate tower --seed 5 --format json", 0).0).unwrap();
    write(&folder, "whole.json", &serde_json::to_string_pretty(&levels).unwrap());
    assert_eq!(run(&folder, "verify tower --file whole.json", 0).0, "3 checked, 0 failed\n");

    levels[1]["platforms"].as_array_mut().unwrap().drain(10..20);
    let lines: String = levels.iter().map(|level| format!("{level}\r\n\r\n")).collect();
    write(&folder, "edited.jsonl", &format!("\u{feff}{lines}"));
    let report: Value =
        serde_json::from_str(&run(&folder, "verify tower --file edited.jsonl --format json", 1).0)
            .unwrap();
    assert_eq!(
        (&report["checked"], &report["failed"], &report["faults"][0]["level"]),
        (&3.into(), &1.into(), &2.into())
    );

    write(&folder, "cut.jsonl", &lines[..lines.len() - 50]);
    assert!(run(&folder, "verify tower --file cut.jsonl", 2).1.contains("line 5"));
    write(&folder, "empty.jsonl", "\n");
    assert!(run(&folder, "verify tower --file empty.jsonl", 2).1.contains("no levels"));
}

#[test]
fn a_proof_replays_and_a_spoilt_one_does_not() {
    let folder = tempdir().unwrap();
    run(&folder, "solve tower --seed 9 --levels 5-30 -o climb.json", 0);
    assert!(run(&folder, "replay tower climb.json", 0).0.starts_with("Cleared levels 5-30"));
    write(&folder, "spoilt.json", &read(&folder, "climb.json").replace('S', ""));
    run(&folder, "replay tower spoilt.json", 1);
    write(&folder, "other.toml", "game = 'tower'\nphysics.gravity = 30");
    assert!(run(&folder, "replay other.toml climb.json", 2).1.contains("other rules"));
    assert!(run(&folder, "solve adventure", 2).1.contains("only a tower"));
}

#[test]
fn a_mistake_in_the_rules_shows_its_line() {
    let folder = tempdir().unwrap();
    write(&folder, "bad.toml", "game = 'tower'\n\n[physics]\ngravty = 3\n");
    let (out, errors) = run(&folder, "generate bad.toml", 2);
    assert!(
        out.is_empty()
            && errors.contains("line 4")
            && errors.contains("gravty = 3")
            && errors.contains("`gravity`")
    );
    assert!(run(&folder, "generate towr", 2).1.contains("`tower`"));
    assert!(run(&folder, "generate tower --levels 9-3", 2).1.contains("reversed"));
}

#[test]
fn names_with_markup_stay_text() {
    let folder = tempdir().unwrap();
    write(&folder, "x.toml", "game = 'tower'\n[[pickups]]\nname = '</text><script>&\"'");
    let svg = run(&folder, "generate x.toml --format svg", 0).0;
    assert!(!svg.contains("<script") && svg.contains("&lt;/text&gt;&lt;script&gt;&amp;"));
    run(&folder, "generate x.toml --levels 1 -o x.png", 0);
}

#[test]
fn a_closed_pipe_ends_an_endless_stream_quietly() {
    let mut endless = command(Path::new("."), "generate tower --levels 1- --format jsonl");
    let mut child = endless.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0));
}

#[test]
fn the_schema_knows_the_keys_of_a_file_and_of_a_revision() {
    let schema: Value =
        serde_json::from_str(&run(&tempdir().unwrap(), "schema tower", 0).0).unwrap();
    let (keys, revision) =
        (&schema["properties"], &schema["properties"]["revisions"]["items"]["properties"]);
    assert!(
        keys["physics"].is_object()
            && revision["physics"].is_null()
            && revision["spawn"].is_object()
    );
}
