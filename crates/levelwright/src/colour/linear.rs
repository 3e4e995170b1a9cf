//! Linear light in sRGB's primaries (IEC 61966-2-1).

use super::srgb::Colour;

/// Red, green and blue from 0 to 1, in proportion to the light given off.
#[derive(Clone, Copy, Debug)]
pub(super) struct Linear(pub [f64; 3]);

/// The light of each 8-bit value.
static LIGHT: [f64; 256] = table(0.0);
/// The light at which each 8-bit value rounds up to the next.
static ROUNDS_UP: [f64; 255] = table(0.5);

impl From<Colour> for Linear {
    #[inline]
    fn from(Colour { red, green, blue }: Colour) -> Self {
        Self([red, green, blue].map(|channel| LIGHT[usize::from(channel)]))
    }
}

/// Clips each channel, and rounds it to the nearest 8-bit value.
impl From<Linear> for Colour {
    fn from(Linear(light): Linear) -> Self {
        let encode = |light: f64| ROUNDS_UP.partition_point(|&edge| edge <= light) as u8;
        Self::new(encode(light[0]), encode(light[1]), encode(light[2]))
    }
}

const fn table<const N: usize>(offset: f64) -> [f64; N] {
    let (mut table, mut index) = ([0.0; N], 0);
    while index < N {
        table[index] = decode((index as f64 + offset) / 255.0);
        index += 1;
    }
    table
}

/// `pow` is not `const`, so the power 2.4 is a square times that square's fifth root.
const fn decode(encoded: f64) -> f64 {
    if encoded <= 0.04045 {
        return encoded / 12.92;
    }
    let base = (encoded + 0.055) / 1.055;
    let (square, mut root, mut round) = (base * base, 1.0, 0);
    while round < 16 {
        root = (4.0 * root + square / (root * root * root * root)) / 5.0;
        round += 1;
    }
    square * root
}
