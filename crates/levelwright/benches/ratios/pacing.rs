//! What pacing, curves and repeats cost, for a level and at load.

use std::hint::black_box;

use levelwright::adventure::{Adventure, COLOURS, PRESET};
use levelwright::{LAST_LEVEL, Rules};

use crate::{fastest, report};

const LEVELS: u64 = 6_000;

fn load(rules: &str) -> Adventure {
    Adventure::new(Rules::from_toml(rules).unwrap(), 0).unwrap()
}

fn level_cost(rules: &str, first: u64) -> f64 {
    let adventure = load(rules);
    let make = || (first..first + LEVELS).for_each(|level| _ = black_box(adventure.level(level)));
    fastest(7, make) / LEVELS as f64
}

fn load_cost(rules: &str) -> f64 {
    fastest(7, || load(rules))
}

fn compare(what: &str, cost: f64, against: f64) {
    report(what, cost / against, format_args!("{:.1} and {:.1} µs", cost / 1e3, against / 1e3));
}

fn own_modes(generator: u32, count: usize) -> String {
    let modes =
        (0..count).map(|at| format!("[[modes]]\nname = 'mode {at}'\nweight = {}\n", 1 + at % 3));
    format!("game = 'adventure'\ngenerator = {generator}\n{}", String::from_iter(modes))
}

/// A sawtooth on a trend, and three repeats that fall together in every way, all up to `last`.
fn repeats(last: u64) -> String {
    let entry = |every| {
        format!(
            "[[revisions]]\nlevels = '1-{last}'\nevery = {every}\nscore.penalty = {}\n",
            4.0 + f64::from(every) / 20.0
        )
    };
    let difficulty = format!(
        "{{ from = 0, to = 0.7, levels = '1-{}', plus = {{ from = 0, to = 0.3, levels = '1-10', repeat = true }} }}",
        last - 1
    );
    format!(
        "game = 'adventure'\ngenerator = 2\ndifficulty = {difficulty}\n{}",
        String::from_iter([7, 10, 13].map(entry))
    )
}

pub fn run() {
    let colours = level_cost(COLOURS, 1_001);
    compare("a level of colours : of adventure", colours, level_cost(PRESET, 1_001));
    compare(
        "its last levels : those from 1,001",
        level_cost(COLOURS, LAST_LEVEL - LEVELS + 1),
        colours,
    );
    for count in [5, 100] {
        let [paced, drawn] =
            [2, 1].map(|generator| level_cost(&own_modes(generator, count), 1_001));
        compare(&format!("a level of {count} own modes, paced : drawn by itself"), paced, drawn);
    }
    let adventure = load(COLOURS);
    let fallbacks = (1..=100_000).filter(|&level| adventure.uses_fallback(level).unwrap()).count();
    println!("  fallbacks serve {fallbacks} of 100000 levels of colours");
    compare("loading colours : one of its levels", load_cost(COLOURS), colours);
    compare(
        "loading repeats to the last level : to level 10,000",
        load_cost(&repeats(LAST_LEVEL)),
        load_cost(&repeats(10_000)),
    );
}
