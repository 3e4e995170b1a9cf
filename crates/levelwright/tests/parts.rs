//! Each part of the library gives the whole library's levels by itself. CI also runs this file with
//! just the features that each test needs.

/// The pinned checks of a case in the conformance set that are whole levels.
fn pinned_levels(case: &str) -> Vec<(String, u64, serde_json::Value)> {
    let path = format!("{}/../../conformance/cases/{case}.levels.json", env!("CARGO_MANIFEST_DIR"));
    let case: serde_json::Value =
        serde_json::from_str(&std::fs::read_to_string(path).unwrap()).unwrap();
    let checks = case["checks"].as_array().unwrap().iter().filter(|it| it["kind"] == "level");
    let levels = Vec::from_iter(checks.map(|it| {
        (
            it["seed"].as_str().unwrap().to_owned(),
            it["level"].as_u64().unwrap(),
            it["expect"].clone(),
        )
    }));
    assert!(!levels.is_empty());
    levels
}

/// The JSON without the fields that it has gained since it was pinned.
fn as_pinned(json: &serde_json::Value, pinned: &serde_json::Value) -> serde_json::Value {
    use serde_json::Value::{Array, Object};
    match (json, pinned) {
        (Object(fields), Object(pinned)) => {
            let known = fields
                .iter()
                .filter_map(|(key, value)| Some((key.clone(), as_pinned(value, pinned.get(key)?))));
            Object(known.collect())
        }
        (Array(items), Array(pinned)) if items.len() == pinned.len() => {
            items.iter().zip(pinned).map(|(item, pinned)| as_pinned(item, pinned)).collect()
        }
        _ => json.clone(),
    }
}

#[cfg(feature = "tower")]
#[test]
fn a_tower_is_made_verified_and_climbed_with_no_rules_reader() {
    use levelwright::tower::TowerGame;
    use levelwright::{Game, Prepared};

    let rules = r#"{ "pickups": [{ "name": "cheese" }], "enemies": [{ "name": "wasp" }] }"#;
    let tower = Prepared::of(TowerGame::prepare(serde_json::from_str(rules).unwrap()).unwrap(), 0);
    for (seed, number, pinned) in pinned_levels("tower") {
        let level = tower.with_seed(&*seed).level(number).unwrap();
        assert_eq!(as_pinned(&serde_json::to_value(&level).unwrap(), &pinned), pinned);
        assert_eq!(tower.verify(&level), []);
    }
    assert!(tower.replay(&tower.solve("1-5".parse().unwrap()).unwrap()).unwrap().cleared);
    assert!(!tower.stream(1).unwrap().advance(0.0).unwrap().platforms.is_empty());
}

#[cfg(all(feature = "rounds", feature = "rules"))]
mod own_modes {
    use levelwright::Rules;
    use levelwright::rounds::{OwnAction, Rounds, Save};

    const MEMORY: &str = "game = 'adventure'\nmodes = [{ name = 'memory', parameters.pairs = 6 }]";

    #[test]
    fn they_give_the_pinned_levels_with_no_colour_puzzle() {
        let rules =
            Rules::from_toml(include_str!("../../../conformance/rules/adventure-own-modes.toml"))
                .unwrap();
        for (seed, number, pinned) in super::pinned_levels("adventure-own-modes") {
            let level = Rounds::new(rules.clone(), &*seed).unwrap().level(number).unwrap();
            assert_eq!(super::as_pinned(&serde_json::to_value(&level).unwrap(), &pinned), pinned);
        }
    }

    #[test]
    fn they_are_played_paid_and_saved() {
        let (rounds, mut save) =
            (Rounds::new(Rules::from_toml(MEMORY).unwrap(), 0).unwrap(), Save::new());
        let mut attempt = save.start(&rounds, 1, ()).unwrap();
        assert_eq!(attempt.play(OwnAction::Wait { seconds: 2.0 }), Ok(None));
        let outcome = attempt.play(OwnAction::Report { passed: true, score: 7 }).unwrap().unwrap();
        assert_eq!((outcome.seconds, save.settle(&mut attempt).unwrap().coins), (2.0, 10));
        let save = Save::from_json(&save.to_json().unwrap()).unwrap();
        assert_eq!(save.level(&rounds.with_seed(9), 1), rounds.level(1));
    }

    #[test]
    fn a_colour_puzzle_is_refused_and_not_taken_for_an_own_mode() {
        let named = ["mix", "match", "Odd One Out", "gradient", "which-one"]
            .map(|name| MEMORY.replace("memory", name));
        for rules in named.iter().map(String::as_str).chain(["game = 'adventure'"]) {
            let error = Rounds::new(Rules::from_toml(rules).unwrap(), 0).unwrap_err();
            assert!(error.message().contains("is a colour puzzle"), "{error}");
        }
    }

    #[cfg(feature = "adventure")]
    #[test]
    fn the_default_tiers_are_the_adventures() {
        let revised = format!(
            "{MEMORY}\n[[revisions]]\nlevels = '150-'\ntiers = [{{ name = 'hard', weight = 9 }}]"
        );
        let rules = Rules::from_toml(&revised).unwrap();
        let adventure = levelwright::adventure::Adventure::new(rules.clone(), 3).unwrap();
        let rounds = Rounds::new(rules, 3).unwrap();
        for level in 1..300 {
            assert_eq!(rounds.id(level), adventure.id(level));
            assert_eq!(rounds.content_hash(level), adventure.content_hash(level));
        }
    }
}
