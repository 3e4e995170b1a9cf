//! The docs' commands run, their rules load, and their links lead somewhere.

use std::fs;
use std::path::{Path, PathBuf};

use crate::project::Project;
use levelwright::{AnyGenerator, Pack, Rules};

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn pages() -> Vec<(PathBuf, String)> {
    let docs = fs::read_dir(root().join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let paths = docs
        .filter(|path| path.is_file())
        .chain(["README.md", "CONTRIBUTING.md"].map(|name| root().join(name)));
    paths.map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}

fn blocks<'a>(page: &'a str, language: &'a str) -> impl Iterator<Item = &'a str> {
    page.split("```")
        .skip(1)
        .step_by(2)
        .filter_map(move |block| block.strip_prefix(language)?.strip_prefix('\n'))
}

/// Long ranges show what is possible, and would only slow the test.
fn shortened(argument: &str) -> &str {
    match argument.strip_prefix("1-").map(str::parse::<u32>) {
        Some(Ok(21..)) => "1-20",
        _ => argument,
    }
}

#[test]
fn commands_run() {
    let example = |path| (path, fs::read_to_string(root().join(path)).unwrap());
    let examples = [
        "examples/rules/own-modes.toml",
        "examples/packs/easy-mix.toml",
        "examples/traces/player.csv",
    ]
    .map(example);
    let mut count = 0;
    for (_, page) in pages() {
        let own_rules = blocks(&page, "toml").next().unwrap_or("game = 'tower'");
        let project =
            Project::with(&[("my-game.toml", own_rules), ("game.toml", "game = 'adventure'")]);
        for (path, text) in &examples {
            fs::create_dir_all(project.path(path).parent().unwrap()).unwrap();
            fs::write(project.path(path), text).unwrap();
        }
        let script = blocks(&page, "sh").collect::<String>().replace("\\\n", "");
        for line in script.lines().filter_map(|line| line.strip_prefix("levelwright ")) {
            let mut arguments = shlex::split(line).unwrap();
            // These two stand for the reader's own values. The tests of packs and ids fill them in.
            if arguments.iter().any(|argument| argument == "ID" || argument == "URL") {
                continue;
            }
            if arguments[0] == "playtest" && !line.contains("--runs") {
                arguments.extend(["--runs".into(), "1".into()]);
            }
            project
                .run_with(0, &Vec::from_iter(arguments.iter().map(|argument| shortened(argument))));
            count += 1;
        }
    }
    assert!(count >= 25, "only {count} commands were found");
}

#[test]
fn whole_rules_files_and_packs_load() {
    let pages = pages();
    let files: Vec<_> = pages
        .iter()
        .flat_map(|(_, page)| blocks(page, "toml"))
        .filter(|text| text.starts_with("game ="))
        .collect();
    assert!(files.len() >= 4);
    for text in files {
        let rules = match Pack::from_toml(text) {
            Ok(pack) => Rules::from_toml("game = 'adventure'").unwrap().with_packs([pack]),
            Err(_) => Rules::from_toml(text),
        };
        rules
            .and_then(|rules| AnyGenerator::new(rules, 0))
            .unwrap_or_else(|error| panic!("{error}\n{text}"));
    }
}

#[test]
fn links_lead_to_files_and_headings() {
    for (path, page) in pages() {
        let prose: String = page.split("```").step_by(2).collect();
        for link in prose
            .split("](")
            .skip(1)
            .filter_map(|rest| rest.split(')').next())
            .filter(|link| !link.contains("://"))
        {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { path.clone() } else { path.with_file_name(file) };
            assert!(target.exists(), "{} links to {link}", path.display());
            let is_anchor = |line: &str| {
                line.starts_with('#')
                    && line.trim_start_matches(['#', ' ']).to_lowercase().replace(' ', "-")
                        == anchor
            };
            assert!(
                anchor.is_empty() || fs::read_to_string(target).unwrap().lines().any(is_anchor),
                "{} links to {link}",
                path.display()
            );
        }
    }
}
