#![no_main]

use std::sync::LazyLock;

use levelwright::{AnyGenerator, PRESETS, Rules, each_game};

static GAMES: LazyLock<Vec<AnyGenerator>> = LazyLock::new(|| {
    PRESETS
        .iter()
        .map(|(_, text)| AnyGenerator::new(Rules::from_toml(text).unwrap(), 0).unwrap())
        .collect()
});

libfuzzer_sys::fuzz_target!(|text: &str| {
    for game in GAMES.iter() {
        _ = each_game!(game, generator => generator.verify_json(text));
    }
});
