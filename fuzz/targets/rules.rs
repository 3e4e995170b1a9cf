//! Rules that load give sound levels.
#![no_main]

use levelwright::{AnyGenerator, LAST_LEVEL, Rules};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(generator) = Rules::from_toml(text).and_then(|rules| AnyGenerator::new(rules, text))
    else {
        return;
    };
    for level in [1, 30, 150, LAST_LEVEL] {
        assert_eq!(generator.verify(level), Ok(Vec::new()));
    }
});
