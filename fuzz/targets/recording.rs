#![no_main]

use std::sync::LazyLock;

use levelwright::Rules;
use levelwright::tower::{Recording, Tower};

static TOWER: LazyLock<Tower> =
    LazyLock::new(|| Tower::new(Rules::from_toml("game = 'tower'").unwrap(), 0).unwrap());

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(recording) = Recording::from_json(text) else { return };
    assert_eq!(Recording::from_json(&recording.to_json()).as_ref(), Ok(&recording));
    if recording.ticks() < 20_000 && recording.levels().count() < 100 {
        _ = TOWER.replay(&recording);
    }
});
