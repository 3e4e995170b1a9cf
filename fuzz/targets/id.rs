#![no_main]

use levelwright::LevelId;

libfuzzer_sys::fuzz_target!(|text: &str| {
    // Random text never has the right check part, so it is tried with one as well.
    let sum = text.bytes().fold(1, |sum, byte| (sum * 257 + usize::from(byte)) % 1_048_573);
    let digit = |shift: u32| char::from(b"0123456789abcdefghjkmnpqrstvwxyz"[sum >> shift & 31]);
    for text in
        [text.to_owned(), format!("{text}-{}", String::from_iter([15, 10, 5, 0].map(digit)))]
    {
        if let Ok(id) = text.parse::<LevelId>() {
            assert_eq!(id.to_string().parse(), Ok(id));
        }
    }
});
