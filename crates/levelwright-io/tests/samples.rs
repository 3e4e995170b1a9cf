//! One stored file of each format, which every later release must open. None is ever rewritten.

use levelwright::adventure::{Adventure, PRESET, Puzzle, daily_colour};
use levelwright::tower::{Recording, Tower};
use levelwright::updates::{Content, Lock, Manifest, Save};
use levelwright::{Pack, Rules};

fn sample(name: &str) -> String {
    std::fs::read_to_string(format!(
        "{}/../../conformance/samples/{name}",
        env!("CARGO_MANIFEST_DIR")
    ))
    .unwrap()
}

fn tower() -> Tower {
    Tower::new(Rules::from_toml(&sample("rules.toml")).unwrap(), "sample").unwrap()
}

fn adventure() -> Adventure {
    Adventure::new(Rules::from_toml(PRESET).unwrap(), "sample").unwrap()
}

fn pass_score(puzzle: &Puzzle) -> u32 {
    let Puzzle::Mix(mix) = puzzle else { panic!("{puzzle:?}") };
    mix.pass_score
}

#[test]
fn the_rules_and_the_id_give_the_stored_level() {
    let level = tower().show(&sample("id.txt").parse().unwrap()).unwrap();
    assert_eq!(level, serde_json::from_str(&sample("level.jsonl")).unwrap());
}

#[test]
fn the_lock_holds() {
    let lock: Lock = sample("levelwright.lock").parse().unwrap();
    assert_eq!(lock.ranges()[0].1.count(), 20);
    assert_eq!(lock.check(&tower()).unwrap(), []);
}

#[test]
fn the_recording_clears_its_levels() {
    let replay = tower().replay(&Recording::from_json(&sample("recording.json")).unwrap()).unwrap();
    assert_eq!((replay.cleared, replay.state.level), (true, 5));
}

#[test]
fn the_manifest_names_the_pack() {
    let manifest =
        Manifest::verify(&sample("manifest.json"), &sample("levelwright.pub").parse().unwrap())
            .unwrap();
    assert_eq!(manifest.packs[0].hash, Pack::from_toml(&sample("pack.toml")).unwrap().hash());
}

#[test]
fn the_cached_pack_still_applies_to_the_built_in_rules() {
    let packed = Content::from_json_of_any_source(&sample("content.json")).apply(&adventure());
    assert_eq!(pass_score(&packed.level(2).unwrap().puzzle), 77);
}

#[test]
fn the_save_gives_its_levels_as_they_were_cleared() {
    let save = Save::from_json(&sample("save.json")).unwrap();
    let progress = save.progress();
    assert_eq!(
        (progress.current_level(), progress.best_score(3), &*save.data),
        (4, Some(100), "a red hat")
    );
    assert_eq!(
        [2, 4].map(|level| pass_score(&save.level(&adventure(), level).unwrap().puzzle)),
        [77, 66]
    );
}

/// Games build their own rounds from these, so they are as fixed as a level is.
#[test]
fn named_draws_are_those_that_docs_stability_describes() {
    let draws = tower().level(3).unwrap().draws("décor");
    assert_eq!(draws.bits(), 0x260a_9ed2_670b_cff0);
    assert_eq!([0, 1, 2, 3].map(|index| draws.at(index).integer(1..=100)), [31, 18, 14, 24]);
    let mut order = [0, 1, 2, 3, 4, 5, 6, 7];
    draws.shuffle(&mut order);
    assert_eq!(order, [4, 7, 3, 0, 6, 2, 1, 5]);
}

#[test]
fn daily_colours_stay() {
    let colour = |date: &str| daily_colour(date.parse().unwrap(), "sample").to_string();
    assert_eq!(
        ["1969-12-31", "2027-01-01", "2028-02-29"].map(colour),
        ["#37af8e", "#fbad3b", "#fde05c"]
    );
}
