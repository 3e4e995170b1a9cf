//! The digits that ids are written in.

/// Crockford's base 32, which leaves out the letters that look like digits.
const ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";

pub(crate) fn base32(value: u64, least_digits: usize) -> String {
    let digits = (64 - value.leading_zeros() as usize).div_ceil(5).max(least_digits);
    (0..digits).rev().map(|at| char::from(ALPHABET[(value >> (5 * at)) as usize & 31])).collect()
}

pub(crate) fn from_base32(text: &str) -> Option<u64> {
    text.bytes().try_fold((!text.is_empty()).then_some(0_u64)?, |value, byte| {
        let digit = ALPHABET.iter().position(|&letter| letter == byte)?;
        Some(value.checked_mul(32)? + digit as u64)
    })
}
