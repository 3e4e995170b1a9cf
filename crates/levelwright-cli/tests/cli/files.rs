//! No slip, signal or second run costs a user a file. These run on Windows too.

use std::fs;

use crate::project::Project;

const PUBLISH: &str = "--key keys/levelwright.key --site site";

fn names_in(project: &Project, folder: &str) -> Vec<String> {
    let entries = fs::read_dir(project.path(folder)).unwrap();
    let mut names =
        Vec::from_iter(entries.map(|it| it.unwrap().file_name().into_string().unwrap()));
    names.sort();
    names
}

#[test]
fn no_output_replaces_what_cannot_be_made_again_under_any_name() {
    let project = Project::with(&[
        ("my.toml", "game = 'tower'"),
        ("pack", "\u{feff}\r\nLevels = 3\r\nplatform.width = 3"),
        ("commented", "# Mine.\ngame = tower"),
        ("conflict", "<<<<<<< HEAD\n{}"),
        ("bots", "[tower.novice]\nmissed_swaps = 0.1"),
        ("save", include_str!("../../../../conformance/samples/save.json")),
        ("cache", include_str!("../../../../conformance/samples/content.json")),
    ]);
    let utf16 = "\u{feff}game = 'tower'".encode_utf16().flat_map(u16::to_le_bytes);
    fs::write(project.path("notepad"), Vec::from_iter(utf16)).unwrap();
    project.run(0, "lock my.toml --levels 1");
    project.run(0, "pack keygen --out keys");
    project.run(0, &format!("pack publish my.toml pack {PUBLISH}"));
    let files = "my.toml pack commented conflict bots save cache notepad levelwright.lock site/manifest.json \
                 keys/levelwright.key keys/levelwright.pub keys/levelwright.key.published";
    for file in files.split(' ') {
        let before = project.read(file);
        fs::copy(project.path(file), project.path("copy.json")).unwrap();
        for name in [file, "copy.json"] {
            for command in
                ["solve tower --levels 1", "schema tower", "generate tower --format json"]
            {
                project.run(2, &format!("{command} -o {name}")).says("exists already");
            }
            assert_eq!(project.read(name), before);
        }
    }

    for (name, text) in [("flake.lock", "{ \"nodes\": {} }"), ("pasted.TOML", "```toml")] {
        project.write(name, text);
        project.run(2, &format!("schema tower -o {name}")).says("exists already");
        assert_eq!(project.read(name), text);
    }

    // The command's own input, and other ways to reach a file.
    project.write("game.txt", "game = 'tower'");
    project.run(2, "generate game.txt -o game.txt").says("exists already");
    #[cfg(unix)]
    std::os::unix::fs::symlink("my.toml", project.path("link.txt")).unwrap();
    let other_name = if cfg!(windows) { "my.toml." } else { "link.txt" };
    project.run(2, &format!("generate tower --format text -o {other_name}")).says("exists already");
    assert_eq!(project.read("my.toml"), "game = 'tower'");
}

#[test]
fn what_a_command_wrote_can_be_written_again() {
    let project = Project::with(&[]);
    let tower = ["text", "json", "jsonl", "svg", "png", "tiled", "tmx"];
    let tower = tower.map(|format| format!("generate tower --levels 1 --format {format}"));
    let others = [
        "generate adventure --levels 1",
        "schema adventure",
        "playtest adventure --levels 1 --runs 1",
        "playtest adventure --levels 1 --runs 1 --format json",
        "solve tower --levels 1",
        "solve tower --levels 2",
    ];
    for command in tower.iter().map(String::as_str).chain(others) {
        project.run(0, &format!("{command} -o out"));
    }
    project.run(2, "generate tower -o out").says("a recording");
    project
        .run(0, &format!("generate tower -o {}", if cfg!(windows) { "NUL" } else { "/dev/null" }));
    assert_eq!(names_in(&project, ""), ["out"]);
}

