use levelwright::Rules;
use levelwright::adventure::{Adventure, AdventureLevel, Own, Value};

use crate::{adventure, levels, puzzle};

const EXAMPLE: &str = include_str!("../../../../examples/rules/own-modes.toml");

fn game(text: &str) -> Adventure {
    Adventure::new(Rules::from_toml(text).unwrap(), 0).unwrap()
}

fn own(level: &AdventureLevel) -> &Own {
    puzzle!(Own in &level.puzzle)
}

#[test]
fn the_tutorial_is_the_same_for_every_seed() {
    for seed in 0..20 {
        let game = game(EXAMPLE).with_seed(seed);
        for (level, pairs) in levels(&game, 1..=3).iter().zip(2..) {
            assert_eq!((&*level.mode, &*level.tier, level.coins), ("memory", "relaxed", 5));
            assert_eq!(own(level).integer("pairs"), Some(pairs));
            assert_eq!(own(level).number("peek_seconds"), Some(5.0));
            assert_eq!(own(level).boolean("jokers"), Some(false));
        }
        assert_eq!(game.level(4).unwrap().mode, "words");
    }
}

#[test]
fn tiers_and_variants_lie_over_the_modes_parameters() {
    let game = game(EXAMPLE);
    let all = levels(&game, 200..=4000);
    let memory: Vec<_> = all.iter().filter(|level| level.mode == "memory").collect();
    for level in &memory {
        let (fiendish, timed) = (level.tier == "fiendish", level.variant.is_some());
        assert_eq!(own(level).integer("pairs") == Some(12), fiendish);
        assert_eq!(own(level).parameters["peek_seconds"] == Value::Number(1.0), fiendish);
        assert_eq!(own(level).integer("seconds"), timed.then_some(if fiendish { 45 } else { 60 }));
        assert!(level.tier != "tricky" || level.coins == 12 + 4 * u32::from(timed));
    }
    let share = |has: fn(&AdventureLevel) -> bool| {
        memory.iter().filter(|level| has(level)).count() as f64 / memory.len() as f64
    };
    let shares = [
        (share(|level| level.variant.is_some()), 0.25),
        (share(|level| level.tier == "tricky"), 0.5),
        (share(|level| own(level).choice("theme") == Some("animals")), 0.5),
        (share(|level| own(level).boolean("jokers") == Some(true)), 0.25 * 0.75),
    ];
    assert!(shares.iter().all(|(found, asked)| (found - asked).abs() < 0.03), "{shares:?}");
    for level in &all {
        assert_eq!(game.verify(level), []);
        assert_eq!(
            &serde_json::from_str::<AdventureLevel>(&serde_json::to_string(level).unwrap())
                .unwrap(),
            level
        );
    }
}

#[test]
fn adding_a_parameter_changes_no_other() {
    let more = EXAMPLE.replacen(
        "[modes.parameters]",
        "[modes.parameters]\nall = { number = { min = 0, max = 1 } }",
        1,
    );
    for (before, mut after) in
        levels(&game(EXAMPLE), 1..=300).into_iter().zip(levels(&game(&more), 1..=300))
    {
        let added = puzzle!(Own in &mut after.puzzle).parameters.remove("all").is_some();
        assert_eq!((added, before.id != after.id), (before.mode == "memory", added));
        assert_eq!(before.content, after.content);
        assert_eq!(before.draws("deck"), after.draws("deck"));
    }
}

#[test]
fn a_revision_adds_a_mode_beside_the_built_in_ones() {
    let game = adventure(
        "[[revisions]]\nlevels = '501-'\nmodes = [{ name = 'Quiz', parameters = { maxTries = 3 } }]",
    );
    assert_eq!(levels(&game, 1..=500), levels(&adventure(""), 1..=500));
    assert_eq!(game.unlocked_by(500).unwrap()[0].name, "Quiz");
    let quiz = levels(&game, 501..=600).into_iter().find(|level| level.mode == "Quiz").unwrap();
    assert_eq!(own(&quiz).integer("maxTries"), Some(3));
}

#[test]
fn edited_parameters_are_checked_against_the_rules() {
    let game = game(EXAMPLE);
    let edits = [
        ("pairs", Some(Value::Integer(99))),
        ("pairs", Some(Value::Number(2.5))),
        ("pairs", None),
        ("peek_seconds", Some(Value::Number(4.9))),
        ("jokers", Some(Value::Boolean(true))),
        ("theme", Some(Value::Choice("cars".into()))),
        ("extra", Some(Value::Boolean(true))),
    ];
    for (name, value) in edits {
        let mut level = game.level(1).unwrap();
        let parameters = &mut puzzle!(Own in &mut level.puzzle).parameters;
        parameters.remove(name);
        parameters.extend(value.map(|value| (name.to_owned(), value)));
        assert_eq!(game.verify(&level)[0].object, format!("parameter {name:?}"));
    }
}

#[test]
fn built_in_tiers_in_a_list_of_your_own_keep_their_defaults() {
    let listed =
        crate::adventure("tiers = [{ name = 'Easy' }, { name = 'medium' }, { name = 'hard' }]");
    assert_eq!(crate::levels(&listed, 90..130), crate::levels(&crate::adventure(""), 90..130));
}

#[test]
fn accents_give_the_same_levels_however_they_are_stored() {
    let base = "game = 'adventure'\n[[modes]]\nname = 'mémoire'\n\
                parameters.'thème'.choice = { 'été' = 1, 'eau' = 1, '게' = 1 }\n";
    let revision = "[[revisions]]\nlevels = '3-'\nmode = 'mémoire'\n\
                    modes = [{ name = 'mémoire', extra_coins = 5 }]";
    let apart = |text: &str| {
        text.replace('é', "e\u{301}").replace('è', "e\u{300}").replace('게', "\u{1100}\u{1166}")
    };
    let clean = game(&format!("{base}{revision}"));
    for text in [apart(base) + &apart(revision), base.to_owned() + &apart(revision)] {
        assert_eq!(levels(&game(&text), 1..=30), levels(&clean, 1..=30));
    }
    let edited = apart(&serde_json::to_string(&clean.level(3).unwrap()).unwrap());
    assert_eq!(clean.verify_json(&edited).unwrap(), []);
    let twice = Rules::from_toml("game = 'tower'\n'é' = 1\n'e\u{301}' = 2").unwrap_err();
    assert!(twice.message().contains("accents"), "{twice}");
}
