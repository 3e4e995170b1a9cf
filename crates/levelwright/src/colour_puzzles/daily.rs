//! One colour for each calendar day.

use super::deal::Tone;
use crate::colour::Colour;
use crate::rounds::Date;
use crate::{Draws, Error, ErrorKind, Result, Seed};

/// Generator 2's colours, by hue. They were picked from 20,000 of generator 1's, by annealing, to be
/// far apart: any two differ by over 9 in CIEDE2000, and by over 2 for each kind of dichromat.
#[rustfmt::skip]
const PALETTE: [u32; 64] = [
    0xeb5252, 0xd17975, 0xba5549, 0xfa7e67, 0xd4441f, 0xfba68f, 0xc66e50, 0xfb905b,
    0xf0651e, 0xfcb789, 0xcd8652, 0xea9023, 0xfcc984, 0xe9ad37, 0xfce089, 0xe3c52d,
    0xccca70, 0xe6ea38, 0xaddc56, 0xcbe7a2, 0x9ac17a, 0x4ebd52, 0x8ae491, 0x89cda4,
    0x4faf78, 0x36e2bd, 0x2ab89d, 0x82d7cd, 0x25a6a3, 0x34e0f2, 0x29b9cc, 0x2199b2,
    0x4ccffb, 0x28acdd, 0x1d89bb, 0x229cf9, 0x1671c1, 0x85b7fa, 0x658de4, 0x385aaf,
    0x6373ba, 0x9ca0fa, 0x7a77f7, 0x564aca, 0x8f7fc9, 0x66569d, 0xb483f9, 0x9760df,
    0xcb9eea, 0x8e64a9, 0x8941b3, 0xc966d9, 0xb94ab2, 0xf583df, 0xbb78ae, 0xa25788,
    0xea5eac, 0xc63576, 0xe38fb4, 0xc06a87, 0xdc4468, 0xfa6789, 0xad5963, 0xfb959b,
];

/// The days that one half of the palette lasts.
const SPELL: usize = PALETTE.len() / 2;

/// The colour of a day under generator 1. Give the player's local date, so that it changes at their
/// midnight.
///
/// ```
/// let colour = levelwright::adventure::daily_colour("2027-01-01".parse()?, 0);
/// println!("{colour}");
/// # Ok::<(), levelwright::Error>(())
/// ```
pub fn daily_colour(date: Date, seed: impl Into<Seed>) -> Colour {
    let draws = Draws::new(seed.into(), date.epoch_day().cast_unsigned()).named("daily");
    let tone = Tone {
        hue: draws.named("hue").integer(0..=359) as f64,
        chroma: draws.named("chroma").integer(110..=190) as f64 / 1000.0,
    };
    tone.at(tone.some_lightness(draws))
}

/// The colour of a day under generator 1 or 2. Under 2 it is clearly apart from the colours of the
/// 32 days before it.
///
/// ```
/// let colour = levelwright::adventure::daily_colour_under("2027-01-01".parse()?, 0, 2)?;
/// println!("{colour}");
/// # Ok::<(), levelwright::Error>(())
/// ```
pub fn daily_colour_under(date: Date, seed: impl Into<Seed>, generator: u32) -> Result<Colour> {
    match generator {
        1 => Ok(daily_colour(date, seed)),
        2 => Ok(from_palette(date, seed.into())),
        _ => {
            let message = format!("generator {generator} has no daily colour; give 1 or 2");
            Err(Error::new(ErrorKind::Argument, message))
        }
    }
}

/// The seed cuts the palette into two halves, which take turns, each time in a new order. A whole
/// spell of the other half therefore lies between two days of one colour.
fn from_palette(date: Date, seed: Seed) -> Colour {
    let draws = Draws::new(seed, 0).named("daily_palette");
    let mut palette = PALETTE;
    draws.named("halves").shuffle(&mut palette);
    let day = date.level() as usize;
    let spell = day / SPELL;
    let half = &mut palette[spell % 2 * SPELL..][..SPELL];
    draws.named("order").at(spell as u64).shuffle(half);
    let [_, red, green, blue] = half[day % SPELL].to_be_bytes();
    Colour::new(red, green, blue)
}
