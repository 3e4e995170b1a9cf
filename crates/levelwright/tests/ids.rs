//! Level ids: typing them, mistyping them, and showing them.

mod toy;

use levelwright::{ErrorKind, LAST_LEVEL, LevelId};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use toy::toy;

const RULES: &str = include_str!("toy/plain.toml");

fn id(seed: u64, level: u64) -> LevelId {
    toy(RULES, &[]).unwrap().with_seed(seed).id(level).unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(4), ..Default::default() })]

    #[test]
    fn an_id_survives_being_typed(seed: u64, level in 1..=LAST_LEVEL) {
        let id = id(seed, level);
        let text = id.to_string();
        let sloppy = format!(" {}\r\n", text.to_uppercase().replace('-', " – ").replace('0', "O"));
        prop_assert!(text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-'));
        prop_assert_eq!(&text.parse::<LevelId>()?, &id);
        prop_assert_eq!(&sloppy.parse::<LevelId>()?, &id);
    }

    #[test]
    fn other_text_is_an_error(text in "[-a-z0-9 é]{0,300}") {
        prop_assert_eq!(text.parse::<LevelId>().unwrap_err().kind(), ErrorKind::Id);
    }
}

#[test]
fn no_single_slip_gives_another_id() {
    for id in [id(0, 1), id(u64::MAX, LAST_LEVEL), id(1_461_819_000_922_140_955, 42)] {
        let right = id.to_string().into_bytes();
        let check = |slip: &dyn Fn(&mut Vec<u8>)| {
            let mut typed = right.clone();
            slip(&mut typed);
            let parsed = String::from_utf8(typed).unwrap().parse::<LevelId>();
            assert!(parsed.clone().ok().is_none_or(|parsed| parsed == id), "{parsed:?}");
        };
        for at in 0..right.len() {
            check(&|typed| _ = typed.remove(at));
            check(&|typed| typed.swap(at, at.saturating_sub(1)));
            for &letter in b"0123456789abcdefghijklmnopqrstuvwxyz-" {
                check(&|typed| typed[at] = letter);
                check(&|typed| typed.insert(at, letter));
            }
        }
    }
}

#[test]
fn the_spelling_of_an_id_is_fixed() {
    let id: LevelId = "tower-1-k3x9a0bq2m-0-42-mhj1".parse().unwrap();
    assert_eq!((&*id.game, id.generator, id.seed.bits(), id.level), ("tower", 1, 0, 42));
    assert_eq!(id.rules.to_string(), "k3x9a0bq2m");
    let typo = "tower-1-k3x9a0bq2m-0-43-mhj1".parse::<LevelId>().unwrap_err();
    assert!(typo.message().contains("typo"), "{typo}");
}

#[test]
fn show_gives_the_level_under_the_seed_of_its_id() {
    let game = toy(RULES, &[]).unwrap();
    let level = game.with_seed("other").level(42).unwrap();
    assert_eq!(game.show(&level.id).unwrap(), level);
}

#[test]
fn show_says_what_it_needs_and_never_gives_another_level() {
    let old = toy(RULES, &[]).unwrap();
    let new = toy(&RULES.replace("900", "901"), &[]).unwrap();
    for level in (1..=100).map(|level| old.level(level).unwrap()) {
        match new.show(&level.id) {
            Ok(shown) => assert!(shown == level && level.mode != "sum"),
            Err(error) => {
                assert_eq!(level.mode, "sum");
                assert!(error.message().contains(&level.id.rules.to_string()), "{error}");
            }
        }
    }
    let (mut newer, mut foreign) = (id(0, 1), id(0, 1));
    newer.generator = 3;
    foreign.game = "tower".into();
    assert!(old.show(&newer).unwrap_err().message().contains("needs generator 3"));
    assert!(old.show(&foreign).unwrap_err().message().contains("is for `tower`"));
}

#[test]
fn levels_outside_the_range_are_errors() {
    let game = toy(RULES, &[]).unwrap();
    for level in [0, LAST_LEVEL + 1, u64::MAX] {
        assert_eq!(game.level(level).unwrap_err().kind(), ErrorKind::Level);
        assert_eq!(game.content_hash(level).unwrap_err().kind(), ErrorKind::Level);
    }
}