#[test]
fn a_sync_leaves_a_users_own_content_json_alone() {
    let public_key = include_str!("../../../../conformance/samples/levelwright.pub");
    let project = Project::with(&[("content.json", "{ \"story\": [] }"), ("key", public_key)]);
    project
        .run(2, "pack sync http://127.0.0.1 --public-key key --content . --timeout 0")
        .says("not a content cache");
}

#[test]
fn work_that_must_end_refuses_an_endless_range() {
    let project = Project::with(&[]);
    for command in [
        "generate tower -o x.jsonl",
        "verify tower",
        "diff tower tower",
        "playtest tower -o x.html",
    ] {
        for levels in ["501-", "501-999999999999"] {
            project.run(2, &format!("{command} --levels {levels}")).says("such as 501-1500");
        }
    }
    assert_eq!(names_in(&project, ""), [""; 0]);
    let mut redirected = project.command(&["generate", "tower", "--levels", "1-"]);
    let output =
        redirected.stdout(fs::File::create(project.path("x.txt")).unwrap()).output().unwrap();
    assert_eq!((output.status.code(), project.read("x.txt")), (Some(2), String::new()));
    project.run(0, "verify tower --levels 999,999,999,991-").says("10 checked");
}

#[cfg(unix)]
#[test]
fn a_signal_leaves_the_old_file_and_no_draft() {
    use std::os::unix::process::ExitStatusExt;

    let project = Project::with(&[("x.jsonl", "old")]);
    for signal in [2, 15] {
        let arguments = ["generate", "tower", "--levels", "1-100000", "-o", "x.jsonl"];
        let mut child = project.command(&arguments).spawn().unwrap();
        while names_in(&project, "").len() < 2 {
            assert_eq!(child.try_wait().unwrap(), None);
        }
        let kill = format!("kill -{signal} {}", child.id());
        assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        assert_eq!(child.wait().unwrap().signal(), Some(signal));
        assert_eq!(
            (names_in(&project, ""), project.read("x.jsonl")),
            (vec!["x.jsonl".into()], "old".into())
        );
    }
}

#[test]
fn keygen_that_fails_can_be_tried_again() {
    let project = Project::with(&[]);
    #[cfg(unix)]
    {
        // No file may grow, as on a full disk.
        let script = "trap '' XFSZ; ulimit -f 0; exec \"$0\" pack keygen --out .";
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", script, env!("CARGO_BIN_EXE_levelwright")]).current_dir(project.path(""));
        assert_eq!(
            (shell.output().unwrap().status.code(), names_in(&project, "")),
            (Some(2), vec![])
        );
    }
    project.write("levelwright.key", "");
    project.run(0, "pack keygen --out .");
    assert!(project.read("levelwright.key").starts_with("levelwright-secret-key"));
}

fn six_at_once(project: &Project, command: impl Fn(u64) -> String + Sync) {
    std::thread::scope(|scope| {
        for run in 1..=6 {
            let command = command(run);
            scope.spawn(move || project.run(0, &command));
        }
    });
}

#[test]
fn locks_at_the_same_time_keep_each_others_pins() {
    let project = Project::with(&[]);
    project.run(0, "lock tower --levels 1-3000");
    six_at_once(&project, |seed| format!("lock tower --seed {seed} --levels 1-500"));
    project.run(0, "check tower").says("6000 levels as pinned");
    assert_eq!(names_in(&project, ""), ["levelwright.lock"]);
}

#[test]
fn publishes_at_the_same_time_keep_each_others_packs() {
    let project = Project::with(&[]);
    project.run(0, "pack keygen --out keys");
    for run in 1..=6 {
        project.write(
            &format!("{run}.toml"),
            &format!("levels = '{run}00-{run}99'\nplatform.width = 3"),
        );
    }
    six_at_once(&project, |run| format!("pack publish tower {run}.toml {PUBLISH}"));
    let site: serde_json::Value = project.read("site/manifest.json").parse().unwrap();
    assert_eq!(
        (&site["manifest"]["version"], site["manifest"]["packs"].as_array().unwrap().len()),
        (&6.into(), 6)
    );
    assert_eq!(names_in(&project, "site"), ["manifest.json", "packs"]);
}
