//! `measure`, from a trace to a rules file.

use crate::project::Project;

const TRACE: &str = include_str!("../../../../examples/traces/player.csv");

fn with_rules(rules: &str) -> Project {
    Project::with(&[("player.csv", TRACE), ("game.toml", rules)])
}

#[test]
fn it_prints_the_file_that_into_would_create() {
    let project = with_rules("");
    let said = project.run(0, "measure player.csv");
    assert!(said.stdout.starts_with("game = \"tower\"\ngenerator = 2\n"), "{said:?}");
    assert_eq!(
        said.stderr,
        "Worst errors: 0.0% of the jump's height, 0.0% of half a second's run.\n"
    );
    project.run(0, "measure player.csv --into new.toml").says("Wrote the physics into new.toml");
    assert_eq!(project.read("new.toml"), said.stdout);
}

#[test]
fn into_keeps_the_rest_and_changes_nothing_a_second_time() {
    let rest = "\r\n[world] # Mine.\r\nwidth=12\r\n";
    let project =
        with_rules(&format!("\u{feff}game='tower'\r\n[physics]\r\ngravity = 3\r\n{rest}"));
    project.run(0, "measure player.csv --into game.toml").says("Set `generator = 2`");
    let text = project.read("game.toml");
    let start = "\u{feff}game='tower'\r\ngenerator = 2\r\n[physics]\r\ngravity = 45\r\n";
    assert!(text.starts_with(start) && text.ends_with(rest), "{text}");
    project.run(0, "measure player.csv --into game.toml").says("already has this physics");
    assert_eq!(project.read("game.toml"), text);
}

#[test]
fn rules_that_then_do_not_load_are_written_and_the_cause_is_named() {
    let project = with_rules("game = 'tower'\n[world]\nwidth = 10\n[player]\nwidth = 6\n");
    let said = project.run(0, "measure player.csv --into game.toml");
    said.says("The next thing to mend in game.toml: line 6: `player.width`");
    assert!(project.read("game.toml").contains("gravity = 45"));
}

#[test]
fn a_refusal_changes_no_file() {
    let project = with_rules("game = 'adventure'\n");
    project.write("short.csv", &String::from_iter(TRACE.split_inclusive('\n').take(80)));
    project.run(2, "measure player.csv --into game.toml").says("game.toml: this is for the game");
    project.run(2, "measure player.csv --into player.csv").says("player.csv: line 1");
    project.run(2, "measure short.csv --into new.toml").says("a run up to top speed");
    project.run(2, "measure absent.csv").says("absent.csv");
    assert_eq!(
        [project.read("game.toml"), project.read("player.csv")],
        ["game = 'adventure'\n", TRACE]
    );
    assert!(!project.path("new.toml").exists());
}
