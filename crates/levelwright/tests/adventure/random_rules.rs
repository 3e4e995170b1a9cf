//! Whatever rules are accepted, their levels keep the guarantees.

use levelwright::LAST_LEVEL;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::{adventure, levels, load};

/// A constant, a curve or a range within these bounds, leaning to their ends.
fn tunable(low: u32, high: u32, scale: f64) -> impl Strategy<Value = String> {
    let value = move || {
        prop_oneof![Just(low), Just(high), low..=high, low..=high]
            .prop_map(move |v| f64::from(v) / scale)
    };
    (0..3, value(), value(), 2..80_u32).prop_map(|(form, a, b, last)| match form {
        0 => a.to_string(),
        1 => format!("{{ from = {a}, to = {b}, levels = '1-{last}' }}"),
        _ => format!("{{ min = {}, max = {} }}", a.min(b), a.max(b)),
    })
}

fn table(mode: &'static str, keys: &[(&'static str, u32, u32, f64)]) -> BoxedStrategy<String> {
    let line = |&(key, low, high, scale): &(&'static str, u32, u32, f64)| {
        tunable(low, high, scale).prop_map(move |value| format!("{mode}.easy.{key} = {value}\n"))
    };
    let lines: Vec<_> = keys.iter().map(line).collect();
    lines
        .prop_map(move |lines| {
            format!("modes = [{{ name = '{mode}' }}]\nforce_tier = 'easy'\n{}", lines.concat())
        })
        .boxed()
}

fn rules() -> impl Strategy<Value = String> {
    let puzzle = prop_oneof![
        table(
            "mix",
            &[
                ("sources", 2, 4, 1.0),
                ("pass_score", 40, 95, 1.0),
                ("hue_separation", 0, 180, 1.0),
                ("lightness_separation", 30, 60, 100.0),
                ("steps", 4, 12, 1.0)
            ]
        ),
        table(
            "match",
            &[("pass_score", 1, 95, 1.0), ("hue_steps", 12, 360, 1.0), ("steps", 5, 60, 1.0)]
        ),
        table(
            "odd_one_out",
            &[("columns", 2, 12, 1.0), ("difference", 30, 300, 10.0), ("tint", 0, 10, 10.0)]
        ),
        table(
            "gradient",
            &[
                ("tiles", 5, 12, 1.0),
                ("fixed", 2, 3, 1.0),
                ("difference", 30, 70, 10.0),
                ("hue_travel", 0, 180, 1.0)
            ]
        ),
        table(
            "which_one",
            &[("options", 2, 12, 1.0), ("difference", 30, 80, 10.0), ("tint", 0, 10, 10.0)]
        ),
    ];
    // Under a revision that starts late, the curves' early values need not fit together.
    (puzzle, tunable(2, 30, 100.0), prop::option::of(tunable(30, 120, 10.0)), 1..60).prop_map(
        |(puzzle, chroma, penalty, first)| {
            let (modes, keys) = puzzle.split_once('\n').unwrap();
            let penalty = penalty.map_or(String::new(), |it| format!("score.penalty = {it}"));
            format!("{modes}\n[[revisions]]\nlevels = '{first}-'\n{keys}colours.chroma = {chroma}\n{penalty}")
        },
    )
}

proptest! {
    #![proptest_config(Config { cases: 2 * Config::default().cases, max_global_rejects: 20 * Config::default().cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn accepted_rules_give_sound_levels(keys in rules(), seed: u64, far in 1..=LAST_LEVEL) {
        let game = load(&keys);
        prop_assume!(game.is_ok());
        let game = game?.with_seed(seed);
        for level in levels(&game, (1..80).step_by(4).chain([far])) {
            prop_assert_eq!(game.verify(&level), []);
        }
    }
}

#[test]
fn rules_on_the_edge_of_refusal_give_sound_levels() {
    let edges = [
        "force_mode = 'gradient'\ngradient.easy = { tiles = 12, difference = 5, hue_travel = 180 }",
        "force_mode = 'which_one'\nwhich_one.easy = { options = 3, difference = 27.5, tint = 1 }",
        "force_mode = 'mix'\nmix.easy = { pass_score = 13, lightness_separation = 0.6, hue_separation = 0 }\nscore.penalty = 3\nmatch.easy.pass_score = 80",
        "force_mode = 'mix'\nmix.easy = { pass_score = 30, sources = 4, lightness_separation = 0.3, hue_separation = { min = 0, max = 180 } }",
        "force_mode = 'mix'\nmix.easy = { pass_score = 80, lightness_separation = 0.1, hue_separation = 0 }",
        "force_mode = 'match'\nmatch.easy = { pass_score = 1, steps = 5, hue_steps = 12 }",
    ];
    let mut fallbacks = 0;
    for (keys, chroma) in
        edges.into_iter().flat_map(|keys| [0.02, 0.3].map(|chroma| (keys, chroma)))
    {
        let game = adventure(&format!("force_tier = 'easy'\ncolours.chroma = {chroma}\n{keys}"));
        for level in levels(&game, 1..=700) {
            assert_eq!(game.verify(&level), [], "{keys}");
            fallbacks += u32::from(game.uses_fallback(level.level).unwrap());
        }
    }
    assert!(fallbacks > 0, "these rules are meant to reach the fallbacks");
}
