//! Curves through points, repeats, and the difficulty axis.

use levelwright::adventure::{Adventure, Puzzle};
use levelwright::tower::Tower;
use levelwright::{Draws, LAST_LEVEL, Result, Rules, Seed};

fn load(keys: &str) -> Result<Adventure> {
    Adventure::new(Rules::from_toml(&format!("game = 'adventure'\n{keys}"))?, 0)
}

fn with(value: &str, keys: &str) -> Result<Adventure> {
    load(&format!("modes = [{{ name = 'own', parameters.x.integer = {value} }}]\n{keys}"))
}

fn values<const N: usize>(value: &str, keys: &str, levels: [u64; N]) -> [i64; N] {
    let adventure = with(value, keys).unwrap();
    levels.map(|level| match &adventure.level(level).unwrap().puzzle {
        Puzzle::Own(own) => own.integer("x").unwrap(),
        _ => unreachable!(),
    })
}

#[test]
fn a_curve_goes_through_its_points_and_holds_outside_them() {
    let levels = [1, 11, 36, 61, 111, 121, LAST_LEVEL];
    for (ease, expected) in [
        ("linear", [0, 0, 400, 800, 1600, 100, 100]),
        ("in", [0, 0, 100, 400, 1600, 100, 100]),
        ("out", [0, 0, 700, 1200, 1600, 100, 100]),
        ("smooth", [0, 0, 250, 800, 1600, 100, 100]),
        ("Step", [0, 0, 0, 0, 1600, 100, 100]),
    ] {
        let curve = format!("{{ points = [[11, 0], [111, 1600], [121, 100]], ease = '{ease}' }}");
        assert_eq!(values(&curve, "", levels), expected, "{ease}");
    }
}

#[test]
fn a_sawtooth_rides_on_a_trend_to_the_last_level() {
    let curve = "{ from = 0, to = 1000, levels = '1-101', plus = { from = 0, to = 9, levels = '11-20', repeat = true } }";
    assert_eq!(
        values(curve, "", [5, 11, 20, 21, 30, LAST_LEVEL - 9, LAST_LEVEL]),
        [40, 100, 199, 200, 299, 1000, 1009]
    );
}

#[test]
fn one_difficulty_moves_every_value_and_a_revision_can_set_it() {
    let keys = "difficulty = { from = 0, to = 1, levels = '1-11', plus = 0.2 }\nrevisions = [{ levels = '20-', every = 10, difficulty = 0.5 }]";
    assert_eq!(
        values("{ easy = 100, hard = 0 }", keys, [1, 4, 11, 20, 21, LAST_LEVEL]),
        [80, 50, 0, 50, 0, 50]
    );
    let ranges = [
        "{ easy = { min = 1, max = 9 }, hard = 50 }",
        "{ min = { easy = 1, hard = 50 }, max = { easy = 9, hard = 50 } }",
    ];
    assert_eq!(with(ranges[0], keys).unwrap().level(3), with(ranges[1], keys).unwrap().level(3));
}

#[test]
fn the_difficulty_moves_generator_2s_tower_and_bosses_join_up() {
    let tower = |keys: &str| {
        Tower::new(Rules::from_toml(&format!("game = 'tower'\ngenerator = 2\n{keys}")).unwrap(), 0)
            .unwrap()
    };
    let (plain, bosses) = (
        tower("difficulty = 0"),
        tower("difficulty = 0\nrevisions = [{ levels = '3-', every = 3, difficulty = 1 }]"),
    );
    for number in (1..=12).chain(LAST_LEVEL - 5..=LAST_LEVEL) {
        let (level, usual) = (bosses.level(number).unwrap(), plain.level(number).unwrap());
        assert_eq!(bosses.verify(&level), []);
        match number % 3 {
            0 => assert!(level.platforms[1].width < 0.7 * usual.platforms[1].width),
            _ => assert_eq!(level, usual),
        }
    }
    let recording = bosses.solve("1-8".parse().unwrap()).unwrap();
    assert!(bosses.replay(&recording).unwrap().cleared);
    assert!(plain.replay(&recording).is_err());
}

#[test]
fn a_curve_has_one_id_however_it_is_written() {
    let id = |value: &str| with(value, "").unwrap().id(1).unwrap();
    assert_eq!(id("{ points = [[3, 1], [9, 5]] }"), id("{ from = 1, to = 5, levels = '3-9' }"));
    assert_eq!(id("{ points = [[3, 4], [9, 4]], repeat = true }"), id("4"));
    assert_eq!(id("{ easy = 4, hard = 4 }"), id("4"));
    assert_ne!(
        id("{ points = [[3, 1], [9, 5]], repeat = true }"),
        id("{ points = [[3, 1], [9, 5]] }")
    );
    let on = |value, difficulty: &str| {
        with(value, &format!("difficulty = {difficulty}")).unwrap().id(1).unwrap()
    };
    assert_ne!(on("{ easy = 1, hard = 9 }", "0.1"), on("{ easy = 1, hard = 9 }", "0.9"));
    assert_eq!(on("4", "0.1"), on("4", "0.9"));
}

#[test]
fn an_overlay_replaces_any_form_whole() {
    let forms = [
        "7",
        "{ from = 7, to = 9, levels = '5-9' }",
        "{ points = [[5, 7], [9, 1]], repeat = true }",
        "{ easy = 7, hard = 1 }",
        "{ min = 7, max = 7 }",
    ];
    for (under, over) in forms.iter().flat_map(|under| forms.map(|over| (under, over))) {
        let revision = format!(
            "revisions = [{{ levels = 1, modes = [{{ name = 'own', parameters.x.integer = {over} }}] }}]"
        );
        assert_eq!(with(under, &revision).unwrap().level(1), with(over, "").unwrap().level(1));
    }
}

