//! The tree is built as docs/architecture.md draws it: imports point down, and never go round.

mod imports;

use std::path::{Path, PathBuf};

use imports::Imports;

/// What each part of the library may import beside itself and the core, which is all the rest.
/// A part is a file or a folder, and the last one that matches counts.
const PARTS: &[(&str, &[&str])] = &[
    ("rules/", &[]),
    ("generator.rs", &["rules/"]),
    ("colour/", &[]),
    ("rounds/", &[]),
    ("rounds/save/", &["rounds/", "rules/", "generator.rs"]),
    ("rounds/mod.rs", &["rounds/", "generator.rs"]),
    ("colour_puzzles/", &["rounds/", "colour/"]),
    ("adventure.rs", &["colour_puzzles/", "rounds/", "generator.rs"]),
    ("tower/", &[]),
    ("tower/mod.rs", &["tower/", "generator.rs"]),
    ("tower/movement/", &["tower/units.rs"]),
    ("tower/level/", &["tower/units.rs", "tower/movement/"]),
    ("tower/place/", &["tower/units.rs", "tower/movement/", "tower/level/"]),
    ("tower/simulation/", &["tower/units.rs", "tower/movement/", "tower/level/"]),
    ("tower/verify/", &["tower/units.rs", "tower/movement/", "tower/level/", "tower/simulation/"]),
    ("stored_level.rs", &["tower/"]),
    ("updates/", &["rules/", "generator.rs"]),
    ("any.rs", &["tower/", "adventure.rs", "colour_puzzles/", "rules/"]),
    ("measure/", &["tower/", "rules/"]),
    ("playtest/", &["rules/", "generator.rs"]),
    ("playtest/tower/", &["playtest/", "tower/"]),
    ("playtest/adventure/", &["playtest/", "adventure.rs", "colour", "rounds/"]),
    ("playtest/built_in.rs", &["playtest/", "any.rs", "rules/"]),
];

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

fn imports_of(package: &Path) -> Imports {
    let (src, mut sources) = (package.join("src"), Vec::new());
    let mut folders = vec![src.clone()];
    while let Some(folder) = folders.pop() {
        for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
            let file = path.strip_prefix(&src).unwrap().to_str().unwrap().replace('\\', "/");
            if path.is_dir() {
                folders.push(path);
            } else if file.ends_with(".rs") && !file.contains("tests") {
                sources.push((file, std::fs::read_to_string(path).unwrap()));
            }
        }
    }
    imports::of(&sources)
}

/// The imports that the table above does not allow.
fn upward(imports: &Imports) -> Vec<String> {
    let part = |file: &str| PARTS.iter().rfind(|(part, _)| file.starts_with(part));
    let may_import = |from: &str, to: &str| match (part(from), part(to)) {
        (_, None) => true,
        (None, Some(_)) => false,
        (Some(own), Some(other)) => {
            let is_within = to.starts_with(own.0) && (own == other || own.0 == "tower/");
            is_within || own.1.iter().any(|allowed| to.starts_with(allowed))
        }
    };
    let pairs = imports.iter().flat_map(|(from, all)| all.iter().map(move |to| (from, to)));
    pairs.filter(|(from, to)| !may_import(from, to)).map(|it| format!("{it:?}")).collect()
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let crates = root().join("crates").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let packages: Vec<PathBuf> = crates.chain([root().join("xtask")]).collect();
    let circles = Vec::from_iter(packages.iter().filter_map(|package| {
        imports::circle(&imports_of(package)).map(|files| format!("{package:?}: {files:?}"))
    }));
    assert!(circles.is_empty(), "{circles:#?}");
}

#[test]
fn the_librarys_imports_point_down() {
    let imports = imports_of(&root().join("crates/levelwright"));
    assert_eq!(upward(&imports), [""; 0]);
    for (part, _) in PARTS {
        assert!(imports.keys().any(|file| file.starts_with(part)), "there is no {part}");
    }
}

#[test]
fn a_circle_and_an_upward_import_are_found_behind_re_exports() {
    let sources = [
        ("lib.rs", "mod tower; pub use tower::Platform;"),
        ("tower/mod.rs", "mod level; mod movement; pub use level::*;"),
        ("tower/level/mod.rs", "use super::movement::Body; pub struct Platform(Body);"),
        ("tower/movement/mod.rs", "pub struct Body; fn land() { vec![crate::Platform] }"),
    ];
    let imports = imports::of(&sources.map(|(file, text)| (file.into(), text.into())));
    assert_eq!(imports::circle(&imports).unwrap(), ["tower/level/mod.rs", "tower/movement/mod.rs"]);
    assert_eq!(upward(&imports), [r#"("tower/movement/mod.rs", "tower/level/mod.rs")"#]);
}
