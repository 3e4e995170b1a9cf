//! Diffs and locks, over plain rules.

mod toy;

use levelwright::updates::{Diff, Lock};
use levelwright::{ErrorKind, Seed};
use toy::{Toy, toy};

const RULES: &str = include_str!("toy/plain.toml");

/// Gives every level in each range a size that it did not have.
fn revised(ranges: &[&str]) -> Toy {
    let sizes = "modes = [{ name = 'sum', size = 999 }, { name = 'Würfel', size = 999 }]";
    let revisions = ranges.iter().map(|l| format!("[[revisions]]\nlevels = '{l}'\n{sizes}\n"));
    toy(&revisions.fold(RULES.to_owned(), |all, one| all + &one), &[]).unwrap()
}

#[test]
fn a_diff_lists_runs_of_levels_and_their_fields() {
    let (old, new) = (revised(&[]), revised(&["5-9", "10-12", "40"]));
    let diff = Diff::between(&old, &new, 1..=100).unwrap();
    let size = |level| old.level(level).unwrap().size;
    assert_eq!(
        Vec::from_iter(diff.changes.iter().map(ToString::to_string)),
        [
            format!("levels 5-12: size ({} -> 999 at 5)", size(5)),
            format!("level 40: size ({} -> 999)", size(40))
        ]
    );
    assert_eq!((diff.compared, diff.changed(), diff.new_ids.len()), (100, 9, 0));

    let mut parts = Diff::between(&old, &new, 1..=7).unwrap();
    parts.append(Diff::between(&old, &new, 8..=100).unwrap());
    assert_eq!(parts, diff);
}

#[test]
fn a_diff_tells_a_new_id_from_new_content() {
    let curve = "size = { from = 10, to = 20, levels = '900-999' }";
    let new = toy(&RULES.replace("size = 10", curve), &[]).unwrap();
    let diff = Diff::between(&revised(&[]), &new, 1..=50).unwrap();
    let dice = (1..=50).filter(|&level| new.level(level).unwrap().mode == "Würfel");
    assert_eq!(diff.changes, []);
    assert_eq!(Vec::from_iter(diff.new_ids.into_iter().flatten()), Vec::from_iter(dice));
}

#[test]
fn a_lock_names_exactly_the_levels_that_changed_under_each_seed() {
    let old = revised(&[]);
    let mut lock = Lock::of(&old, 1..=500).unwrap();
    lock.extend(Lock::of(&old.with_seed(-1), 95..=104).unwrap()).unwrap();
    let lock: Lock = lock.to_string().parse().unwrap();
    assert_eq!(lock.check(&revised(&["501-"])).unwrap(), []);
    let cosmetic = toy(&format!("label = 'new'\n{RULES}"), &[]).unwrap();
    assert_eq!(lock.check(&cosmetic).unwrap(), []);

    let broken = lock.check(&revised(&["42", "100-"])).unwrap();
    let named = broken.iter().flat_map(|b| b.levels.iter().map(|l| (b.seed, l.to_string())));
    let expected = [(7, "42"), (7, "100-500"), (-1, "100-104")];
    assert_eq!(Vec::from_iter(named), expected.map(|(seed, l)| (Seed::from(seed), l.to_owned())));
}

#[test]
fn pinning_more_levels_only_adds_lines() {
    let text = |levels| Lock::of(&revised(&[]), levels).unwrap().to_string();
    let (few, more) = (text(21..=500), text(3..=600));
    assert!(few.lines().all(|line| more.lines().any(|other| other == line)));
    assert!(text(1..=500).len() < 5_200);
}

#[test]
fn a_lock_survives_an_editor_but_damage_is_an_error() {
    let lock = Lock::of(&revised(&[]), 1..=25).unwrap();
    let text = lock.to_string();
    let edited = format!("\u{feff}{}", text.to_uppercase().replace('\n', " \t\r\n\r\n"));
    assert_eq!(edited.parse(), Ok(lock));
    for (damaged, expected) in [
        (String::new(), "not a lock file"),
        (text.replace("format 1", "format 2"), "update Levelwright"),
        (text[..text.find("1-10").unwrap()].to_owned(), "pins no levels"),
        (text[..text.len() - 3].to_owned(), "line 8: expected hashes of 8"),
        (text.replace("21-25", "21-"), "line 8: expected one hash for each"),
        (text.replace("21-25", "1-5"), "pinned twice"),
        (text.replace("seed 7", "<<<<<<< HEAD"), "line 5: expected"),
    ] {
        let error = damaged.parse::<Lock>().unwrap_err();
        assert!(error.kind() == ErrorKind::Lock && error.message().contains(expected), "{error}");
    }
    let foreign: Lock = text.replace("game toy", "game tower").parse().unwrap();
    assert!(foreign.check(&revised(&[])).unwrap_err().message().contains("is for `tower`"));
}