#[test]
fn mistakes_say_what_to_write() {
    for (keys, expected) in [
        (
            "mix.easy.steps = { points = [[5, 10], [5, 20]] }",
            "point 2 is at level 5, after one at 5",
        ),
        ("mix.easy.steps = { points = [[0.5, 10]] }", "write [level, value]"),
        ("mix.easy.steps = { points = [[1, 10, 3]] }", "point 1 must be [level, value]"),
        ("mix.easy.steps = { points = [] }", "has 0 points"),
        (
            "mix.easy.steps = { points = [[1, 10], [5, 10.5], [9, 20]] }",
            "is 10.5, but must be a whole number",
        ),
        ("mix.easy.steps = { points = [[1, 10], [5, 2], [9, 20]] }", "is 2, but must be from 4"),
        ("mix.easy.steps = { points = [[1, 10]], ease = 'smoth' }", "did you mean `smooth`"),
        ("mix.easy.steps = { easy = 10 }", "{ easy = 1, hard = 2 }"),
        (
            "mix.easy.steps = { easy = 10, hard = { from = 1, to = 2, levels = '1-9' } }",
            "`difficulty` is their curve",
        ),
        ("mix.easy.steps = { min = { easy = 5, hard = 20 }, max = 10 }", "is reversed: when hard"),
        (
            "mix.easy.pass_score = { points = [[1, 70], [9, 90]], plus = { from = 0, to = 15, levels = '1-5', repeat = true } }",
            "with its `plus` can reach 105",
        ),
        ("mix.easy.steps = { points = [1, 10, 5, 20] }", "write [[level, value], ...]"),
        ("mix.easy.steps = { easy = 10, hard = 20, ease = 'in' }", "take no other key"),
        ("mix.easy.steps = { from = 10, to = 20 }", "a curve needs all of"),
        ("revisions = [{ levels = 1, difficulty.plus = 0.1 }]", "`plus` needs a curve to add to"),
        ("difficulty = 50", "line 2: `difficulty` is wrong: it has 50, but must be from 0 to 1"),
        ("difficulty = { easy = 0, hard = 1 }", "cannot be one"),
        ("difficulty = { min = 0, max = 1 }", "`max` is not a key here"),
    ] {
        let message = load(keys).unwrap_err().to_string();
        assert!(message.contains(expected), "{keys}: {message}");
    }
}

#[test]
fn values_that_go_by_the_difficulty_are_checked_together_along_it() {
    let gradient = |tiles, difference| {
        load(&format!(
        "difficulty = {{ from = 0, to = 0.5, levels = '1-999999999999', plus = {{ from = 0, to = 0.5, levels = '1-7', repeat = true }} }}
        gradient.easy = {{ tiles = {tiles}, difference = {difference} }}"
    ))
    };
    gradient("{ easy = 5, hard = 12 }", "{ easy = 9, hard = 4 }").unwrap();
    // Both ends fit, and the middle does not.
    let error = gradient("{ easy = 5, hard = 12 }", "{ easy = 13, hard = 4 }").unwrap_err();
    assert!(error.message().contains("lightness has room for"), "{error}");
}

/// The checks look at a few levels. Here every level is tried.
#[test]
fn random_repeats_are_refused_exactly_when_some_level_is_wrong() {
    let mut refused = [0; 2];
    for case in 0..300 {
        let draws = Draws::new(Seed::default(), case);
        let curve = |name: &str, top: i64| {
            let number = |key: &str, most: i64| draws.named(name).named(key).integer(0..=most);
            let (start, ease) =
                (1 + number("start", 30), draws.named(name).pick(&["linear", "step"]).unwrap());
            format!(
                "{{ points = [[1, {}], [{}, {}]], ease = '{ease}', plus = {{ points = [[{start}, {}], [{}, {}]], ease = 'step', repeat = true }} }}",
                number("a", top),
                2 + number("end", 60),
                number("b", top),
                number("c", top),
                start + 1 + number("period", 8),
                number("d", top),
            )
        };
        let [first, second] = [curve("first", 1), curve("second", 1)];
        // In millionths, as weights are.
        let all = |curve: &str| {
            let adventure =
                load(&format!("modes = [{{ name = 'own', parameters.x.number = {curve} }}]"))
                    .unwrap();
            Vec::from_iter((1..=200).map(|level| match &adventure.level(level).unwrap().puzzle {
                Puzzle::Own(own) => own.number("x").unwrap(),
                _ => unreachable!(),
            }))
        };
        let pairs = Vec::from_iter(all(&first).into_iter().zip(all(&second)));
        let outcomes = [
            (
                pairs.contains(&(0.0, 0.0)),
                format!(
                    "modes = [{{ name = 'a', weight = {first} }}, {{ name = 'b', weight = {second} }}]"
                ),
            ),
            (
                pairs.iter().any(|(min, max)| min > max),
                format!(
                    "modes = [{{ name = 'a', weight = 1, parameters.x.number = {{ min = {first}, max = {second} }} }}]"
                ),
            ),
        ];
        for (count, (is_wrong, keys)) in refused.iter_mut().zip(outcomes) {
            assert_eq!(load(&keys).is_err(), is_wrong, "{keys}");
            *count += u32::from(is_wrong);
        }
    }
    assert!(refused.iter().all(|count| (20..280).contains(count)), "{refused:?}");
}
