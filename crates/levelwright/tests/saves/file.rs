//! A save as text: released ones, damaged ones, forged ones and large ones.

use std::time::{Duration, Instant};

use levelwright::updates::Save;
use levelwright::{Draws, ErrorKind, Seed};
use sha2::{Digest, Sha256};

use crate::{clear, clear_day, clear_next, date, game, merged, pack, reloaded};

/// A save with every part of format 2. It is never rewritten.
const FORMAT_2: &str = include_str!("format_2.json");

/// The text with the checksum that its contents need.
fn forged(text: &str) -> String {
    let contents =
        &text.trim_end()[text.find(r#""save":"#).unwrap() + 7..text.trim_end().len() - 1];
    let checksum = u64::from_be_bytes(Sha256::digest(contents)[..8].try_into().unwrap());
    format!(r#"{{"format":2,"checksum":"{checksum:016x}","save":{contents}}}"#)
}

#[test]
fn any_damage_is_reported_but_reformatting_is_no_damage() {
    let mut save = Save::new();
    for current in [game(10, &[]), game(10, &[pack("2", 5)]), game(11, &[])] {
        clear_next(&mut save, &current);
    }
    clear_day(&mut save, &game(10, &[]), date("2027-01-01"));
    save.grant("gift", 9).and(save.buy("hat", 3)).and(save.skip(4, 2)).unwrap();
    let text = save.to_json().unwrap();
    for at in 0..text.len() {
        let mut damaged = text.clone().into_bytes();
        damaged[at] ^= 1;
        for damaged in [str::from_utf8(&damaged).unwrap(), &text[..at]] {
            assert_eq!(Save::from_json(damaged).unwrap_err().kind(), ErrorKind::Save, "{damaged}");
        }
    }
    let sorted: serde_json::Value = text.parse().unwrap();
    let edited = format!("\u{feff}{sorted:#}\n").replace('\n', "\r\n");
    assert_eq!(Save::from_json(&edited), Ok(save));
    let newer = Save::from_json(r#"{"format": 3, "all": "else"}"#).unwrap_err();
    assert!(newer.message().contains("newer release"), "{newer}");
}

#[test]
fn a_save_that_holds_comments_opens_and_is_written_without_them() {
    let stored = include_str!("../commented_save.json");
    let save = Save::from_json(stored).unwrap();
    assert!(stored.contains("boss") && !save.to_json().unwrap().contains("boss"));
    assert_eq!(reloaded(&save).level(&game(1, &[]), 2).unwrap().mode, "words");
    assert_eq!(save.level(&game(1, &[]), 2).unwrap().coins, 7);
}

#[test]
fn a_save_of_format_1_opens_whole_and_goes_on_as_format_2() {
    let save = Save::from_json(include_str!("../../../../conformance/samples/save.json")).unwrap();
    assert!(save.to_json().unwrap().starts_with(r#"{"format":2,"#));
    let (mut save, other_rules) = (reloaded(&save), game(10, &[]));
    let progress = save.progress();
    assert_eq!((progress.current_level(), progress.coins(), &*save.data), (4, 30, "a red hat"));
    assert_eq!(Vec::from_iter(progress.best_scores()), [(1, 100), (2, 100), (3, 100)]);
    let kept = save.level(&other_rules, 2).unwrap();
    assert_eq!((&*kept.mode, kept.seed.bits()), ("mix", 12_622_424_142_912_384_705));

    assert!(save.start(&other_rules, 4, levelwright::colour::Vision::Normal).is_err());
    clear_next(&mut save, &other_rules.with_seed(kept.seed));
    assert_eq!(reloaded(&save).coins(), 40);
}

#[test]
fn the_stored_save_of_format_2_opens_whole() {
    let save = Save::from_json(FORMAT_2).unwrap();
    assert_eq!(save.to_json().unwrap(), FORMAT_2.trim_end());
    let campaign = save.progress().track();
    assert_eq!(
        (campaign.current_level(), campaign.best_score(4), campaign.stars(4)),
        (5, Some(6), 1)
    );
    assert!(campaign.is_skipped(3) && save.has_bought("hat") && save.data == "é\n\"");
    assert_eq!(save.daily("daily").unwrap().streak(date("2027-01-02")), 1);
    assert_eq!((save.coins(), save.level(&game(1, &[]), 2).unwrap().coins), (66, 15));
}

#[test]
fn parts_that_disagree_are_refused_even_with_the_right_checksum() {
    assert!(Save::from_json(&forged(FORMAT_2)).is_ok());
    for (part, forgery) in [
        (r#""current_level":5"#, r#""current_level":4"#),
        (r#""current_level":5"#, r#""current_level":0"#),
        (r#""current_level":5"#, r#""current_level":null"#),
        (r#""current_level":5"#, r#""current_level":18446744073709551615"#),
        (r#"["1-2","4"]"#, r#"["1-4"]"#),
        (r#""low_scores":[[4,6]]"#, r#""low_scores":[[3,6]]"#),
        (r#""low_scores":[[4,6]]"#, r#""low_scores":[[4,4294967296]]"#),
        (r#""last_level":2"#, r#""last_level":4"#),
        (r#""first_clears":[[4,"#, r#""first_clears":[[3,"#),
        (r#""seeds":["0"]"#, r#""seeds":["1"]"#),
        (r#""rules":0"#, r#""rules":9"#),
        ("[[0,0]]", "[[0,4294967295]]"),
        (r#""hat""#, r#""""#),
        (r#""daily""#, r#""campaign""#),
    ] {
        assert!(FORMAT_2.contains(part), "{part}");
        let error = Save::from_json(&forged(&FORMAT_2.replacen(part, forgery, 1))).unwrap_err();
        assert!(error.message().contains("do not agree"), "{forgery}: {error}");
    }
}

#[test]
fn a_forged_save_is_refused_or_can_be_played_merged_and_written() {
    const NUMBERS: [u64; 9] = [0, 1, 2, 3, 5, 1 << 32, 1_000_000_000_000, (1 << 53) - 1, u64::MAX];
    let (whole, current, mut opened) = (Save::from_json(FORMAT_2).unwrap(), game(10, &[]), 0);
    let digits =
        Vec::from_iter(FORMAT_2.match_indices(char::is_numeric).map(|(at, _)| at).skip(17));
    for case in 1..=2000 {
        let (draws, mut text) = (Draws::new(Seed::from(5), case), FORMAT_2.to_owned());
        let at = *draws.named("at").pick(&digits).unwrap();
        text.replace_range(at..=at, &draws.named("to").pick(&NUMBERS).unwrap().to_string());
        let Ok(mut save) = Save::from_json(&forged(&text)) else { continue };
        opened += 1;
        _ = save.skip(save.progress().current_level(), 1);
        for level in [1, 3, 4] {
            if let Ok(attempt) = save.start(&current, level, levelwright::colour::Vision::Normal) {
                _ = save.settle(&mut crate::passed(attempt));
            }
        }
        reloaded(&merged(&reloaded(&save), &whole));
    }
    assert!(opened > 200, "{opened}");
}

#[test]
fn names_ids_and_tracks_have_limits() {
    let mut save = Save::new();
    for bad in ["", "a\nb", &"x".repeat(201)] {
        let errors =
            [save.grant(bad, 1).err(), save.buy(bad, 0).err(), save.skip_on(bad, 1, 0).err()];
        assert!(errors.iter().all(|it| it.as_ref().unwrap().message().contains("1 to 200 bytes")));
    }
    assert_eq!(save, Save::new());
    (1..10_000).for_each(|event| save.skip_on(&format!("{event:05}"), 1, 0).unwrap());
    let mut other = Save::new();
    other.skip_on("one more", 1, 0).unwrap();
    for refused in [save.skip_on("one more", 1, 0), save.merge(&other, |_, _| String::new())] {
        assert!(refused.unwrap_err().message().contains("at most 10000 tracks"));
    }
    assert_eq!(reloaded(&save).track_names().count(), 10_000);
}

/// Work that grew with the save at each step would take minutes.
#[test]
fn a_save_with_100_000_clears_and_purchases_stays_quick() {
    let (mut save, current, started) = (Save::new(), game(10, &[]), Instant::now());
    for level in 1..=100_000 {
        clear(&mut save, Save::CAMPAIGN, &current, level);
        save.buy(&format!("item {level}"), 3).unwrap();
        save.spend(2).unwrap();
    }
    assert_eq!(merged(&reloaded(&save), &save).coins(), 500_000);
    assert!(started.elapsed() < Duration::from_secs(60), "{:?}", started.elapsed());
}
