#![no_main]

use std::sync::LazyLock;

use levelwright::Rules;
use levelwright::adventure::{Adventure, PRESET};
use levelwright::updates::Save;

static ADVENTURE: LazyLock<Adventure> =
    LazyLock::new(|| Adventure::new(Rules::from_toml(PRESET).unwrap(), 0).unwrap());

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(save) = Save::from_json(text) else { return };
    assert_eq!(Save::from_json(&save.to_json().unwrap()).unwrap().to_json(), save.to_json());
    let mut merged = save.clone();
    merged.merge(&save, |ours, _| ours.into()).unwrap();
    assert_eq!(merged.to_json(), save.to_json());
    let current = save.progress().current_level();
    for level in [1, current / 2, current - 1, current] {
        _ = save.level(&ADVENTURE, level);
    }
});
