//! The pinned set holds, and the tool that writes it keeps its promises.

use std::fs;

use levelwright_conformance::{Check, Kind, PLAN, Plan, Set, compare};
use serde_json::json;
use tempfile::TempDir;

const OLD: Plan = Plan {
    name: "old",
    rules: "rules.toml",
    packs: &[],
    kind: Kind::Sweep,
    seeds: &["0"],
    levels: &["1-3"],
};
const NEW: Plan = Plan { name: "new", ..OLD };

/// The sweeps want an optimised build, so `.ci/run` checks those.
#[test]
fn readable_levels_replays_and_scores_are_as_pinned() {
    let set = Set::in_repository();
    let (sweeps, others): (Vec<_>, Vec<_>) = (set.cases().unwrap().into_iter())
        .partition(|(_, case)| matches!(case.checks[0], Check::Sweep { .. }));
    for (path, case) in &others {
        set.check(path, case).unwrap();
    }
    assert!(sweeps.len() + others.len() >= PLAN.len());
    let swept: u64 = sweeps.iter().flat_map(|(_, case)| &case.checks).map(Check::levels).sum();
    assert!(swept >= 100_000);
}

#[test]
fn a_case_that_is_not_released_is_written_again_or_removed() {
    let (_folder, set) = written(false);
    change_levels(&set);
    assert!(check(&set).is_err());
    set.write(&[OLD], false).unwrap();
    assert_eq!(check(&set).unwrap(), 3);
    set.write(&[NEW], false).unwrap();
    assert!(!set.0.join("cases/old.sweeps.json").exists());
}

#[test]
fn a_released_case_is_never_written_again() {
    let (_folder, set) = written(true);
    let read = || fs::read(set.0.join("cases/old.sweeps.json")).unwrap();
    let before = read();

    set.write(&[Plan { levels: &["7"], ..OLD }], false).unwrap();
    set.write(&[NEW], false).unwrap();
    assert_eq!(check(&set).unwrap(), 6, "it stays in the index when the plan drops it");

    change_levels(&set);
    for release in [false, true] {
        let error = set.write(&[OLD, Plan { name: "newer", ..OLD }], release).unwrap_err();
        assert!(error.to_string().contains("a released case is never written again"));
    }
    assert_eq!(read(), before);
    assert!(!set.0.join("cases/newer.sweeps.json").exists());

    let (_folder, set) = written(true);
    fs::remove_file(set.0.join("cases/old.sweeps.json")).unwrap();
    assert!(set.write(&[OLD], false).is_err(), "deleting it is no way round");
}

#[test]
fn only_an_added_field_passes_for_the_same() {
    let pinned = json!({ "a": [1.5, null], "b": null });
    compare(&pinned, &json!({ "a": [1.5, null], "b": null, "c": 1 })).unwrap();
    for other in [
        json!({ "a": [1.5, null] }),
        json!({ "a": [1.5], "b": null }),
        json!({ "a": [1.5, null, 1], "b": null }),
        json!({ "a": [1.5_f64.next_up(), null], "b": null }),
    ] {
        assert!(compare(&pinned, &other).is_err(), "{other}");
    }
}

fn written(release: bool) -> (TempDir, Set) {
    let folder = TempDir::new().unwrap();
    let set = Set(folder.path().into());
    fs::write(set.0.join("rules.toml"), "game = 'tower'").unwrap();
    set.write(&[OLD], release).unwrap();
    (folder, set)
}

fn change_levels(set: &Set) {
    fs::write(set.0.join("rules.toml"), "game = 'tower'\nplatform.width = 3").unwrap();
}

fn check(set: &Set) -> anyhow::Result<u64> {
    set.cases()?.iter().map(|(path, case)| set.check(path, case)).sum()
}
