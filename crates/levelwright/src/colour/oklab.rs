//! Oklab (Björn Ottosson, 2020), in which blends and ramps look even.

use super::linear::Linear;
use super::matrix::{Matrix, transform};
use super::srgb::Colour;

/// Lightness from 0 to 1, then green to red and blue to yellow.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Oklab(pub [f64; 3]);

const LINEAR_TO_CONES: Matrix = [
    [0.4122214708, 0.5363325363, 0.0514459929],
    [0.2119034982, 0.6806995451, 0.1073969566],
    [0.0883024619, 0.2817188376, 0.6299787005],
];
const CONES_TO_OKLAB: Matrix = [
    [0.2104542553, 0.7936177850, -0.0040720468],
    [1.9779984951, -2.4285922050, 0.4505937099],
    [0.0259040371, 0.7827717662, -0.8086757660],
];
const OKLAB_TO_CONES: Matrix = [
    [1.0, 0.3963377774, 0.2158037573],
    [1.0, -0.1055613458, -0.0638541728],
    [1.0, -0.0894841775, -1.2914855480],
];
const CONES_TO_LINEAR: Matrix = [
    [4.0767416621, -3.3077115913, 0.2309699292],
    [-1.2684380046, 2.6097574011, -0.3413193965],
    [-0.0041960863, -0.7034186147, 1.7076147010],
];

impl Oklab {
    /// The colour of this lightness and hue, in degrees, with as much of `chroma` as sRGB can show.
    pub fn in_gamut(lightness: f64, chroma: f64, hue: f64) -> Self {
        let (sin, cos) = libm::sincos(hue.to_radians());
        let with = |chroma: f64| Self([lightness, chroma * cos, chroma * sin]);
        let shows = |chroma| Linear::from(with(chroma)).0.iter().all(|x| (0.0..=1.0).contains(x));
        if shows(chroma) {
            return with(chroma);
        }
        let (mut inside, mut stride) = (0.0, chroma);
        for _ in 0..7 {
            stride /= 2.0;
            if shows(inside + stride) {
                inside += stride;
            }
        }
        with(inside)
    }
}

impl From<Colour> for Oklab {
    fn from(colour: Colour) -> Self {
        let cones = transform(&LINEAR_TO_CONES, Linear::from(colour).0);
        Self(transform(&CONES_TO_OKLAB, cones.map(libm::cbrt)))
    }
}

impl From<Oklab> for Linear {
    #[inline]
    fn from(Oklab(oklab): Oklab) -> Self {
        let [l, m, s] = transform(&OKLAB_TO_CONES, oklab);
        Self(transform(&CONES_TO_LINEAR, [l * l * l, m * m * m, s * s * s]))
    }
}

impl From<Oklab> for Colour {
    fn from(oklab: Oklab) -> Self {
        Linear::from(oklab).into()
    }
}
