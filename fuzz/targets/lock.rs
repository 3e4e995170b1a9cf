#![no_main]

use levelwright::updates::Lock;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(lock) = text.parse::<Lock>() {
        assert_eq!(lock.to_string().parse(), Ok(lock));
    }
});
