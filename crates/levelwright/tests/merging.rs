//! An overlay merges a table by what its key takes, whatever names the table holds.

use levelwright::adventure::{Adventure, Puzzle};
use levelwright::tower::Tower;
use levelwright::{Error, Game, Generator, Rules};
use serde_json::json;

fn revised<G: Game>(file: &str, revision: &str) -> Result<Generator<G>, Error> {
    let text = format!("game = '{}'\n{file}\n[[revisions]]\nlevels = '1-'\n{revision}", G::NAME);
    Generator::new(Rules::from_toml(&text)?, 0)
}

fn sums(parameters: &str) -> String {
    format!("modes = [{{ name = 'sums', parameters = {{ {parameters} }} }}]")
}

#[test]
fn choices_named_like_the_ends_of_a_range_or_curve_merge_by_name() {
    let ask = |weights: &str| sums(&format!("ask.choice = {{ {weights} }}"));
    for [a, b] in [["min", "max"], ["from", "to"]] {
        let whole: Adventure = revised(&ask(&format!("{a} = 1, {b} = 1, mean = 2")), "").unwrap();
        for (file, revision) in [
            (format!("{a} = 1, {b} = 1, mean = 1"), "mean = 2".to_owned()),
            ("mean = 2".to_owned(), format!("{a} = 1, {b} = 1")),
            (format!("{a} = {{ min = 3, max = 4 }}, {b} = 1, mean = 2"), format!("{a} = 1")),
        ] {
            let merged: Adventure = revised(&ask(&file), &ask(&revision)).unwrap();
            assert!((1..=50).all(|level| merged.level(level) == whole.level(level)), "{file}");
        }
        let is_mean = |level| match whole.level(level).unwrap().content.puzzle {
            Puzzle::Own(own) => own.choice("ask") == Some("mean"),
            _ => false,
        };
        assert!((450..550).contains(&(1..=1000).filter(|&level| is_mean(level)).count()));
    }
}

#[test]
fn parameters_and_tiers_may_be_named_min_and_max() {
    let merged: Adventure = revised(&sums("min = 1, max = 9"), &sums("max = 20")).unwrap();
    assert_eq!(
        merged.level(1),
        revised(&sums("min = 1, max = 20"), "").and_then(|it: Adventure| it.level(1))
    );

    let tiers = "tiers = [{ name = 'min', like = 'easy' }, { name = 'max', like = 'hard' }]
                 mix = { min.steps = 10, max.steps = 30 }";
    let adventure: Adventure = revised(tiers, "force_tier = 'min'\nmix.max.steps = 40").unwrap();
    assert!(
        matches!(adventure.level(1).unwrap().content.puzzle, Puzzle::Mix(mix) if mix.steps == 10)
    );
}

#[test]
fn properties_keep_their_keys_at_every_depth() {
    let gem = |table: &str| format!("pickups = [{{ name = 'gem', properties = {{ {table} }} }}]");
    let file = gem("min = 1, max = 2, path = { from = 'a', to = 'b', via = 'c' }");
    let tower: Tower = revised(&file, &gem("max = 3, path = { from = 'x', to = 'y' }")).unwrap();
    assert_eq!(
        json!(tower.level(1).unwrap().pickups[0].properties),
        json!({ "min": 1, "max": 3, "path": { "from": "x", "to": "y", "via": "c" } })
    );
}

const CURVE: &str = "{ from = 2, to = 3, levels = '1-9' }";
const RANGE: &str = "{ min = 1, max = { from = 4, to = 5, levels = '1-9' } }";

#[test]
fn a_curve_or_a_range_is_replaced_whole() {
    let tower = |file: &str, revision: &str| -> Result<Tower, Error> {
        revised(&format!("platform.width = {file}"), &format!("platform.width = {revision}"))
    };
    for (file, revision) in [(CURVE, RANGE), (RANGE, CURVE), (RANGE, "2")] {
        assert_eq!(tower(file, revision).unwrap().id(5), tower("3", revision).unwrap().id(5));
    }
    let reversed = tower(RANGE, "{ min = 3, max = 2 }").unwrap_err().to_string();
    assert!(reversed.starts_with("line 5: `platform.width` is reversed"), "{reversed}");
    let half = tower(RANGE, "{ max = 6 }").unwrap_err().to_string();
    assert!(half.starts_with("line 5: `width` is wrong: `min` is missing"), "{half}");
}
