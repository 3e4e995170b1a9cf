//! CIELAB, and the CIEDE2000 difference (Sharma, Wu and Dalal, 2005).

use super::linear::Linear;
use super::matrix::{Matrix, transform};

/// A colour in CIELAB under D65.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Lab {
    /// L*, from 0 for black to 100 for white.
    pub lightness: f64,
    /// a*, from green to red.
    pub a: f64,
    /// b*, from blue to yellow.
    pub b: f64,
}

/// Linear sRGB to CIE XYZ, each row over D65's white (Lindbloom's figures).
const TO_XYZ: Matrix = [
    [0.4124564 / 0.95047, 0.3575761 / 0.95047, 0.1804375 / 0.95047],
    [0.2126729, 0.7151522, 0.0721750],
    [0.0193339 / 1.08883, 0.1191920 / 1.08883, 0.9503041 / 1.08883],
];

impl Lab {
    /// The CIEDE2000 difference.
    ///
    /// Hues are kept as unit vectors, which spares all but three of the formula's ten
    /// transcendental calls, and those three away from blue.
    pub fn difference(self, other: Self) -> f64 {
        let stretch =
            1.5 - 0.5 * vividness((length(self.a, self.b) + length(other.a, other.b)) / 2.0);
        let (first, second) = ([self.a * stretch, self.b], [other.a * stretch, other.b]);
        let [chroma_1, chroma_2] = [first, second].map(|[a, b]| length(a, b));
        let mean_chroma = (chroma_1 + chroma_2) / 2.0;

        let lightness = self.lightness_difference(other);
        let chroma = (chroma_2 - chroma_1) / (1.0 + 0.045 * mean_chroma);
        if chroma_1 == 0.0 || chroma_2 == 0.0 {
            return length(lightness, chroma);
        }
        let (mean_hue, chord) = bisect(first, chroma_1, second, chroma_2);
        let hue = chord * (chroma_1 * chroma_2).sqrt()
            / (1.0 + 0.015 * mean_chroma * hue_weight(mean_hue));
        let rotation = blue_rotation(mean_hue, mean_chroma) * chroma * hue;
        (lightness * lightness + chroma * chroma + hue * hue + rotation).sqrt()
    }

    /// CIEDE2000's lightness term, above 0 when `other` is lighter. The difference is never less.
    #[inline]
    pub(crate) fn lightness_difference(self, other: Self) -> f64 {
        let from_middle = (self.lightness + other.lightness) / 2.0 - 50.0;
        let square = from_middle * from_middle;
        (other.lightness - self.lightness) / (1.0 + 0.015 * square / (20.0 + square).sqrt())
    }
}

impl From<Linear> for Lab {
    fn from(Linear(light): Linear) -> Self {
        let compress = |share: f64| {
            if share > 216.0 / 24389.0 {
                libm::cbrt(share)
            } else {
                (share * 24389.0 / 27.0 + 16.0) / 116.0
            }
        };
        let [x, y, z] = transform(&TO_XYZ, light).map(compress);
        Self { lightness: 116.0 * y - 16.0, a: 500.0 * (x - y), b: 200.0 * (y - z) }
    }
}

#[inline]
fn length(x: f64, y: f64) -> f64 {
    (x * x + y * y).sqrt()
}

/// From 0 for grey towards 1: the root of C⁷ / (C⁷ + 25⁷).
#[inline]
fn vividness(chroma: f64) -> f64 {
    let cube = chroma * chroma * chroma;
    let seventh = cube * cube * chroma;
    (seventh / (seventh + 6_103_515_625.0)).sqrt()
}

/// The hue halfway along the shorter arc, and the signed chord from the first hue to the second.
#[inline]
fn bisect(
    [a_1, b_1]: [f64; 2],
    chroma_1: f64,
    [a_2, b_2]: [f64; 2],
    chroma_2: f64,
) -> ([f64; 2], f64) {
    let cross = a_1 * b_2 - b_1 * a_2;
    // For opposite hues the formula takes the arc that does not cross 0°.
    let upper_half = b_1 > 0.0 || (b_1 == 0.0 && a_1 > 0.0);
    let turn = if cross > 0.0 || (cross == 0.0 && upper_half) { 1.0 } else { -1.0 };
    let ([x_1, y_1], [x_2, y_2]) =
        ([a_1 / chroma_1, b_1 / chroma_1], [a_2 / chroma_2, b_2 / chroma_2]);
    // The sum and the turned difference both point that way, and never vanish together.
    let (x, y) = (x_1 + x_2 + turn * (y_2 - y_1), y_1 + y_2 - turn * (x_2 - x_1));
    let size = length(x, y);
    ([x / size, y / size], turn * length(x_2 - x_1, y_2 - y_1))
}

/// The formula's T, through the multiple-angle identities.
#[inline]
fn hue_weight([cos, sin]: [f64; 2]) -> f64 {
    let (cos_2, sin_2) = (cos * cos - sin * sin, 2.0 * sin * cos);
    let (cos_3, sin_3) = (cos_2 * cos - sin_2 * sin, sin_2 * cos + cos_2 * sin);
    let (cos_4, sin_4) = (cos_2 * cos_2 - sin_2 * sin_2, 2.0 * sin_2 * cos_2);
    let less_30 = cos * 0.866_025_403_784_438_6 + sin * 0.5;
    let plus_6 = cos_3 * 0.994_521_895_368_273_3 - sin_3 * 0.104_528_463_267_653_47;
    let less_63 = cos_4 * 0.453_990_499_739_546_8 + sin_4 * 0.891_006_524_188_367_8;
    1.0 - 0.17 * less_30 + 0.24 * cos_2 + 0.32 * plus_6 - 0.20 * less_63
}

/// The formula's R_T, which is under 10⁻⁶ for hues from 0° to 180°.
#[inline]
fn blue_rotation([cos, sin]: [f64; 2], chroma: f64) -> f64 {
    if sin >= 0.0 {
        return 0.0;
    }
    let from_blue = (libm::atan2(sin, cos).to_degrees() + 360.0 - 275.0) / 25.0;
    -2.0 * vividness(chroma) * libm::sin((60.0 * libm::exp(-from_blue * from_blue)).to_radians())
}
